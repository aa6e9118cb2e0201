// The entries of a list, to and from the parts in which it is sent.
#pragma once

#include <map>
#include <string>

#include "absl/status/statusor.h"
#include "engine/words/dictionary.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/word_file.h"

namespace hangman::rpc {

v1::Entry WriteEntry(const words::Entry& entry);

// Puts a list together as its parts arrive.
class ListReceiver {
 public:
  void Take(const v1::StreamDictionaryResponse& part);
  // Checks it as it would a user's file.
  absl::StatusOr<word_files::WordFile> Finish() const;

 private:
  std::string lines_;
  std::map<std::string, v1::Entry> entries_;  // By word.
  bool folds_accents_ = false;
  bool has_weights_ = false;
};

}  // namespace hangman::rpc
