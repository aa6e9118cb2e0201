#include "runtime/word_files/named_dictionary.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/digest.h"
#include "runtime/word_files/reader.h"

namespace hangman::word_files {
namespace {

std::string Fingerprint(const words::WordList& list) {
  std::string lines;
  for (const std::string* last = nullptr; const std::string& word : list.words) {
    if (last == nullptr || *last != word) lines.append(word).push_back('\n');
    last = &word;
  }
  return system::Sha256(lines);
}

std::string WeightsFingerprint(const words::Dictionary& dictionary) {
  if (!dictionary.has_weights()) return "";
  std::string lines;
  for (const int length : dictionary.lengths()) {
    const words::WordTable& table = dictionary.words(length);
    for (words::WordId id = 0; id < table.size(); ++id) {
      absl::StrAppendFormat(&lines, "%s\t%.17g\n", dictionary.alphabet().Spell(table.word(id)),
                            table.weight(id));
    }
  }
  return system::Sha256(lines);
}

NamedDictionary Named(absl::string_view name, const words::WordList& list,
                      const words::Dictionary& dictionary) {
  return {.name = base::Printable(name),
          .fingerprint = Fingerprint(list),
          .weights_fingerprint = WeightsFingerprint(dictionary),
          .dictionary = dictionary,
          .model = std::make_shared<const spelling::LazyWordModel>(dictionary)};
}

}  // namespace

std::vector<std::string> WarningsAbout(const WordFile& list, absl::string_view name) {
  std::vector<std::string> warnings;
  if (list.skipped > 0) {
    const std::string examples = absl::StrJoin(
        list.skipped_examples, ", ",
        [](std::string* text, const std::string& entry) { *text += base::Quote(entry); });
    warnings.push_back(absl::StrCat("skipped ", base::Counted(list.skipped, "entry", "entries"),
                                    " of ", base::Quote(name),
                                    " that nobody could finish, such as ", examples));
  }
  for (const std::string& note : list.notes)
    warnings.push_back(absl::StrCat(base::Quote(name), ": ", note));
  return warnings;
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> MakeDictionary(absl::string_view name,
                                                                      const WordFile& list) {
  const absl::StatusOr<words::Dictionary> dictionary = words::Dictionary::Build(list);
  if (!dictionary.ok()) {
    return absl::FailedPreconditionError(absl::StrCat(
        "cannot use the word list ", base::Quote(name), ": ", dictionary.status().message()));
  }
  NamedDictionary named = Named(name, list, *dictionary);
  named.warnings = WarningsAbout(list, name);
  return std::make_shared<const NamedDictionary>(std::move(named));
}

std::shared_ptr<const NamedDictionary> MakeCategory(const NamedDictionary& whole,
                                                    const std::string& category) {
  const words::WordList entries = whole.dictionary.EntriesIn(category);
  NamedDictionary named =
      Named(whole.name, entries, words::Dictionary::Build(entries, whole.dictionary.alphabet()));
  named.category = category;
  return std::make_shared<const NamedDictionary>(std::move(named));
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadDictionary(
    absl::string_view name, const std::filesystem::path& file, const ReadingOptions& reading) {
  ASSIGN_OR_RETURN(const WordFile list, ReadWordList(file, reading));
  return MakeDictionary(name, list);
}

}  // namespace hangman::word_files
