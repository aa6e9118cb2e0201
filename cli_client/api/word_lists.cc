#include "cli_client/api/word_lists.h"

#include <algorithm>
#include <filesystem>

#include "runtime/rpc/dictionaries.h"
#include "runtime/word_files/reader.h"

namespace hangman::api {

bool NamesFile(const std::string& argument) {
  if (std::ranges::find(word_files::kBundledDictionaries, absl::string_view(argument)) !=
      word_files::kBundledDictionaries.end()) {
    return false;
  }
  std::error_code ignored;
  return argument.find_first_of("./") != std::string::npos ||
         std::filesystem::is_regular_file(argument, ignored);
}

absl::StatusOr<std::shared_ptr<const word_files::NamedDictionary>> WordLists::ReadFile(
    const std::string& file) const {
  ASSIGN_OR_RETURN(auto list, word_files::LoadDictionary(file, file, reading_));
  std::ranges::for_each(list->warnings, warn_);
  return list;
}

absl::StatusOr<v1::DictionaryRef> WordLists::Resolve(const std::string& argument) {
  if (!NamesFile(argument)) return rpc::MakeRef(base::Printable(argument));
  ASSIGN_OR_RETURN(auto list, ReadFile(argument));
  return rpc::RefTo(*Add(std::move(list)));
}

absl::StatusOr<const word_files::NamedDictionary*> WordLists::Words(const v1::DictionaryRef& ref,
                                                                    const ChooserClient* source) {
  absl::StatusOr<const word_files::NamedDictionary*> at_hand = rpc::FindDictionary(catalog_, ref);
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
  ASSIGN_OR_RETURN(
      const word_files::WordFile words,
      word_files::ParseWordList(
          lines, {.encoding = "UTF-8", .layout = "lines", .fold_accents = folds_accents}));
  ASSIGN_OR_RETURN(const auto list, word_files::MakeDictionary(ref.name(), words));
  return Add(list);
}

}  // namespace hangman::api
