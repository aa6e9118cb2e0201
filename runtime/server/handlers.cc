#include "runtime/server/handlers.h"

#include "engine/base/status_macros.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/rpc/entries.h"

namespace hangman::server {
namespace {

// At most 1 MB with the longest words, well inside gRPC's 4 MB.
constexpr int kWordsPerMessage = 4096;
// The same with the longest clues and categories.
constexpr int kEntriesPerMessage = 400;

}  // namespace

void WriteParameters(std::span<const strategies::Parameter> parameters,
                     google::protobuf::RepeatedPtrField<v1::StrategyParameter>* messages) {
  for (const strategies::Parameter& parameter : parameters) {
    v1::StrategyParameter& message = *messages->Add();
    message.set_name(std::string(parameter.name));
    message.set_summary(std::string(parameter.summary));
    message.set_default_value(parameter.ValueText());
    message.set_valid_values(parameter.ValidValues());
  }
}

absl::Status DescribeDictionaries(const word_files::Catalog& catalog, const v1::DictionaryRef* only,
                                  google::protobuf::RepeatedPtrField<v1::DictionaryInfo>* infos) {
  std::vector<const word_files::NamedDictionary*> lists;
  if (only != nullptr) {
    ASSIGN_OR_RETURN(lists.emplace_back(), rpc::FindDictionary(catalog, *only));
  } else {
    ASSIGN_OR_RETURN(lists, catalog.All());
  }
  for (const word_files::NamedDictionary* list : lists) infos->Add(rpc::InfoOf(*list));
  return absl::OkStatus();
}

absl::Status SendDictionary(const word_files::Catalog& catalog,
                            const v1::StreamDictionaryRequest& request,
                            grpc::ServerWriter<v1::StreamDictionaryResponse>& writer) {
  ASSIGN_OR_RETURN(const word_files::NamedDictionary* list,
                   rpc::FindDictionary(catalog, request.dictionary()));
  const bool with_entries = request.with_entries() && list->dictionary.has_details();
  const int part_size = with_entries ? kEntriesPerMessage : kWordsPerMessage;
  v1::StreamDictionaryResponse part;
  *part.mutable_dictionary() = rpc::InfoOf(*list);
  for (const int length : list->dictionary.lengths()) {
    const words::WordTable& table = list->dictionary.words(length);
    for (words::WordId id = 0; id < table.size(); ++id) {
      part.add_words(list->dictionary.alphabet().Spell(table.word(id)));
      if (with_entries) *part.add_entries() = rpc::WriteEntry(list->dictionary.EntryOf(length, id));
      if (part.words_size() < part_size && id + 1 < table.size()) continue;
      if (!writer.Write(part)) return absl::CancelledError("the caller stopped reading");
      part.Clear();
    }
  }
  return absl::OkStatus();
}

}  // namespace hangman::server
