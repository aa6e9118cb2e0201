#include "tests/support/words.h"

#include <stdexcept>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "runtime/word_files/reader.h"
#include "tests/support/status.h"

namespace hangman {
namespace {

Words WordsOf(absl::StatusOr<word_files::WordFile> list) {
  if (!list.ok()) throw std::runtime_error(list.status().ToString());
  return std::move(list->words);
}

}  // namespace

words::Dictionary DictionaryOf(const Words& words) {
  return words::Dictionary::Build(WordsOf(word_files::ParseWordList(absl::StrJoin(words, "\n"))))
      .value();
}

words::Dictionary DictionaryOf(const char* spaced_words) {
  const Words words = absl::StrSplit(spaced_words, ' ');
  return DictionaryOf(words);
}

words::Dictionary Weighted(const std::map<std::string, double>& weights) {
  words::WordList list;
  for (const auto& [word, weight] : weights) {
    list.words.push_back(word);
    list.weights.emplace_back(weight);
  }
  return Must(words::Dictionary::Build(list));
}

Words WordsIn(const std::string& file, size_t length) {
  Words words = WordsOf(word_files::ReadWordList(file));
  if (length > 0) std::erase_if(words, [&](const std::string& w) { return w.size() != length; });
  return words;
}

std::string BundledList(const std::string& name) {
  return HANGMAN_SOURCE_DIR "/data/" + name + ".txt";
}

Words Spell(const words::Dictionary& dictionary, const words::WordTable& table,
            const words::WordSet& words) {
  Words spelled;
  for (const words::WordId id : words.ids())
    spelled.push_back(dictionary.alphabet().Spell(table.word(id)));
  return spelled;
}

}  // namespace hangman
