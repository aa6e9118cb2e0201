#include "cli_client/api/word_lists.h"

#include <algorithm>
#include <filesystem>

#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/entries.h"

namespace hangman::api {

bool NamesFile(const std::string& argument) {
  if (word_files::IsReservedName(argument)) return false;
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
  const bool lacking = at_hand.ok() ? !rpc::HasAskedWeights(ref, (*at_hand)->weights_fingerprint)
                                    : absl::IsNotFound(at_hand.status());
  if (!lacking || source == nullptr) return at_hand;

  v1::StreamDictionaryRequest request;
  // A category has the alphabet of its whole list.
  *request.mutable_dictionary() = ref.category().empty() ? ref : rpc::MakeRef(ref.name());
  request.set_with_entries(true);
  rpc::ListReceiver receiver;
  RETURN_IF_ERROR(
      source->Stream(&ChooserStub::StreamDictionary, request, absl::Minutes(2),
                     [&](const v1::StreamDictionaryResponse& part) { receiver.Take(part); }));
  ASSIGN_OR_RETURN(const word_files::WordFile words, receiver.Finish());
  ASSIGN_OR_RETURN(const auto list, word_files::MakeDictionary(ref.name(), words));
  const word_files::NamedDictionary* const added = Add(list);
  return ref.category().empty() ? added : rpc::FindDictionary(catalog_, ref);
}

}  // namespace hangman::api
