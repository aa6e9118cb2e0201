#include "runtime/word_files/layouts.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"

namespace hangman::word_files {

Layout SplitLayout(absl::string_view layout) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(layout, absl::MaxSplits(':', 1));
  return {parts.first, parts.second};
}

std::string LayoutNames() {
  return "lines, spaces, commas, counts, definitions, first-word, hunspell, table, table:COLUMN, "
         "columns, sheet:SHEET, json, json:FIELD, yaml, yaml:FIELD, code, code:FIELD";
}

absl::Status CheckLayout(absl::string_view layout) {
  const Layout asked = SplitLayout(layout);
  const std::string names = LayoutNames();
  for (const absl::string_view name : absl::StrSplit(names, ", ")) {
    const Layout known = SplitLayout(name);
    if (known.choice.empty() ? layout == name : asked.name == known.name && !asked.choice.empty())
      return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("unknown layout ", base::Quote(layout), "; layouts: ", names));
}

}  // namespace hangman::word_files
