#include "cli_client/api/word_lists.h"

#include <algorithm>
#include <filesystem>

#include "runtime/rpc/dictionaries.h"

namespace hangman {

bool NamesFile(const std::string& argument) {
  if (std::ranges::find(kBundledDictionaries, absl::string_view(argument)) !=
      kBundledDictionaries.end()) {
    return false;
  }
  std::error_code ignored;
  return argument.find_first_of("./") != std::string::npos ||
         std::filesystem::is_regular_file(argument, ignored);
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> WordLists::ReadFile(
    const std::string& file) const {
  ASSIGN_OR_RETURN(auto list, LoadDictionary(file, file, reading_));
  std::ranges::for_each(list->warnings, warn_);
  return list;
}

absl::StatusOr<v1::DictionaryRef> WordLists::Resolve(const std::string& argument) {
  if (!NamesFile(argument)) return MakeRef(Printable(argument));
  ASSIGN_OR_RETURN(auto list, ReadFile(argument));
  return RefTo(*Add(std::move(list)));
}

absl::StatusOr<const NamedDictionary*> WordLists::Words(const v1::DictionaryRef& ref,
                                                        const ChooserClient* source) {
  absl::StatusOr<const NamedDictionary*> at_hand = FindDictionary(catalog_, ref);
  if (!absl::IsNotFound(at_hand.status()) || source == nullptr) return at_hand;

  v1::StreamDictionaryRequest request;
  *request.mutable_dictionary() = ref;
  std::string lines;
  bool folds_accents = false;
  RETURN_IF_ERROR(source->Stream(&ChooserStub::StreamDictionary, request, absl::Minutes(2),
                                 [&](const v1::StreamDictionaryResponse& part) {
                                   folds_accents =
                                       folds_accents || part.dictionary().folds_accents();
                                   for (const std::string& word : part.words()) {
                                     absl::StrAppend(&lines, word, "\n");
                                   }
                                 }));
  ASSIGN_OR_RETURN(const WordFile words, ParseWordList(lines, {.encoding = "UTF-8",
                                                               .layout = "lines",
                                                               .fold_accents = folds_accents}));
  ASSIGN_OR_RETURN(const auto list, MakeDictionary(ref.name(), words));
  return Add(list);
}

}  // namespace hangman
