#include "cli_client/referee/journal.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cli_client/referee/impossibility.h"
#include "cli_client/referee/journal_format.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/lines.h"
#include "runtime/system/stored_json.h"

namespace hangman::referee {
namespace {

constexpr int kJournalVersion = 1;
constexpr absl::string_view kHeaderStart = R"({"format":"hangman-journal",)";

// The checksums leave it out, so that two runs with one seed differ in nothing else.
constexpr const char* kTimesKey = "latency";

// The list's name is there for `review`. It is the fingerprint that decides the games.
constexpr const char* kIgnoredSetting = "dictionary";

absl::Status CheckSameSettings(const system::Json& earlier, const system::Json& now) {
  for (const auto& [name, value] : now.items()) {
    const system::Json before = earlier.value(name, system::Json());
    if (name == kIgnoredSetting || before == value) continue;
    return absl::InvalidArgumentError(
        absl::StrCat("cannot resume with other games: in the journal, ", name, " is ",
                     system::JsonLine(before), ", and now it would be ", system::JsonLine(value)));
  }
  return absl::OkStatus();
}

absl::StatusOr<JournalEntry> ReadEntry(const std::string& line, int64_t number, int misses) {
  ASSIGN_OR_RETURN(const system::Json json, system::ParseStoredJson(line, kTimesKey));
  JournalEntry entry = {.number = number};
  try {
    entry.pairing = {.number = json.at("pairing"),
                     .chooser = json.at("chooser"),
                     .guesser = json.at("guesser"),
                     .chooser_cheats = json.value("chooser_cheats", false)};
    entry.result = ResultFromJson(json);
  } catch (const std::exception&) {
    return absl::DataLossError(
        "it is damaged: a key is missing, or its value is of the wrong kind");
  }
  if (const char* flaw = ImpossibilityIn(entry.result, misses))
    return absl::DataLossError(absl::StrCat("it is damaged: ", flaw));
  return entry;
}

}  // namespace

absl::StatusOr<JournalReader> JournalReader::Open(const std::string& path) {
  JournalReader reader(path);
  if (!reader.file_) return system::SystemError("cannot read the journal " + base::Quote(path));
  const auto foreign = [&] {
    return absl::FailedPreconditionError(base::Quote(path) + " is not a journal of a match");
  };
  // Look at the start alone first: something else may have no line end for gigabytes.
  std::string line(kHeaderStart.size(), '\0');
  line.resize(reader.file_.read(line.data(), std::ssize(line)).gcount());
  if (reader.file_.bad() || !absl::StartsWith(kHeaderStart, line)) return foreign();
  reader.file_.seekg(0);
  ASSIGN_OR_RETURN(const bool has_header, reader.NextLine(line));
  if (!has_header) return reader;

  const absl::StatusOr<system::Json> parsed = system::ParseStoredJson(line);
  if (!parsed.ok()) return reader.AtLine(1, parsed.status());
  const system::Json& header = *parsed;
  if (header.value("version", system::Json()) != kJournalVersion) {
    return absl::FailedPreconditionError(absl::StrCat(base::Quote(path),
                                                      " is in a newer format than version ",
                                                      kJournalVersion, "; upgrade hangman"));
  }
  reader.settings_ = header.value("settings", system::Json());
  const system::Json& settings = reader.settings_;
  if (!settings.is_object() || !settings.value("seed", system::Json()).is_number_unsigned() ||
      !settings.value("misses", system::Json()).is_number_unsigned() ||
      !settings.value("dictionary", system::Json()).is_string() ||
      !settings.value("fingerprint", system::Json()).is_string()) {
    return foreign();
  }
  return reader;
}

absl::StatusOr<bool> JournalReader::NextLine(std::string& line) {
  const system::LineEnd end = system::ReadLineFrom(file_, line);
  if (file_.bad()) return system::SystemError("cannot read the journal " + base::Quote(path_));
  if (end == system::LineEnd::kTooLong) {
    return AtLine(bytes_ == 0 ? 1 : games_ + 2,
                  absl::DataLossError(absl::StrCat("it ", system::kLineIsTooLong)));
  }
  if (end == system::LineEnd::kEndOfInput) return false;
  bytes_ += std::ssize(line) + 1;
  return true;
}

absl::Status JournalReader::AtLine(int64_t number, const absl::Status& status) const {
  return {status.code(),
          absl::StrCat("line ", number, " of ", base::Quote(path_), ": ", status.message())};
}

absl::Status JournalReader::ReadGames(const Take& take) {
  for (std::string line;;) {
    ASSIGN_OR_RETURN(const bool has_line, NextLine(line));
    if (!has_line) return absl::OkStatus();
    const absl::StatusOr<JournalEntry> entry = ReadEntry(line, ++games_, settings_["misses"]);
    const absl::Status status = entry.ok() ? take(*entry) : entry.status();
    if (!status.ok()) return AtLine(games_ + 1, status);
  }
}

absl::StatusOr<std::unique_ptr<Journal>> Journal::Open(const std::string& path, bool resume) {
  system::Descriptor file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (resume ? 0 : O_EXCL), 0666));
  if (!file.open() && errno == EEXIST) {
    return absl::AlreadyExistsError(
        base::Quote(path) + " exists; go on with it by adding --resume, or name another file");
  }
  if (!file.open()) return system::SystemError("cannot open the journal " + base::Quote(path));
  if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return absl::AbortedError("another match is writing to " + base::Quote(path));
  }
  ASSIGN_OR_RETURN(JournalReader reader, JournalReader::Open(path));
  return std::unique_ptr<Journal>(new Journal(path, std::move(file), std::move(reader)));
}

absl::Status Journal::Begin(const system::Json& settings, const JournalReader::Take& take) {
  const bool is_new = earlier_settings().is_null();
  if (!is_new) {
    RETURN_IF_ERROR(CheckSameSettings(earlier_settings(), settings));
    RETURN_IF_ERROR(reader_.ReadGames(take));
    games_ = reader_.games();
  }
  if (ftruncate(file_.number(), reader_.bytes()) != 0) return WriteError();
  if (!is_new) return absl::OkStatus();
  const system::Json header = {
      {"format", "hangman-journal"}, {"version", kJournalVersion}, {"settings", settings}};
  return file_.Write(system::StoredJsonLine(header)) ? absl::OkStatus() : WriteError();
}

absl::Status Journal::Append(const PairingNames& pairing, std::span<const GameResult> results) {
  std::string lines;
  for (const GameResult& result : results) {
    system::Json json = {{"game", ++games_},
                         {"pairing", pairing.number},
                         {"chooser", pairing.chooser},
                         {"guesser", pairing.guesser}};
    if (pairing.chooser_cheats) json["chooser_cheats"] = true;
    json.update(ResultToJson(result));
    lines += system::StoredJsonLine(std::move(json), kTimesKey);
  }
  return file_.Write(lines) ? absl::OkStatus() : WriteError();
}

absl::Status Journal::Sync() {
  return fsync(file_.number()) == 0 ? absl::OkStatus() : WriteError();
}

absl::Status Journal::WriteError() const {
  return system::SystemError("cannot write to the journal " + base::Quote(path_));
}

}  // namespace hangman::referee
