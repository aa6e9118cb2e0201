#include "cli_client/bots/bot_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <future>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/time/clock.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/folders.h"

namespace hangman::bots {
namespace {

constexpr size_t kLongestReply = 1000;

// How long a program gets to exit, once its input or its output is closed.
constexpr absl::Duration kExitTime = absl::Milliseconds(500);
constexpr absl::Duration kSurplusTime = absl::Milliseconds(20);
constexpr absl::string_view kWordFileSetting = "HANGMAN_WORD_FILE=";

struct Pipe {
  static absl::StatusOr<Pipe> Open() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return system::SystemError("cannot make a pipe");
    return Pipe{.from = system::Descriptor(ends[0]), .to = system::Descriptor(ends[1])};
  }

  system::Descriptor from;
  system::Descriptor to;
};

// `streams` become standard input, output and error. A `group` of zero starts a new one.
absl::StatusOr<pid_t> Spawn(std::vector<std::string> words, const std::vector<int>& streams,
                            pid_t group, const std::string& word_file) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; const int stream : streams) {
    posix_spawn_file_actions_adddup2(&actions, stream, target++);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, static_cast<int>(streams.size()));
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);

  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  std::string setting = absl::StrCat(kWordFileSetting, word_file);
  std::vector<char*> environment = {setting.data()};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!absl::StartsWith(*entry, kWordFileSetting)) environment.push_back(*entry);
  }
  environment.push_back(nullptr);
  pid_t pid = 0;
  const int error =
      posix_spawn(&pid, arguments[0], &actions, &attributes, arguments.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) return system::SystemError("cannot run " + base::Quote(words[0]));
  return pid;
}

std::vector<std::string> WordsFor(const std::string& command) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(command, ignored)) return {"/bin/sh", "-c", command};
  // Through the shell all the same, for its messages about a missing interpreter or permission.
  return {"/bin/sh", "-c", "exec \"$0\"", std::filesystem::absolute(command, ignored)};
}

enum class Read : uint8_t { kSome, kEnd, kTimeUp };

Read ReadMore(const system::Descriptor& from, absl::Time deadline, std::string& bytes) {
  while (true) {
    const absl::Duration left =
        std::clamp(deadline - absl::Now(), absl::ZeroDuration(), absl::Hours(1));
    const timespec wait = absl::ToTimespec(left);
    pollfd wanted = {.fd = from.number(), .events = POLLIN};
    if (ppoll(&wanted, 1, &wait, nullptr) > 0) break;
    if (absl::Now() >= deadline) return Read::kTimeUp;
  }
  std::array<char, 4096> chunk{};
  const ssize_t size = read(from.number(), chunk.data(), chunk.size());
  if (size <= 0) return Read::kEnd;
  bytes.append(chunk.data(), size);
  return Read::kSome;
}

// A process that left the group could keep the pipe open for ever, so this also ends on request,
// after a last look.
void ReadErrors(const std::stop_token& stop, const system::Descriptor& from,
                const BotProcess::ErrorSink& on_error) {
  std::string bytes;
  for (int last_reads = 32; last_reads > 0; last_reads -= stop.stop_requested() ? 1 : 0) {
    const Read result = ReadMore(from, absl::Now() + absl::Milliseconds(50), bytes);
    absl::string_view rest = bytes;
    for (size_t end = 0; (end = rest.find('\n')) != absl::string_view::npos;) {
      on_error(rest.substr(0, end));
      rest.remove_prefix(end + 1);
    }
    if (rest.size() > kLongestReply) on_error(std::exchange(rest, ""));
    bytes = std::string(rest);
    if (result == Read::kEnd || (result == Read::kTimeUp && stop.stop_requested())) break;
  }
  if (!bytes.empty()) on_error(bytes);
}

}  // namespace

absl::StatusOr<std::unique_ptr<BotProcess>> BotProcess::Start(const std::string& command,
                                                              absl::string_view words,
                                                              ErrorSink on_error) {
  std::unique_ptr<BotProcess> process(new BotProcess());

  RETURN_IF_ERROR(process->StartGuard(words));
  ASSIGN_OR_RETURN(Pipe input, Pipe::Open());
  ASSIGN_OR_RETURN(Pipe output, Pipe::Open());
  ASSIGN_OR_RETURN(Pipe errors, Pipe::Open());
  // A sandbox may be set to die with the thread that started it, so that must be one that stays.
  std::packaged_task<absl::StatusOr<pid_t>()> spawn([&] {
    return Spawn(WordsFor(command), {input.from.number(), output.to.number(), errors.to.number()},
                 process->guard_, process->word_file_);
  });
  std::future<absl::StatusOr<pid_t>> spawned = spawn.get_future();
  process->error_reader_ =
      std::jthread([spawn = std::move(spawn), from = std::move(errors.from),
                    on_error = std::move(on_error)](const std::stop_token& stop) mutable {
        spawn();
        ReadErrors(stop, from, on_error);
      });
  ASSIGN_OR_RETURN(process->bot_, spawned.get());
  fcntl(input.to.number(), F_SETFL, O_NONBLOCK);
  process->input_ = std::move(input.to);
  process->input_end_ = std::move(input.from);
  process->output_ = std::move(output.from);
  return process;
}

