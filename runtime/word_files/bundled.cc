#include "runtime/word_files/bundled.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <system_error>

#include "engine/base/status_macros.h"
#include "runtime/system/folders.h"
#include "runtime/word_files/list_image.h"
#include "runtime/word_files/reader.h"

namespace hangman::word_files {
namespace {

constexpr std::array<absl::string_view, 3> kReservedNames = {"common", "example", "scrabble"};

bool Exists(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::exists(file, ignored);
}

std::optional<std::filesystem::path> ReplacementOf(const std::string& name) {
  const std::optional<std::string> folder = system::Environment("HANGMAN_DATA_DIR");
  if (!folder) return std::nullopt;
  const std::filesystem::path file = std::filesystem::path(*folder) / (name + ".txt");
  // A mistyped folder must show, as a list that cannot be read.
  return Exists(file) || !Exists(*folder) ? std::optional(file) : std::nullopt;
}

std::filesystem::path TextOf(const std::string& name) {
  return ReplacementOf(name).value_or(system::SharedFolder() / (name + ".txt"));
}

void CopyWeights(const words::WordList& from, words::WordList& to) {
  if (from.weights.empty()) return;
  for (const std::string& word : to.words) {
    const auto found = std::ranges::lower_bound(from.words, word);
    const bool known = found != from.words.end() && *found == word;
    to.weights.push_back(known ? from.weights[found - from.words.begin()] : std::nullopt);
  }
}

}  // namespace

bool IsReservedName(absl::string_view name) {
  return std::ranges::find(kReservedNames, name) != kReservedNames.end();
}

std::vector<absl::string_view> BundledNames() {
  std::vector<absl::string_view> names(kReservedNames.begin(), kReservedNames.end());
  for (const absl::string_view name : {kEnglish, kEveryday}) {
    if (Exists(TextOf(std::string(name)))) names.push_back(name);
  }
  return names;
}

absl::StatusOr<WordFile> ReadBundled(const std::string& name, const ReadingOptions& reading) {
  ASSIGN_OR_RETURN(WordFile list, ReadWordList(TextOf(name), reading));
  if (!ReplacementOf(name)) list.notes.clear();
  const std::filesystem::path english = TextOf(std::string(kEnglish));
  if (name == "example" || !list.weights.empty() || !Exists(english)) return list;
  ASSIGN_OR_RETURN(const WordFile weighted, ReadWordList(english, {}));
  CopyWeights(weighted, list);
  return list;
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadBundled(const std::string& name) {
  if (!ReplacementOf(name)) return LoadImage(name, system::SharedFolder() / (name + ".image"));
  ASSIGN_OR_RETURN(const WordFile list, ReadBundled(name));
  return MakeDictionary(name, list);
}

}  // namespace hangman::word_files
