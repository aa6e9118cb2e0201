#include "cli_client/bots/line_bot.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <set>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::bots {
namespace {

// Starting up and reading the list is not on the clock for a move.
constexpr absl::Duration kStartTime = absl::Seconds(10);

// Little enough to fit in a pipe, so that the bot goes on even if nobody reads our standard error.
constexpr size_t kErrorBytesShown = 4000;

absl::StatusOr<Greeting> ReadGreeting(const std::string& reply) {
  const std::vector<std::string> words = absl::StrSplit(reply, ' ', absl::SkipEmpty());
  if (words.size() < 2 || words[0] != "ready" || (words[1] != "chooser" && words[1] != "guesser")) {
    return absl::UnavailableError(absl::StrCat("its first line was ", base::Quote(reply),
                                               R"(, not "ready chooser" or "ready guesser")"));
  }
  const std::set<std::string> traits(words.begin() + 2, words.end());
  return Greeting{.role = words[1],
                  .honest = traits.contains("honest"),
                  .deterministic = traits.contains("deterministic")};
}

}  // namespace

absl::StatusOr<Greeting> LineBot::Prepare(const word_files::NamedDictionary& list) {
  if (list.fingerprint != fingerprint_) {
    Stop();
    RETURN_IF_ERROR(WriteWords(list));
  }
  if (process_ == nullptr) RETURN_IF_ERROR(Start());
  return greeting_;
}

absl::StatusOr<std::string> LineBot::Ask(absl::string_view question) {
  absl::StatusOr<std::string> reply =
      process_->Ask(question, options_.move_timeout.value_or(kDefaultMoveTimeout));
  if (!reply.ok()) Stop();
  return reply;
}

// The file lives in memory, so nothing is left to clear away however this process ends.
absl::Status LineBot::WriteWords(const word_files::NamedDictionary& list) {
  std::string text;
  for (const int length : list.dictionary.lengths()) {
    const words::WordTable& table = list.dictionary.words(length);
    for (words::WordId id = 0; id < table.size(); ++id) {
      absl::StrAppend(&text, list.dictionary.alphabet().Spell(table.word(id)), "\n");
    }
  }
  words_ = system::Descriptor(memfd_create("words", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!words_.open() || !words_.Write(text))
    return system::SystemError("cannot write out the word list");
  fcntl(words_.number(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW);
  fingerprint_ = list.fingerprint;
  return absl::OkStatus();
}

absl::Status LineBot::Start() {
  if (options_.log_file && !log_.open()) {
    log_ = system::Descriptor(
        open(options_.log_file->c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!log_.open()) return system::SystemError("cannot open " + base::Quote(*options_.log_file));
  }
  ASSIGN_OR_RETURN(
      std::unique_ptr<BotProcess> process,
      BotProcess::Start(command_, [this](absl::string_view line) { ShowError(line); }));
  const absl::StatusOr<std::string> reply =
      process->Ask(absl::StrCat("hangman 1 /proc/", getpid(), "/fd/", words_.number()), kStartTime);
  if (!reply.ok()) {
    return {reply.status().code(), absl::StrCat("at start-up, ", reply.status().message())};
  }
  ASSIGN_OR_RETURN(greeting_, ReadGreeting(*reply));
  process_ = std::move(process);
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
