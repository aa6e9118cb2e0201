#include "runtime/word_files/stray_letters.h"

#include <unicode/uscript.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "engine/words/alphabet.h"
#include "runtime/word_files/collector.h"
#include "runtime/word_files/sorting.h"

namespace hangman::word_files {
namespace {

UScriptCode ScriptOf(char32_t letter) {
  UErrorCode error = U_ZERO_ERROR;
  return uscript_getScript(static_cast<UChar32>(letter), &error);
}

// The letters of `words`, those most worth a place first: the main script's, then the most used.
std::u32string RankLetters(const std::vector<std::string>& words) {
  std::vector<int64_t> uses = words::CountCharacters(words);
  std::map<UScriptCode, int64_t> scripts;
  for (char32_t letter = 0; letter < uses.size(); ++letter) {
    if (uses[letter] > 0) scripts[ScriptOf(letter)] += uses[letter];
  }
  const UScriptCode main = std::ranges::max_element(scripts, {}, [](const auto& script) {
                             return script.second;
                           })->first;
  const auto always_there = [&](char32_t letter) {
    return main == USCRIPT_LATIN && letter >= U'a' && letter <= U'z';
  };
  std::u32string letters;
  for (char32_t letter = 0; letter < uses.size(); ++letter) {
    if (uses[letter] > 0 || always_there(letter)) letters.push_back(letter);
  }
  std::ranges::sort(letters, std::greater(), [&](char32_t letter) {
    return std::tuple(always_there(letter), ScriptOf(letter) == main, uses[letter], letter);
  });
  return letters;
}

}  // namespace

absl::Status SkipStrayLetters(WordFile& list, const ReadingOptions& options) {
  if (words::Alphabet::OfWords(list.words).ok()) return absl::OkStatus();
  const std::u32string letters = RankLetters(list.words);
  const std::u32string kept_letters = letters.substr(0, words::kMaxLetters);
  const size_t before = list.words.size();
  const size_t most_skipped = std::max<size_t>(before / 10, std::min<size_t>(before / 2, 10));
  const bool spelled = !list.spellings.empty();
  std::vector<uint32_t> indices;
  for (uint32_t i = 0; i < before && i - indices.size() <= most_skipped; ++i) {
    if (base::Decode(list.words[i]).find_first_not_of(kept_letters) == std::u32string::npos) {
      indices.push_back(i);
    } else {
      RecordSkipped(spelled ? list.spellings[i] : list.words[i], options, list);
    }
  }
  KeepEntries(indices, list);
  const size_t kept = indices.size();
  if (before - kept > most_skipped || !words::Alphabet::OfWords(list.words).ok()) {
    return absl::FailedPreconditionError(absl::StrCat(
        "its words use ", base::Grouped(std::ssize(letters)),
        " different letters, and an alphabet has at most ", words::kMaxLetters,
        list.accents_folded
            ? ""
            : absl::StrCat("; if accents make the difference, give ", options.names.fold_accents)));
  }
  list.notes.push_back(
      absl::StrCat("Skipped ", base::Counted(static_cast<int64_t>(before - kept), "word"),
                   " with rare letters such as ",
                   base::Quote(base::Encode(letters.substr(words::kMaxLetters, 8))),
                   ", as an alphabet has at most ", words::kMaxLetters, "."));
  return absl::OkStatus();
}

}  // namespace hangman::word_files
