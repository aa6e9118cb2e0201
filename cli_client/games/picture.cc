#include "cli_client/games/picture.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli_client/games/gallows.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

constexpr int kMargin = 2;
constexpr int kLetterColumns = 4;

void AddWrapped(terminal::Lines& lines, absl::string_view text, int columns,
                terminal::Style style = terminal::Style::kPlain) {
  for (std::string& part : terminal::Wrap(text, columns))
    lines.push_back({{std::move(part), style}});
}

terminal::Lines DrawStanding(const InteractiveGame& game, int columns, bool roomy) {
  const v1::Game& state = game.remote.state();
  const v1::Position& position = state.position();
  terminal::Lines lines(roomy ? 1 : 0);
  const terminal::Style ending =
      state.status() == v1::GAME_STATUS_WON ? terminal::Style::kGood : terminal::Style::kBad;
  AddWrapped(lines, game.remote.over() ? terminal::Spaced(game.WordToShow()) : SpacedBoard(state),
             columns, game.remote.over() ? ending : terminal::Style::kBold);
  if (roomy) lines.emplace_back();
  lines.push_back({{absl::StrCat("Letters:     ", base::Decode(position.pattern()).size())}});
  lines.push_back(
      {{"Misses left: "},
       {absl::StrCat(position.misses_left(), " of ", state.misses_allowed()),
        position.misses_left() <= 1 ? terminal::Style::kBad : terminal::Style::kPlain}});
  if (game.shows_count) lines.push_back({{"Words left:  " + base::Grouped(state.candidates())}});
  if (!position.wrong_words().empty()) {
    const auto& words = position.wrong_words();
    lines.push_back({{terminal::Wrap(
        "Not:         " + absl::StrJoin(words.rbegin(), words.rend(), " "), columns)[0]}});
  }
  return lines;
}

terminal::Lines DrawBesideGallows(const InteractiveGame& game, int columns) {
  const terminal::Lines standing = DrawStanding(game, columns - kGallowsColumns, /*roomy=*/true);
  std::vector<std::string> gallows =
      DrawGallows(game.remote.misses(), game.remote.state().misses_allowed());
  gallows.resize(std::max(gallows.size(), standing.size()), std::string(kGallowsColumns, ' '));
  terminal::Lines lines;
  for (size_t row = 0; row < gallows.size(); ++row) {
    terminal::Line& line = lines.emplace_back(terminal::Line{{gallows[row]}});
    if (row < standing.size()) line.insert(line.end(), standing[row].begin(), standing[row].end());
  }
  return lines;
}

// A hit is [e] and a miss is (e), so neither needs colour. A shade's mark goes under its letter.
terminal::Lines DrawAlphabet(const InteractiveGame& game, const reports::LetterShades& shades,
                             int columns) {
  const std::u32string alphabet = base::Decode(game.alphabet);
  const std::u32string guessed = base::Decode(game.remote.state().position().guessed());
  const std::u32string pattern = base::Decode(game.remote.state().position().pattern());
  const size_t most = std::max(1, columns / kLetterColumns);
  const size_t rows = std::max<size_t>(1, (alphabet.size() + most - 1) / most);
  const size_t in_row = (alphabet.size() + rows - 1) / rows;
  terminal::Lines lines;
  for (size_t first = 0; first < alphabet.size(); first += in_row) {
    terminal::Line letters;
    terminal::Line marks;
    for (const char32_t letter : alphabet.substr(first, in_row)) {
      const std::string text = base::Encode({&letter, 1});
      const auto shade = shades.find(letter);
      terminal::Span cell = {" " + text + " ", shade == shades.end() ? terminal::Style::kPlain
                                                                     : shade->second.style()};
      if (pattern.find(letter) != std::u32string::npos) {
        cell = {"[" + text + "]", terminal::Style::kGood};
      } else if (guessed.find(letter) != std::u32string::npos) {
        cell = {"(" + text + ")", terminal::Style::kBad};
      }
      letters.insert(letters.end(), {cell, {terminal::Columns(text) < 2 ? " " : ""}});
      std::string mark = shade == shades.end() ? "" : shade->second.mark();
      if (mark.size() < 3) mark.insert(0, " ");
      mark.resize(kLetterColumns, ' ');
      marks.push_back({mark});
    }
    lines.push_back(letters);
    if (!shades.empty()) lines.push_back(marks);
  }
  return lines;
}

// Each step of `squeeze` gives up something more: the spacing, the legend, the gallows, the
// alphabet.
terminal::Lines DrawSqueezed(const InteractiveGame& game, const ScreenText& text, int columns,
                             int squeeze) {
  terminal::Lines lines;
  const auto add = [&](const terminal::Lines& part) {
    lines.insert(lines.end(), part.begin(), part.end());
    if (squeeze == 0) lines.emplace_back();
  };
  terminal::Line title = {{"HANGMAN  ", terminal::Style::kBold}, {game.Title()}};
  const terminal::Span seal = {"  Commitment " + game.remote.commitment().substr(0, 12),
                               terminal::Style::kFaint};
  if (!game.remote.commitment().empty() &&
      terminal::Columns(title) + terminal::Columns(seal.text) <= columns) {
    title.push_back(seal);
  }
  add({terminal::Columns(title) <= columns
           ? title
           : terminal::Line{{terminal::Wrap(game.Title(), columns)[0]}}});
  add(squeeze < 3 && columns >= 36 ? DrawBesideGallows(game, columns)
                                   : DrawStanding(game, columns, /*roomy=*/false));
  terminal::Lines alphabet =
      squeeze < 4 ? DrawAlphabet(game, text.shades, columns) : terminal::Lines();
  if (squeeze < 2) {
    AddWrapped(alphabet,
               text.shades.empty() ? "[hit] (miss)"
                                   : "[hit] (miss)  + likelier than average, - less likely",
               columns, terminal::Style::kFaint);
  }
  add(alphabet);
  terminal::Lines said;
  for (const std::string& sentence : text.sentences) AddWrapped(said, sentence, columns);
  if (squeeze == 0) said.resize(std::max<size_t>(said.size(), 3));  // So the prompt stays put.
  add(said);
  if (squeeze < 4) AddWrapped(lines, text.keys, columns, terminal::Style::kFaint);
  AddWrapped(lines, text.prompt, columns);
  return lines;
}

}  // namespace

terminal::Lines DrawGame(const InteractiveGame& game, const ScreenText& text, terminal::Size size) {
  terminal::Lines lines;
  for (int squeeze = 0; squeeze <= 4; ++squeeze) {
    lines = DrawSqueezed(game, text, std::max(1, size.columns - kMargin - 1), squeeze);
    if (std::ssize(lines) <= size.rows) break;
  }
  for (terminal::Line& line : lines) line.insert(line.begin(), {std::string(kMargin, ' ')});
  return lines;
}

}  // namespace hangman::games
