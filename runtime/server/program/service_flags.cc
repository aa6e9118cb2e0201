#include "runtime/server/program/service_flags.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/system/secrets.h"

namespace hangman::server {
namespace {

void AddStoreFlags(flags::Command& command, ServiceFlags& flags) {
  command.StartGroup("Store");
  command.AddOption(
      {.name = "--store",
       .value = "URL",
       .help = "sqlite:FILE or redis://HOST:PORT\n(default: a file in the state folder)",
       .variable = "HANGMAN_STORE"},
      flags.store, flags::ParseText);
  command.AddOption({.name = "--store-password-file",
                     .value = "FILE",
                     .help = "Holds the password for Redis",
                     .variable = "HANGMAN_STORE_PASSWORD_FILE"},
                    flags.store_options.password, system::ReadSecret);
  command.AddOption({.name = "--backup",
                     .value = "FILE",
                     .help = "Only copy the store into this new file",
                     .variable = "HANGMAN_BACKUP"},
                    flags.backup, flags::ParseText);
  command.AddOption({.name = "--restore",
                     .value = "FILE",
                     .help = "Only copy this backup into the store",
                     .variable = "HANGMAN_RESTORE"},
                    flags.restore, flags::ParseText);
  command.AddSwitch({.name = "--replace-learner",
                     .help = "With --restore, replace tables that it has",
                     .variable = "HANGMAN_REPLACE_LEARNER"},
                    flags.replaces_learner);
}

void AddSecurityFlags(flags::Command& command, ServiceFlags& flags) {
  command.StartGroup("Security");
  command.AddOption({.name = "--tls-cert",
                     .value = "FILE",
                     .help = "Speak TLS only, with this certificate chain",
                     .variable = "HANGMAN_TLS_CERT"},
                    flags.security.certificate, system::ReadPem);
  command.AddOption(
      {.name = "--tls-key", .value = "FILE", .help = "Its key", .variable = "HANGMAN_TLS_KEY"},
      flags.security.key, system::ReadPem);
  command.AddOption({.name = "--token-file",
                     .value = "FILE",
                     .help = "Refuse calls that lack the token in FILE",
                     .variable = "HANGMAN_TOKEN_FILE"},
                    flags.calls.token, system::ReadToken);
}

}  // namespace

void AddServiceFlags(flags::Command& command, const std::string& role, ServiceFlags& flags) {
  const std::string own = "HANGMAN_" + absl::AsciiStrToUpper(role);
  command.StartGroup("Options");
  command.AddOption({.name = "--listen",
                     .value = "HOST:PORT",
                     .help = "Where to listen (default " + flags.listen.ToString() + ")",
                     .variable = own + "_LISTEN"},
                    flags.listen, rpc::Address::Parse);
  command.AddList({.name = "--dictionary",
                   .value = "NAME=FILE",
                   .help = "Offer a word list beside the bundled ones",
                   .variable = "HANGMAN_DICTIONARIES"},
                  flags.lists.files, DictionaryFile::Parse);
  command.AddOption({.name = "--dictionary-dir",
                     .value = "DIR",
                     .help = "Offer each file in DIR, named without its extension",
                     .variable = "HANGMAN_DICTIONARY_DIR"},
                    flags.lists.folder, flags::ParseText);
  command.AddOption({.name = "--metrics",
                     .value = "HOST:PORT",
                     .help = "Serve /metrics there, for Prometheus",
                     .variable = own + "_METRICS"},
                    flags.metrics, rpc::Address::Parse);
  command.AddSwitch(
      {.name = "--log-calls", .help = "Log every call", .variable = "HANGMAN_LOG_CALLS"},
      flags.calls.logs_every_call);
  command.AddSwitch({.name = "--check-health",
                     .help = "Only ask whether the service at --listen is up",
                     .variable = "HANGMAN_CHECK_HEALTH"},
                    flags.check_health);
  AddStoreFlags(command, flags);
  AddSecurityFlags(command, flags);
  flags::AddReadingFlags(command, flags.lists.reading);
  flags::AddSearchFlags(command, flags.limits);
  command.AddOption({.name = "--search-threads",
                     .value = "N",
                     .help = "Searches at a time (default: one for each core)",
                     .variable = "HANGMAN_SEARCH_THREADS"},
                    flags.limits.threads, base::ParseCount);
  command.AddOption(
      {.name = "--max-streams",
       .value = "N",
       .help = absl::StrCat("Streams at a time (default ", flags.calls.max_streams, ")"),
       .variable = "HANGMAN_MAX_STREAMS"},
      flags.calls.max_streams, base::ParseCount);
}

}  // namespace hangman::server
