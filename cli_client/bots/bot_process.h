#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "absl/time/time.h"
#include "runtime/system/descriptor.h"

namespace hangman::bots {

// Someone's program, asked and answered a line at a time. It and whatever it starts are killed when
// this is destroyed, and also when this process dies, even by SIGKILL.
class BotProcess {
 public:
  using ErrorSink = std::function<void(absl::string_view line)>;

  // `command` is the path of a program, or else a shell command. `on_error` gets each line of its
  // standard error, on another thread. `words` go into a file that lasts as long as the program.
  static absl::StatusOr<std::unique_ptr<BotProcess>> Start(const std::string& command,
                                                           absl::string_view words,
                                                           ErrorSink on_error);
  BotProcess(const BotProcess&) = delete;
  BotProcess& operator=(const BotProcess&) = delete;
  ~BotProcess();

  // The program also finds this in its environment, so that a sandbox can let the file in.
  const std::string& word_file() const { return word_file_; }

  // Sends a line and returns the reply, without the space around it. Surplus lines that came with
  // it are part of it. After an error the program is of no use. RESOURCE_EXHAUSTED means an outage,
  // and no fault of its own.
  absl::StatusOr<std::string> Ask(absl::string_view question, absl::Duration limit);

  // Whether its last reply was one whole line, and nothing follows within a moment. If not, its
  // later replies might belong to earlier questions.
  bool WroteOneLine();

 private:
  BotProcess() = default;

  absl::Status StartGuard(absl::string_view words);
  absl::Status ExplainExit();
  absl::Status ExplainSilence(absl::Duration limit, bool began_a_line);

  pid_t guard_ = 0;  // Leads the process group.
  pid_t bot_ = 0;    // Zero once it has been waited for.
  std::string word_file_;
  bool in_step_ = true;  // The last reply came with no surplus.
  system::Descriptor lifeline_;
  system::Descriptor input_;
  system::Descriptor input_end_;  // The bot's end, kept open so that no write raises SIGPIPE.
  system::Descriptor output_;
  std::jthread error_reader_;
};

}  // namespace hangman::bots
