#include "cli_client/bots/line_bot.h"

#include <fcntl.h>

#include <set>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::bots {
namespace {

// Little enough to fit in a pipe, so that the bot goes on even if nobody reads our standard error.
constexpr size_t kErrorBytesShown = 4000;

std::string OneWordALine(const words::Dictionary& dictionary) {
  std::string text;
  for (const int length : dictionary.lengths()) {
    const words::WordTable& table = dictionary.words(length);
    for (words::WordId id = 0; id < table.size(); ++id) {
      absl::StrAppend(&text, dictionary.alphabet().Spell(table.word(id)), "\n");
    }
  }
  return text;
}

absl::StatusOr<Greeting> ReadGreeting(const std::string& reply) {
  const std::vector<std::string> words = absl::StrSplit(reply, ' ', absl::SkipEmpty());
  if (words.size() < 2 || words[0] != "ready" || (words[1] != "chooser" && words[1] != "guesser")) {
    return absl::UnavailableError(absl::StrCat("its first line was ", base::Quote(reply),
                                               R"(, not "ready chooser" or "ready guesser")",
                                               kStrayLineAdvice));
  }
  const std::set<std::string> traits(words.begin() + 2, words.end());
  return Greeting{.role = words[1],
                  .honest = traits.contains("honest"),
                  .deterministic = traits.contains("deterministic")};
}

}  // namespace

absl::StatusOr<Greeting> LineBot::Prepare(const word_files::NamedDictionary& list) {
  if (std::exchange(fingerprint_, list.fingerprint) != list.fingerprint) Stop();
  if (process_ == nullptr) RETURN_IF_ERROR(Start(list.dictionary));
  return greeting_;
}

absl::StatusOr<std::string> LineBot::Ask(absl::string_view question) {
  if (process_ == nullptr) return absl::UnavailableError("it is not running");
  absl::StatusOr<std::string> reply =
      process_->Ask(question, options_.move_timeout.value_or(kDefaultMoveTimeout));
  if (!reply.ok()) Stop();
  return reply;
}

absl::Status LineBot::StopForOwnFault(absl::string_view cause) {
  Stop();
  return own_fault_ =
             absl::ResourceExhaustedError(absl::StrCat("the bot is not at fault: ", cause));
}

absl::Status LineBot::Start(const words::Dictionary& dictionary) {
  if (options_.log_file && !log_.open()) {
    log_ = system::Descriptor(
        open(options_.log_file->c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!log_.open()) {
      return StopForOwnFault(
          system::SystemError("cannot open " + base::Quote(*options_.log_file)).message());
    }
  }
  absl::StatusOr<std::unique_ptr<BotProcess>> process = BotProcess::Start(
      command_, OneWordALine(dictionary), [this](absl::string_view line) { ShowError(line); });
  // Only a shell has been started so far, and it is the shell that reports a wrong command.
  if (!process.ok()) return StopForOwnFault(process.status().message());
  const absl::StatusOr<std::string> reply =
      (*process)->Ask("hangman 1 " + (*process)->word_file(),
                      options_.start_timeout.value_or(kDefaultStartTimeout));
  if (!reply.ok()) {
    return {reply.status().code(), absl::StrCat("at start-up, ", reply.status().message(),
                                                absl::IsDeadlineExceeded(reply.status())
                                                    ? " (--start-timeout gives it longer)"
                                                    : "")};
  }
  ASSIGN_OR_RETURN(greeting_, ReadGreeting(*reply));
  process_ = *std::move(process);
  return absl::OkStatus();
}

void LineBot::ShowError(absl::string_view line) {
  const std::string text = base::Printable(absl::StrCat("[", command_, "] ", line));
  if (log_.open()) {
    log_.Write(text + "\n");
  } else if (error_bytes_shown_ < kErrorBytesShown) {
    error_bytes_shown_ += text.size();
    options_.warn(text);
    if (error_bytes_shown_ >= kErrorBytesShown)
      options_.warn("to see the rest, use --bot-log FILE");
  }
}

}  // namespace hangman::bots
