#include "cli_client/referee/schedule.h"

namespace hangman::referee {

Schedule Schedule::Sample(const words::Lengths& lengths, int games, uint64_t seed) {
  return {games, seed, [lengths](ScheduledGame& scheduled, base::Random& random) {
            scheduled.length = lengths.Draw(random);
          }};
}

Schedule Schedule::OncePerLength(const words::Lengths& lengths, uint64_t seed) {
  return {std::ssize(lengths.entries()), seed,
          [lengths](ScheduledGame& scheduled, base::Random& /*random*/) {
            scheduled.length = lengths.entries()[scheduled.index].length;
          }};
}

Schedule Schedule::EveryWord(const words::Dictionary& dictionary, const words::Lengths& lengths,
                             uint64_t seed) {
  return {lengths.words(), seed,
          [&dictionary, lengths](ScheduledGame& scheduled, base::Random& /*random*/) {
            const auto [length, id] = lengths.Locate(static_cast<int>(scheduled.index));
            scheduled.length = length;
            scheduled.word = dictionary.alphabet().Spell(dictionary.words(length).word(id));
          }};
}

ScheduledGame Schedule::at(int64_t index) const {
  base::Random random(base::Random::At(seed_, index));
  ScheduledGame scheduled = {.index = index};
  fill_(scheduled, random);
  scheduled.seed = random.Next();
  return scheduled;
}

}  // namespace hangman::referee
