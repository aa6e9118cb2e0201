#pragma once

#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "cli_client/bots/bot_process.h"
#include "engine/base/callbacks.h"
#include "runtime/system/descriptor.h"
#include "runtime/word_files/catalog.h"

namespace hangman::bots {

inline constexpr absl::Duration kDefaultMoveTimeout = absl::Seconds(60);
inline constexpr absl::Duration kDefaultStartTimeout = absl::Seconds(10);

// Follows the complaint about a line that is no answer at all.
inline constexpr absl::string_view kStrayLineAdvice =
    "; standard output is for answers only, so print anything else to standard error";

struct BotOptions {
  std::optional<absl::Duration> move_timeout;
  std::optional<absl::Duration> start_timeout;
  // Whether a guesser that answers with one line of prose goes on running.
  bool bears_prose = false;
  // Gets all of the bots' standard error. Without it, the first lines go to `warn`.
  std::optional<std::string> log_file;
  base::WarningSink warn;  // Called on another thread.
};

// What a bot says of itself when it is ready.
struct Greeting {
  std::string role;  // "chooser" or "guesser".
  bool honest = false;
  bool deterministic = false;
};

// The opening of the line protocol in docs/bot-authors/bots.md, and the life of the bot's process:
// it is started when it is needed, and again after it has failed. For one thread at a time.
class LineBot {
 public:
  LineBot(std::string command, BotOptions options)
      : command_(std::move(command)), options_(std::move(options)) {}

  // Makes sure that it is running with this list.
  absl::StatusOr<Greeting> Prepare(const word_files::NamedDictionary& list);

  // After Prepare.
  absl::StatusOr<std::string> Ask(absl::string_view question);

  // For a bot that talked nonsense: its later replies might belong to earlier questions.
  void Stop() { process_.reset(); }
  // The same, unless prose is borne and the reply was no more than that.
  void StopAfterProse() {
    if (!options_.bears_prose || !process_->WroteOneLine()) Stop();
  }

  // Stops the bot because this process lacks something, such as memory. The result is an outage.
  absl::Status StopForOwnFault(absl::string_view cause);
  // The last such result. If there is one, the bot must not be blamed for how its games went.
  const absl::Status& own_fault() const { return own_fault_; }

 private:
  absl::Status Start(const words::Dictionary& dictionary);
  void ShowError(absl::string_view line);

  std::string command_;
  BotOptions options_;
  std::string fingerprint_;
  system::Descriptor log_;
  size_t error_bytes_shown_ = 0;
  Greeting greeting_;
  absl::Status own_fault_;
  std::unique_ptr<BotProcess> process_;  // Last: its thread calls ShowError.
};

}  // namespace hangman::bots
