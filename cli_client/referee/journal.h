// A match's journal: a header line with its settings, and then a JSON line for each finished game.
#pragma once

#include <cstdint>
#include <fstream>
#include <functional>
#include <memory>
#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "cli_client/referee/result.h"
#include "runtime/system/descriptor.h"
#include "runtime/system/json.h"

namespace hangman::referee {

// Who plays in a pairing.
struct PairingNames {
  int number = 0;  // From 0, chooser by chooser.
  std::string chooser;
  std::string guesser;
  bool chooser_cheats = false;
};

struct JournalEntry {
  int64_t number = 0;  // From 1, in the order of the file.
  PairingNames pairing;
  GameResult result;
};

// Reads a journal from the top. A last line without its end was torn by a crash, and is ignored.
class JournalReader {
 public:
  using Take = std::function<absl::Status(const JournalEntry&)>;

  static absl::StatusOr<JournalReader> Open(const std::string& path);

  // Null if the file ends before its header does.
  const system::Json& settings() const { return settings_; }

  absl::Status ReadGames(const Take& take);

  // Of the whole lines that were read.
  int64_t bytes() const { return bytes_; }
  int64_t games() const { return games_; }

 private:
  explicit JournalReader(const std::string& path) : path_(path), file_(path, std::ios::binary) {}

  absl::StatusOr<bool> NextLine(std::string& line);
  absl::Status AtLine(int64_t number, const absl::Status& status) const;

  std::string path_;
  std::ifstream file_;
  system::Json settings_;
  int64_t bytes_ = 0;
  int64_t games_ = 0;
};

// The journal of a running match, locked against other matches.
class Journal {
 public:
  // Unless `resume` is set, a file that exists is refused. Nothing is written yet.
  static absl::StatusOr<std::unique_ptr<Journal>> Open(const std::string& path, bool resume);

  // Those of the match that is being resumed; null for a new one.
  const system::Json& earlier_settings() const { return reader_.settings(); }

  // Starts the file, or else checks that `settings` are the earlier ones and passes on the games so
  // far. If that fails, the file is as it was.
  absl::Status Begin(const system::Json& settings, const JournalReader::Take& take);

  // When this returns, the lines will outlast the process.
  absl::Status Append(const PairingNames& pairing, std::span<const GameResult> results);

  // And after this, the machine.
  absl::Status Sync();

 private:
  Journal(std::string path, system::Descriptor file, JournalReader reader)
      : path_(std::move(path)), file_(std::move(file)), reader_(std::move(reader)) {}

  absl::Status WriteError() const;

  std::string path_;
  system::Descriptor file_;
  JournalReader reader_;
  int64_t games_ = 0;
};

}  // namespace hangman::referee
