#include "cli_client/services.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "cli_client/bots/line_services.h"
#include "cli_client/embedded/embedded.h"
#include "cli_client/views/terminal.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"
#include "runtime/system/folders.h"

namespace hangman {
namespace {

absl::StatusOr<std::optional<Address>> AddressOf(const Endpoint& player, const char* variable) {
  const std::optional<std::string> fallback = Environment(variable);
  if (player.address || player.embedded || !fallback) return player.address;
  const absl::StatusOr<Address> address = Address::Parse(*fallback);
  if (address.ok()) return *address;
  return absl::InvalidArgumentError(absl::StrCat(variable, ": ", address.status().message()));
}

}  // namespace

void AddServicesFlags(Command& command, ServicesOptions& options) {
  AddReadingFlags(command, options.reading);
  AddCredentialFlags(command, options.credentials);
  AddSearchFlags(command, options.limits);
}

Services::Services(const ServicesOptions& options) : options_(options), pool_(options.limits) {}

// The guesser may still be calling a chooser.
Services::~Services() { guesser_.reset(); }

template <typename NewAdapter>
std::shared_ptr<grpc::Channel> Services::Adapt(const std::string& command, NewAdapter new_adapter) {
  std::shared_ptr<LineBot>& bot = programs_[command];
  if (bot == nullptr) bot = std::make_shared<LineBot>(command, options_.bots);
  adapters_.push_back(std::make_unique<EmbeddedService>(new_adapter(catalog_, bot)));
  return adapters_.back()->channel();
}

absl::StatusOr<ChooserClient> Services::Chooser(const Endpoint& player) {
  if (player.command) {
    return ChooserClient(Adapt(*player.command, NewLineChooser), player.name, Host::kProgram);
  }
  ASSIGN_OR_RETURN(const std::optional<Address> address, ChooserAddress(player));
  if (!address) return EmbeddedChooser();
  return ChooserClient(OpenChannel(*address, options_.pings, options_.credentials),
                       "the chooser at " + address->ToString(), Host::kRemote);
}

absl::StatusOr<GuesserClient> Services::Guesser(const Endpoint& player) {
  if (player.command) {
    return GuesserClient(Adapt(*player.command, NewLineGuesser), player.name, Host::kProgram);
  }
  ASSIGN_OR_RETURN(const std::optional<Address> address, AddressOf(player, "HANGMAN_GUESSER"));
  if (!address) return EmbeddedGuesser();
  return GuesserClient(OpenChannel(*address, options_.pings, options_.credentials),
                       "the guesser at " + address->ToString(), Host::kRemote);
}

absl::StatusOr<GuesserClient> Services::GuesserWith(const Endpoint& player,
                                                    const v1::DictionaryRef& ref,
                                                    const ChooserClient* source) {
  ASSIGN_OR_RETURN(GuesserClient guesser, Guesser(player));
  if (guesser.host() != Host::kRemote) RETURN_IF_ERROR(Words(ref, source).status());
  RETURN_IF_ERROR(Describe(guesser, ref).status());
  return guesser;
}

absl::StatusOr<std::optional<Address>> Services::ChooserAddress(const Endpoint& player) {
  return AddressOf(player, "HANGMAN_CHOOSER");
}

absl::StatusOr<bool> Services::IsEmbeddedGuesser(const Endpoint& player) {
  ASSIGN_OR_RETURN(const std::optional<Address> address, AddressOf(player, "HANGMAN_GUESSER"));
  return !address && !player.command;
}

absl::StatusOr<ChooserClient> Services::EmbeddedChooser() {
  if (chooser_ == nullptr) {
    std::string store = "sqlite::memory:";
    if (options_.saves_games) {
      ASSIGN_OR_RETURN(store, StoreInStateFolder(kGamesFile));
    }
    ASSIGN_OR_RETURN(chooser_, EmbeddedService::StartChooser(catalog_, pool_, store));
  }
  return ChooserClient(chooser_->channel(), "the chooser", Host::kThisProcess);
}

GuesserClient Services::EmbeddedGuesser() {
  if (guesser_ == nullptr)
    guesser_ = EmbeddedService::StartGuesser(catalog_, pool_, sparring_partner_);
  return {guesser_->channel(), "the guesser", Host::kThisProcess};
}

void Services::StopPrograms() {
  adapters_.clear();
  programs_.clear();
}

absl::StatusOr<v1::DictionaryRef> Services::NameDictionary(const std::string& argument) {
  if (NamesFile(argument)) {
    ASSIGN_OR_RETURN(auto list, LoadDictionary(argument, argument, options_.reading));
    WarnEach(list->warnings);
    return Offer(std::move(list));
  }
  v1::DictionaryRef ref;
  ref.set_name(Printable(argument));
  return ref;
}

v1::DictionaryRef Services::Offer(std::shared_ptr<const NamedDictionary> list) {
  v1::DictionaryRef ref;
  ref.set_name(list->name);
  ref.set_fingerprint(list->fingerprint);
  catalog_.Add(std::move(list));
  return ref;
}

absl::StatusOr<const NamedDictionary*> Services::Words(const v1::DictionaryRef& ref,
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
  catalog_.Add(list);
  return list.get();
}

absl::StatusOr<const NamedDictionary*> Services::RefereesWords(
    const std::string& argument, const std::vector<Endpoint>& choosers) {
  ASSIGN_OR_RETURN(const v1::DictionaryRef ref, NameDictionary(argument));
  absl::StatusOr<const NamedDictionary*> list = Words(ref, nullptr);
  for (const Endpoint& player : choosers) {
    if (!absl::IsNotFound(list.status()) || player.command) continue;
    ASSIGN_OR_RETURN(const ChooserClient source, Chooser(player));
    list = Words(ref, &source);
  }
  if (absl::IsNotFound(list.status())) return absl::InvalidArgumentError(list.status().message());
  if (!absl::IsUnimplemented(list.status())) return list;
  return absl::FailedPreconditionError(
      absl::StrCat("the referee needs the words of ", Quote(argument), "; give --dictionary FILE"));
}

}  // namespace hangman
