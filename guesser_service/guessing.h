#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "absl/status/statusor.h"
#include "engine/guessers/guesser.h"
#include "guesser_service/learning.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/catalog.h"

namespace hangman {

// Requests for guesses, put to the engine.
class Guessing {
 public:
  // Both must outlive this.
  Guessing(const Catalog& catalog, Learning& learning) : catalog_(catalog), learning_(learning) {}

  absl::StatusOr<v1::GetGuessResponse> Once(const v1::GetGuessRequest& request, Effort& effort);
  absl::StatusOr<v1::GuessBatchResponse> Many(const v1::GuessBatchRequest& request, Effort& effort);

 private:
  // A strategy with all that it plays from.
  struct Equipped;

  absl::StatusOr<Equipped> Equip(const std::string& strategy, const v1::DictionaryRef& dictionary);

  const Catalog& catalog_;
  Learning& learning_;
  std::mutex mutex_;  // Guards models_, from which nothing is ever taken.
  std::map<const NamedDictionary*, LazyWordModel> models_;
};

}  // namespace hangman
