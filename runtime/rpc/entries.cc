#include "runtime/rpc/entries.h"

#include <cmath>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/reader.h"

namespace hangman::rpc {

v1::Entry WriteEntry(const words::Entry& entry) {
  v1::Entry message;
  message.set_spelling(entry.written);
  if (entry.weight) message.set_weight(*entry.weight);
  message.set_clue(entry.clue);
  message.set_category(entry.category);
  return message;
}

void ListReceiver::Take(const v1::StreamDictionaryResponse& part) {
  folds_accents_ = folds_accents_ || part.dictionary().folds_accents();
  for (const std::string& word : part.words()) absl::StrAppend(&lines_, word, "\n");
  for (int i = 0; i < part.words_size() && i < part.entries_size(); ++i) {
    entries_.emplace(part.words(i), part.entries(i));
    has_weights_ = has_weights_ || part.entries(i).has_weight();
  }
}

absl::StatusOr<word_files::WordFile> ListReceiver::Finish() const {
  ASSIGN_OR_RETURN(
      word_files::WordFile list,
      word_files::ParseWordList(
          lines_, {.encoding = "UTF-8", .layout = "lines", .fold_accents = folds_accents_}));
  if (entries_.empty()) return list;
  list.weights.resize(has_weights_ ? list.words.size() : 0);
  list.texts.resize(list.words.size());
  for (size_t i = 0; i < list.words.size(); ++i) {
    const auto found = entries_.find(list.words[i]);
    if (found == entries_.end()) continue;
    const v1::Entry& entry = found->second;
    if (!std::isfinite(entry.weight()) || entry.weight() < 0) {
      return absl::FailedPreconditionError("the weight of " + base::Quote(found->first) +
                                           " is not a number from 0 up");
    }
    if (entry.has_weight()) list.weights[i] = entry.weight();
    list.texts[i] = {
        .written = entry.spelling(), .clue = entry.clue(), .category = entry.category()};
  }
  return list;
}

}  // namespace hangman::rpc
