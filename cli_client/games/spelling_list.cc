#include "cli_client/games/spelling_list.h"

#include "absl/strings/str_cat.h"
#include "cli_client/terminal/console.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/entries.h"
#include "runtime/word_files/reader.h"

namespace hangman::games {

absl::StatusOr<SpellingList> SpellingList::Read(const std::string& file,
                                                word_files::ReadingOptions reading) {
  reading.phrases = true;
  ASSIGN_OR_RETURN(const word_files::WordFile words, word_files::ReadWordList(file, reading));
  SpellingList list;
  ASSIGN_OR_RETURN(list.dictionary, word_files::MakeDictionary(file, words));
  terminal::WarnEach(list.dictionary->warnings);
  for (size_t i = 0; i < words.spellings.size(); ++i)
    list.entries.push_back({words.spellings[i], rpc::WriteEntry(words::EntryAt(words, i))});
  return list;
}

bool SpellingList::FitsAlphabet(const v1::DictionaryInfo& other) const {
  const words::Alphabet& own = dictionary->dictionary.alphabet();
  return base::Decode(own.Spell(own.all())).find_first_not_of(base::Decode(other.alphabet())) ==
         std::u32string::npos;
}

std::vector<std::string> SumUpSpelling(int words, int finished,
                                       const std::vector<std::string>& missed) {
  if (finished == 0) return {};
  std::vector<std::string> lines = {absl::StrCat(
      "You found ", finished - std::ssize(missed), " of ", base::Counted(finished, "word"),
      finished < words ? absl::StrCat(", and left ", words - finished, ".") : ".",
      missed.empty() ? " None was missed." : " Missed:")};
  for (const std::string& word : missed) lines.push_back("  " + word);
  return lines;
}

}  // namespace hangman::games
