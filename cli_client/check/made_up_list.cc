#include "cli_client/check/made_up_list.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "cli_client/check/game_script.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"

namespace hangman::check {
namespace {

constexpr int kMadeUpLetters = 3;
constexpr int kMadeUpLength = 5;

}  // namespace

absl::StatusOr<std::shared_ptr<const word_files::NamedDictionary>> MakeUpList(
    const words::Dictionary& list) {
  const words::Alphabet& alphabet = list.alphabet();
  word_files::WordFile file;
  for (int first = 0; first < kMadeUpLetters; ++first) {
    std::string& word = file.words.emplace_back();
    for (int place = 0; place < kMadeUpLength; ++place) {
      word += alphabet.Spell(static_cast<words::Letter>(
          std::max(0, alphabet.size() - 1 - ((first + place) % kMadeUpLetters))));
    }
  }
  // These give it the whole alphabet.
  for (const words::Letter letter : alphabet.all())
    file.words.push_back(alphabet.Spell(letter) + alphabet.Spell(letter));
  std::ranges::sort(file.words);
  return word_files::MakeDictionary("made-up", file);
}

std::optional<std::string> SignOfOwnList(const words::Dictionary& made_up,
                                         referee::ClockedPlayer& bot) {
  const words::WordTable& table = made_up.words(kMadeUpLength);
  const bool is_chooser = bot.side() == api::Side::kChooser;
  base::Random random(0);
  const GameScript script =
      RandomScript(made_up, bot.side(), kMadeUpLength, made_up.alphabet().size(), random);
  const absl::StatusOr<referee::RefereedGame> game =
      PlayScript(made_up, bot, script, [&](const auto&...) { return is_chooser; });
  if (!game.ok()) return std::nullopt;
  const rules::Position& position = game->position();
  if (((is_chooser ? position.hits() : position.guessed()) - table.letters(0)).empty())
    return std::nullopt;
  const std::string given = absl::StrCat("given only words such as ",
                                         base::Quote(made_up.alphabet().Spell(table.word(0))));
  if (!is_chooser) return absl::StrCat(given, ", it guessed ", base::Quote(game->guess()));
  if (game->unlisted_word().empty()) return std::nullopt;
  return absl::StrCat(given, ", it played ", base::Quote(words::Masked(game->unlisted_word())));
}

}  // namespace hangman::check
