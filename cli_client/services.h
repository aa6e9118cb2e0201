#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "cli_client/arguments.h"
#include "cli_client/bots/line_bot.h"
#include "cli_client/clients.h"
#include "engine/search/resources/budget.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

class EmbeddedService;

struct ServicesOptions {
  // Whether an embedded chooser keeps its games in the state folder.
  bool saves_games = false;
  SearchLimits limits;
  BotOptions bots;
  Pings pings = Pings::kDuringCalls;
  Credentials credentials;
  ReadingOptions reading;  // For the files that NameDictionary reads.
};

// The flags for reading lists, calling services and limiting searches. They go after all others.
void AddServicesFlags(Command& command, ServicesOptions& options);

// Finds the service for a player: its own program or address, or else the address in
// HANGMAN_CHOOSER or HANGMAN_GUESSER, or else this process. It must outlive its clients.
class Services {
 public:
  explicit Services(const ServicesOptions& options);
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services();

  absl::StatusOr<ChooserClient> Chooser(const Endpoint& player);
  absl::StatusOr<GuesserClient> Guesser(const Endpoint& player);

  // The same, for a guesser that has the list of `ref`. An embedded one gets it as by Words.
  absl::StatusOr<GuesserClient> GuesserWith(const Endpoint& player, const v1::DictionaryRef& ref,
                                            const ChooserClient* source);

  static absl::StatusOr<std::optional<Address>> ChooserAddress(const Endpoint& player);
  static absl::StatusOr<bool> IsEmbeddedGuesser(const Endpoint& player);

  // Gives the embedded guesser, which has not been started yet, its chooser.
  void TrainAgainst(const ChooserClient& chooser) { sparring_partner_ = chooser.channel(); }

  absl::StatusOr<ChooserClient> EmbeddedChooser();
  GuesserClient EmbeddedGuesser();

  // Ends the programs of the exec: players so far. Their clients must be gone.
  void StopPrograms();

  // What to ask a service for, given the value of --dictionary. A file is read here and goes by
  // its fingerprint; the embedded services get its words.
  absl::StatusOr<v1::DictionaryRef> NameDictionary(const std::string& argument);

  // The same for a list that has been read.
  v1::DictionaryRef Offer(std::shared_ptr<const NamedDictionary> list);

  const ReadingOptions& reading() const { return options_.reading; }

  // The words of a list, for this process and its embedded services. If they are not at hand they
  // are fetched from `source`, where there is one.
  absl::StatusOr<const NamedDictionary*> Words(const v1::DictionaryRef& ref,
                                               const ChooserClient* source);

  // The words that --dictionary names: a file or a bundled list, or else the list of that name in
  // the first of `choosers` to have one.
  absl::StatusOr<const NamedDictionary*> RefereesWords(const std::string& argument,
                                                       const std::vector<Endpoint>& choosers);

 private:
  // Serves a program through one of the line adapters.
  template <typename NewAdapter>
  std::shared_ptr<grpc::Channel> Adapt(const std::string& command, NewAdapter new_adapter);

  ServicesOptions options_;
  Catalog catalog_;
  SearchPool pool_;
  std::unique_ptr<EmbeddedService> chooser_;
  std::shared_ptr<grpc::Channel> sparring_partner_;
  std::unique_ptr<EmbeddedService> guesser_;
  std::map<std::string, std::shared_ptr<LineBot>> programs_;  // By command.
  std::vector<std::unique_ptr<EmbeddedService>> adapters_;
};

}  // namespace hangman
