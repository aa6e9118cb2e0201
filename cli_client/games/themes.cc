#include "cli_client/games/themes.h"

#include <algorithm>
#include <cstdint>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/text.h"

namespace hangman::games {
namespace {

constexpr int kWidth = 12;
// Every picture has at least this many.
constexpr int kUsualSteps = 6;

// clang-format off
constexpr std::array<Theme, 4> kThemes = {{
    {.name = "gallows",
     .rows = {R"( +----+     | mnpqrs     )",
              R"( |/   |     | lo   t     )",
              R"( |    O     | k    u     )",
              R"( |   /|\    | j   wvx    )",
              R"( |   / \    | i   y z    )",
              R"( |          | h          )",
              R"(=======     |abcdefg     )"}},
    {.name = "balloons",
     .rows = {R"( () () ()   | aa cc bb   )",
              R"( () () ()   | dd ff ee   )",
              R"(  \ | /     |  d   e     )",
              R"(   \|/      |   d e      )",
              R"(    \O      |            )",
              R"(     |\     |            )",
              R"(    / \     |            )"},
     .vanishes = true},
    {.name = "flower",
     .rows = {R"(   () ()    |   ff aa    )",
              R"(  ()(@)()   |  ee   bb   )",
              R"(   () ()    |   dd cc    )",
              R"(     |      |            )",
              R"(   \ | /    |            )",
              R"(    \|/     |            )",
              R"(  =======   |            )"},
     .vanishes = true},
    {.name = "snowman",
     .rows = {R"(    _[]_    |    aaaa    )",
              R"(    (..)    |    dddd    )",
              R"( \-( :  )-/ | bbe e  ecc )",
              R"(  (  :   )  |  f  f   f  )",
              R"( (        ) | f        f )",
              R"(  `------'  |  ffffffff  )",
              R"(~~~~~~~~~~~~|            )"},
     .vanishes = true},
}};
// clang-format on

}  // namespace

std::span<const Theme> Theme::All() { return kThemes; }

absl::StatusOr<const Theme*> Theme::Find(absl::string_view name) {
  std::vector<absl::string_view> names;
  for (const Theme& theme : kThemes) {
    if (absl::EqualsIgnoreCase(theme.name, name)) return &theme;
    names.push_back(theme.name);
  }
  return absl::InvalidArgumentError(
      absl::StrCat("no theme ", base::Quote(name), "; themes: ", absl::StrJoin(names, ", ")));
}

std::vector<std::string> Theme::Draw(int misses, int misses_allowed) const {
  int64_t steps = 0;
  for (const absl::string_view row : rows)
    steps = std::max<int64_t>(steps, std::ranges::max(row.substr(kWidth + 1)) - 'a' + 1);
  // A picture with more steps than misses starts with its first ones done, as the gallows does.
  const int64_t to_do = std::clamp<int64_t>(misses_allowed, kUsualSteps, steps);
  int64_t done = steps - to_do;
  if (misses > 0) {
    done +=
        misses >= misses_allowed ? to_do : std::max<int64_t>(1, misses * to_do / misses_allowed);
  }

  std::vector<std::string> lines;
  for (const absl::string_view row : rows) {
    std::string& line = lines.emplace_back(kThemeColumns, ' ');
    for (int column = 0; column < kWidth; ++column) {
      const char step = row[kWidth + 1 + column];
      if (step == ' ' || (step - 'a' < done) != vanishes) line[column] = row[column];
    }
  }
  return lines;
}

}  // namespace hangman::games
