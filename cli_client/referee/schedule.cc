#include "cli_client/referee/schedule.h"

namespace hangman {

Schedule Schedule::Sample(const Lengths& lengths, int games, uint64_t seed) {
  return {games, seed,
          [lengths](Fixture& fixture, Random& random) { fixture.length = lengths.Draw(random); }};
}

Schedule Schedule::OncePerLength(const Lengths& lengths, uint64_t seed) {
  return {std::ssize(lengths.entries()), seed, [lengths](Fixture& fixture, Random& /*random*/) {
            fixture.length = lengths.entries()[fixture.index].length;
          }};
}

Schedule Schedule::EveryWord(const Dictionary& dictionary, const Lengths& lengths, uint64_t seed) {
  return {lengths.words(), seed, [&dictionary, lengths](Fixture& fixture, Random& /*random*/) {
            const auto [length, id] = lengths.Locate(static_cast<int>(fixture.index));
            fixture.length = length;
            fixture.word = dictionary.alphabet().Spell(dictionary.words(length).word(id));
          }};
}

Fixture Schedule::at(int64_t index) const {
  Random random(Random::At(seed_, index));
  Fixture fixture = {.index = index};
  fill_(fixture, random);
  fixture.seed = random.Next();
  return fixture;
}

}  // namespace hangman
