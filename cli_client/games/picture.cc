#include "cli_client/games/picture.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "cli_client/games/themes.h"
#include "cli_client/terminal/big_letters.h"
#include "cli_client/terminal/console.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

constexpr int kMargin = 2;
constexpr int kLetterColumns = 4;

// From this size on, a window shows the board in block letters too.
struct BigSize {
  terminal::Size least;
  int scale;
};
constexpr std::array<BigSize, 3> kBigSizes = {{{{90, 28}, 1}, {{110, 38}, 2}, {{140, 42}, 3}}};

void AddWrapped(terminal::Lines& lines, absl::string_view text, int columns,
                terminal::Style style = terminal::Style::kPlain) {
  for (std::string& part : terminal::Wrap(text, columns))
    lines.push_back({{std::move(part), style}});
}

terminal::Style StyleOfBoard(const InteractiveGame& game) {
  if (!game.remote.over()) return terminal::Style::kBold;
  return game.remote.state().status() == v1::GAME_STATUS_WON ? terminal::Style::kGood
                                                             : terminal::Style::kBad;
}

// None if the text is too long for them even at the least scale.
terminal::Lines DrawBig(absl::string_view text, int columns, int most_scale,
                        terminal::Style style) {
  terminal::Lines lines;
  const int scale = std::min<int>(most_scale, columns / terminal::BigLetterColumns(1) /
                                                  std::max(1, static_cast<int>(text.size())));
  if (scale < 1 || !terminal::HasBigLetters(text)) return lines;
  for (std::string& line : terminal::BigLetters(text, scale))
    lines.push_back({{std::move(line), style}});
  return lines;
}

terminal::Lines DrawBigBoard(const InteractiveGame& game, int columns, int most_scale) {
  const v1::Game& state = game.remote.state();
  const std::string board = state.shown().empty()
                                ? absl::StrReplaceAll(state.position().pattern(), {{"-", "_"}})
                                : state.shown();
  return DrawBig(game.remote.over() ? absl::AsciiStrToLower(state.safe_word()) : board, columns,
                 most_scale, StyleOfBoard(game));
}

// The letters that missed, in the order in which they were guessed.
std::string MissedLetters(const v1::Game& state) {
  std::string missed;
  for (const v1::Move& move : state.moves()) {
    if (move.places().empty()) missed += move.letter();
  }
  return missed;
}

std::vector<std::string> Doubled(const std::vector<std::string>& picture) {
  std::vector<std::string> lines;
  for (const std::string& row : picture) {
    std::string wide;
    for (const char mark : row) wide.append(2, mark);
    lines.insert(lines.end(), 2, wide);
  }
  return lines;
}

terminal::Lines DrawStanding(const InteractiveGame& game, int columns, bool roomy) {
  const v1::Game& state = game.remote.state();
  const v1::Position& position = state.position();
  terminal::Lines lines(roomy ? 1 : 0);
  AddWrapped(lines, game.remote.over() ? terminal::Spaced(state.safe_word()) : SpacedBoard(state),
             columns, StyleOfBoard(game));
  if (roomy) lines.emplace_back();
  if (!state.category().empty()) {
    lines.push_back(
        {{"Category:    "},
         {terminal::Wrap(state.category(), std::max(1, columns - 13))[0], terminal::Style::kBold}});
  }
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

terminal::Lines DrawBesideTheme(const InteractiveGame& game, const Theme& theme, int columns,
                                bool big) {
  const v1::Game& state = game.remote.state();
  std::vector<std::string> picture = theme.Draw(game.remote.misses(), state.misses_allowed());
  if (big) picture = Doubled(picture);
  const int width = static_cast<int>(picture.front().size());
  terminal::Lines standing = DrawStanding(game, columns - width, /*roomy=*/true);
  if (big) {
    for (const terminal::Lines& part :
         {DrawBig(absl::AsciiStrToLower(state.category()), columns - width, 1,
                  terminal::Style::kPlain),
          DrawBig(MissedLetters(state), columns - width, 1, terminal::Style::kBad)}) {
      standing.emplace_back();
      standing.insert(standing.end(), part.begin(), part.end());
    }
  }
  picture.resize(std::max(picture.size(), standing.size()), std::string(width, ' '));
  terminal::Lines lines;
  for (size_t row = 0; row < picture.size(); ++row) {
    terminal::Line& line = lines.emplace_back(terminal::Line{{picture[row]}});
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

// Each step of `squeeze` gives up something more: the spacing, the legend, the picture, the
// alphabet.
terminal::Lines DrawSqueezed(const InteractiveGame& game, const ScreenText& text, int columns,
                             int squeeze, int big_scale) {
  terminal::Lines lines;
  const auto add = [&](const terminal::Lines& part) {
    lines.insert(lines.end(), part.begin(), part.end());
    if (squeeze == 0) lines.emplace_back();
  };
  const terminal::Line title = {
      {text.theme == Theme::All().data() ? "HANGMAN  " : "GUESS THE WORD  ",
       terminal::Style::kBold},
      {game.Title()}};
  add({terminal::Columns(title) <= columns
           ? title
           : terminal::Line{{terminal::Wrap(game.Title(), columns)[0]}}});
  if (big_scale > 0) add(DrawBigBoard(game, columns, big_scale));
  add(squeeze < 3 && columns >= 38 ? DrawBesideTheme(game, *text.theme, columns, big_scale > 1)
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
  if (!game.remote.over() && !game.remote.state().clue().empty())
    AddWrapped(said, "Clue: " + game.remote.state().clue(), columns, terminal::Style::kBold);
  for (const std::string& sentence : text.sentences) AddWrapped(said, sentence, columns);
  if (squeeze == 0) said.resize(std::max<size_t>(said.size(), 3));  // So the prompt stays put.
  add(said);
  if (squeeze < 4) AddWrapped(lines, text.keys, columns, terminal::Style::kFaint);
  AddWrapped(lines, text.prompt, columns);
  return lines;
}

}  // namespace

terminal::Lines DrawGame(const InteractiveGame& game, const ScreenText& text, terminal::Size size) {
  const int columns = std::max(1, size.columns - kMargin - 1);
  terminal::Lines lines;
  // The size goes by the window alone, so that it does not change from move to move.
  int big_scale = 0;
  for (const BigSize& big : kBigSizes) {
    if (size.columns >= big.least.columns && size.rows >= big.least.rows) big_scale = big.scale;
  }
  for (int squeeze = 0; squeeze <= 4; ++squeeze) {
    lines = DrawSqueezed(game, text, columns, squeeze, squeeze < 2 ? big_scale : 0);
    if (std::ssize(lines) <= size.rows) break;
  }
  for (terminal::Line& line : lines) line.insert(line.begin(), {std::string(kMargin, ' ')});
  return lines;
}

}  // namespace hangman::games
