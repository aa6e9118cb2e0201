#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "cli_client/arguments.h"
#include "cli_client/clients.h"
#include "engine/search/effort.h"
#include "runtime/catalog.h"

namespace hangman {

class EmbeddedService;

// Whether an embedded chooser keeps its games in the state folder.
enum class SavedGames : uint8_t { kUse, kLeaveAlone };

// Finds the services for a command: at the player's own address, or else at the one in
// HANGMAN_CHOOSER or HANGMAN_GUESSER, or else inside this process. It must outlive its clients.
class Services {
 public:
  Services(SavedGames saved_games, const SearchLimits& limits);
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services();

  absl::StatusOr<ChooserClient> Chooser(const Player& player);
  absl::StatusOr<GuesserClient> Guesser(const Player& player);

  bool hosts_guesser() const { return guesser_ != nullptr; }

  // What to ask a service for, given the value of --dictionary. A file is read here and goes by
  // its fingerprint; the embedded services get its words.
  absl::StatusOr<v1::DictionaryRef> NameDictionary(const std::string& argument);

  // The words of a list, for this process and its embedded services. If they are not at hand they
  // are fetched from `source`, where there is one.
  absl::StatusOr<const NamedDictionary*> Words(const v1::DictionaryRef& ref,
                                               const ChooserClient* source);

 private:
  SavedGames saved_games_;
  Catalog catalog_;
  Workspace workspace_;
  std::unique_ptr<EmbeddedService> chooser_;
  std::unique_ptr<EmbeddedService> guesser_;
};

}  // namespace hangman
