#include "runtime/service_main.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <set>
#include <system_error>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "engine/status_macros.h"
#include "engine/text.h"
#include "runtime/command_line.h"
#include "runtime/log.h"
#include "runtime/search_flags.h"
#include "runtime/server.h"

namespace hangman {
namespace {

constexpr std::chrono::seconds kDrainTime(3);

struct DictionaryFile {
  std::string name;
  std::filesystem::path file;
};

struct ServiceFlags {
  Address listen;
  std::vector<DictionaryFile> dictionaries;
  std::optional<std::string> dictionary_folder;
  bool check_health = false;
  SearchLimits limits;
  ServiceOptions options;
};

// A name has no dot or slash, which is how the client tells it from a file.
absl::StatusOr<DictionaryFile> ParseDictionaryFile(absl::string_view text) {
  const size_t end = text.find_first_of("=./");
  if (end == 0 || end == absl::string_view::npos || text[end] != '=' || end + 1 == text.size()) {
    return absl::InvalidArgumentError(
        absl::StrCat(Quote(text), " is not NAME=FILE, with no dot or slash in the name"));
  }
  return DictionaryFile{.name = std::string(text.substr(0, end)),
                        .file = std::string(text.substr(end + 1))};
}

absl::Status AddToCatalog(const DictionaryFile& source, Catalog& catalog) {
  ASSIGN_OR_RETURN(auto list, LoadDictionary(source.name, source.file));
  if (!list->warning.empty()) LogWarning(list->warning);
  catalog.Add(std::move(list));
  return absl::OkStatus();
}

// People drop files into this folder, so one that cannot be read must not keep the service down.
absl::Status AddFolderToCatalog(const std::filesystem::path& folder, Catalog& catalog) {
  std::error_code error;
  std::set<std::filesystem::path> files;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (!absl::StartsWith(name, ".") && !absl::StartsWith(name, "README")) files.insert(*entry);
  }
  if (error) {
    return absl::FailedPreconditionError(
        absl::StrCat("cannot read the folder ", Quote(folder.string()), ": ", error.message()));
  }
  std::set<std::string> names(kBundledDictionaries.begin(), kBundledDictionaries.end());
  for (const std::filesystem::path& file : files) {
    std::string name = file.stem();
    std::ranges::replace(name, '.', '-');
    if (names.contains(name)) {
      LogWarning(absl::StrCat("left out ", Quote(file.string()), ": another list is named ",
                              Quote(name), "; rename the file"));
    } else if (const absl::Status added = AddToCatalog({.name = name, .file = file}, catalog);
               added.ok()) {
      names.insert(name);
    } else {
      LogWarning(added.message());
    }
  }
  return absl::OkStatus();
}

absl::Status FillCatalog(const ServiceFlags& flags, Catalog& catalog) {
  if (flags.dictionary_folder) {
    RETURN_IF_ERROR(AddFolderToCatalog(*flags.dictionary_folder, catalog));
  }
  for (const DictionaryFile& source : flags.dictionaries) {
    RETURN_IF_ERROR(AddToCatalog(source, catalog));
  }
  ASSIGN_OR_RETURN(const std::vector<const NamedDictionary*> lists, catalog.All());
  for (const NamedDictionary* list : lists) {
    LogInfo(absl::StrCat("dictionary ", Quote(list->name), ", fingerprint ", list->fingerprint));
  }
  return absl::OkStatus();
}

absl::Status Serve(const ServiceProgram& program, const ServiceFlags& flags) {
  StartLog(program.role);
  Catalog catalog;
  RETURN_IF_ERROR(FillCatalog(flags, catalog));

  // Blocked before any thread starts, so that they all inherit the mask and only sigwait hears.
  sigset_t stop_signals;
  sigemptyset(&stop_signals);
  sigaddset(&stop_signals, SIGINT);
  sigaddset(&stop_signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);

  Workspace workspace(flags.limits);
  ASSIGN_OR_RETURN(const std::unique_ptr<grpc::Service> service,
                   program.make_service(catalog, workspace, flags.options));
  ASSIGN_OR_RETURN(const ListeningServer listening, Listen(flags.listen, *service));
  LogInfo("listening on " + listening.address.ToString());

  int received = 0;
  sigwait(&stop_signals, &received);
  LogInfo("stopping");
  listening.server->GetHealthCheckService()->Shutdown();
  listening.server->Shutdown(std::chrono::system_clock::now() + kDrainTime);
  return absl::OkStatus();
}

}  // namespace

int ServiceMain(const ServiceProgram& program, std::vector<std::string> arguments) {
  RouteGrpcMessagesToLog();
  ServiceFlags flags = {.listen = {.host = "127.0.0.1", .port = program.default_port}};
  Command command("hangman-" + program.role, program.summary,
                  absl::Substitute(R"(Examples:
  hangman-$0
  hangman-$0 --listen 127.0.0.1:6000 --dictionary animals=animals.txt)",
                                   program.role));
  command.AddOption({.name = "--listen",
                     .value = "HOST:PORT",
                     .help = "Where to listen (default " + flags.listen.ToString() + ")",
                     .variable = "HANGMAN_" + absl::AsciiStrToUpper(program.role) + "_LISTEN"},
                    flags.listen, Address::Parse);
  command.AddList({.name = "--dictionary",
                   .value = "NAME=FILE",
                   .help = "Offer a word list beside the bundled ones",
                   .variable = "HANGMAN_DICTIONARIES"},
                  flags.dictionaries, ParseDictionaryFile);
  command.AddOption({.name = "--dictionary-dir",
                     .value = "DIR",
                     .help = "Offer each file in DIR, named without its extension",
                     .variable = "HANGMAN_DICTIONARY_DIR"},
                    flags.dictionary_folder, ParseText);
  command.AddOption({.name = "--store",
                     .value = "sqlite:FILE",
                     .help = program.store_help,
                     .variable = "HANGMAN_STORE"},
                    flags.options.store, ParseText);
  AddSearchFlags(command, flags.limits);
  command.AddOption({.name = "--search-threads",
                     .value = "N",
                     .help = "How many run at a time (default: one for each core)",
                     .variable = "HANGMAN_SEARCH_THREADS"},
                    flags.limits.threads, ParseCount);
  command.AddSwitch({.name = "--check-health",
                     .help = "Only ask whether the service at --listen is up",
                     .variable = "HANGMAN_CHECK_HEALTH"},
                    flags.check_health);
  command.SetAction(
      [&] { return flags.check_health ? CheckHealth(flags.listen) : Serve(program, flags); });
  return command.Run(std::move(arguments));
}

}  // namespace hangman