// The guard waits on a pipe that only this process holds open. Then it removes the word file, and
// kills its own group.
absl::Status BotProcess::StartGuard(absl::string_view words) {
  std::string path = system::Environment("TMPDIR").value_or("/tmp") + "/hangman-words-XXXXXX";
  const system::Descriptor file(mkostemp(path.data(), O_CLOEXEC));
  if (!file.open()) return system::SystemError("cannot write the word list to TMPDIR or /tmp");
  word_file_ = std::filesystem::absolute(path);
  ASSIGN_OR_RETURN(Pipe lifeline, Pipe::Open());
  ASSIGN_OR_RETURN(guard_,
                   Spawn({"/bin/sh", "-c", R"(read _; rm -f "$HANGMAN_WORD_FILE"; kill -9 0)"},
                         {lifeline.from.number()}, 0, word_file_));
  lifeline_ = std::move(lifeline.to);
  return file.Write(words) ? absl::OkStatus()
                           : system::SystemError("cannot write " + base::Quote(word_file_));
}

BotProcess::~BotProcess() {
  if (!word_file_.empty()) unlink(word_file_.c_str());
  if (guard_ == 0) return;
  // The end of its input is a program's cue to tidy up.
  if (input_.open() && bot_ != 0) ExplainExit().IgnoreError();
  kill(-guard_, SIGKILL);
  waitpid(guard_, nullptr, 0);
  if (bot_ == 0) return;
  kill(bot_, SIGKILL);  // In case it left the group.
  waitpid(bot_, nullptr, 0);
}

absl::StatusOr<std::string> BotProcess::Ask(absl::string_view question, absl::Duration limit) {
  if (!input_.Write(absl::StrCat(question, "\n"))) {
    return absl::UnavailableError("it does not read its input");
  }
  const absl::Time deadline = absl::Now() + limit;
  std::string reply;
  while (!absl::StrContains(reply, '\n') && reply.size() < kLongestReply) {
    const Read result = ReadMore(output_, deadline, reply);
    if (result == Read::kEnd) return ExplainExit();
    if (result == Read::kTimeUp) return ExplainSilence(limit, !reply.empty());
  }
  in_step_ = reply.find('\n') == reply.size() - 1;
  return base::Printable(absl::StrReplaceAll(
      absl::StripAsciiWhitespace(reply).substr(0, kLongestReply), {{"\n", " / "}}));
}

bool BotProcess::WroteOneLine() {
  std::string surplus;
  return in_step_ && ReadMore(output_, absl::Now() + kSurplusTime, surplus) == Read::kTimeUp;
}

absl::Status BotProcess::ExplainExit() {
  input_ = system::Descriptor();
  int status = 0;
  for (const absl::Time deadline = absl::Now() + kExitTime; waitpid(bot_, &status, WNOHANG) == 0;) {
    if (absl::Now() > deadline) return absl::UnavailableError("it closed its output");
    absl::SleepFor(absl::Milliseconds(1));
  }
  bot_ = 0;
  if (WIFEXITED(status) && WEXITSTATUS(status) == EX_TEMPFAIL) {
    return absl::ResourceExhaustedError(
        "it exited with status 75, which says that a service that it needs is away");
  }
  return absl::UnavailableError(WIFSIGNALED(status)
                                    ? absl::StrCat("it was killed by signal ", WTERMSIG(status))
                                    : absl::StrCat("it exited with status ", WEXITSTATUS(status)));
}

absl::Status BotProcess::ExplainSilence(absl::Duration limit, bool began_a_line) {
  const std::string silence = "it did not answer within " + absl::FormatDuration(limit);
  input_ = system::Descriptor();
  if (began_a_line)
    return absl::DeadlineExceededError(silence + ": end each answer with a newline");
  // Most runtimes flush at exit, so a reply that was stuck in a buffer shows up now.
  std::string late;
  const bool appeared = ReadMore(output_, absl::Now() + kExitTime, late) == Read::kSome;
  return absl::DeadlineExceededError(
      silence + (appeared
                     ? ", but did once its input was closed: it is too slow, or forgot to flush"
                     : "; does it flush its output after each line?"));
}

}  // namespace hangman::bots
