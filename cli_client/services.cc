#include "cli_client/services.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "cli_client/embedded/embedded.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"
#include "runtime/folders.h"
#include "runtime/wire.h"

namespace hangman {
namespace {

absl::StatusOr<std::optional<Address>> AddressOf(const Player& player, const char* variable) {
  const std::optional<std::string> fallback = Environment(variable);
  if (player.address || !fallback) return player.address;
  const absl::StatusOr<Address> address = Address::Parse(*fallback);
  if (address.ok()) return *address;
  return absl::InvalidArgumentError(absl::StrCat(variable, ": ", address.status().message()));
}

}  // namespace

Services::Services(SavedGames saved_games, const SearchLimits& limits)
    : saved_games_(saved_games), workspace_(limits) {}

Services::~Services() = default;

absl::StatusOr<ChooserClient> Services::Chooser(const Player& player) {
  ASSIGN_OR_RETURN(const std::optional<Address> address, AddressOf(player, "HANGMAN_CHOOSER"));
  if (address) return ChooserClient(OpenChannel(*address), "the chooser at " + address->ToString());
  if (chooser_ == nullptr) {
    std::string store = "sqlite::memory:";
    if (saved_games_ == SavedGames::kUse) {
      ASSIGN_OR_RETURN(store, DefaultStore());
    }
    ASSIGN_OR_RETURN(chooser_, EmbeddedService::StartChooser(catalog_, workspace_, store));
  }
  return ChooserClient(chooser_->channel(), "the chooser");
}

absl::StatusOr<GuesserClient> Services::Guesser(const Player& player) {
  ASSIGN_OR_RETURN(const std::optional<Address> address, AddressOf(player, "HANGMAN_GUESSER"));
  if (address) return GuesserClient(OpenChannel(*address), "the guesser at " + address->ToString());
  if (guesser_ == nullptr) guesser_ = EmbeddedService::StartGuesser(catalog_, workspace_);
  return GuesserClient(guesser_->channel(), "the guesser");
}

absl::StatusOr<v1::DictionaryRef> Services::NameDictionary(const std::string& argument) {
  v1::DictionaryRef ref;
  ref.set_name(Printable(argument));
  if (NamesFile(argument)) {
    ASSIGN_OR_RETURN(auto list, LoadDictionary(argument, argument));
    if (!list->warning.empty()) Warn(list->warning);
    ref.set_fingerprint(list->fingerprint);
    catalog_.Add(std::move(list));
  }
  return ref;
}

absl::StatusOr<const NamedDictionary*> Services::Words(const v1::DictionaryRef& ref,
                                                       const ChooserClient* source) {
  absl::StatusOr<const NamedDictionary*> at_hand = FindDictionary(catalog_, ref);
  if (!absl::IsNotFound(at_hand.status()) || source == nullptr) return at_hand;

  v1::StreamDictionaryRequest request;
  *request.mutable_dictionary() = ref;
  std::string lines;
  RETURN_IF_ERROR(source->Stream(&ChooserStub::StreamDictionary, request, absl::Minutes(2),
                                 [&](const v1::StreamDictionaryResponse& part) {
                                   for (const std::string& word : part.words()) {
                                     absl::StrAppend(&lines, word, "\n");
                                   }
                                 }));
  ASSIGN_OR_RETURN(const WordList words, ParseWordList(lines));
  ASSIGN_OR_RETURN(const auto list, MakeDictionary(ref.name(), words));
  catalog_.Add(list);
  return list.get();
}

}  // namespace hangman
