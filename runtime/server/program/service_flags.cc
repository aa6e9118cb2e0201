#include "runtime/server/program/service_flags.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "runtime/flags/shared_flags.h"
#include "runtime/system/secrets.h"

namespace hangman::server {
namespace {

void AddStoreFlags(flags::Command& command, ServiceFlags& flags) {
  command.StartGroup("Store");
  command.AddOption({"--store", "URL",
                     "sqlite:FILE, or redis[s]://HOST:PORT\n(default: a file in the state folder)",
                     "HANGMAN_STORE"},
                    flags.store, flags::ParseText);
  command.AddOption({"--store-password-file", "FILE", "Holds the password for Redis",
                     "HANGMAN_STORE_PASSWORD_FILE"},
                    flags.store_options.password, system::ReadSecret);
  command.AddOption(
      {"--store-tls-ca", "FILE", "For rediss://, trust these certificates\n(default: the system's)",
       "HANGMAN_STORE_TLS_CA"},
      flags.store_options.authorities, system::ReadPem);
  command.AddSwitch({"--store-may-evict", "Accept a Redis that drops games when it is full",
                     "HANGMAN_STORE_MAY_EVICT"},
                    flags.store_options.may_evict);
  command.AddOption(
      {"--backup", "FILE", "Only copy the store into this new file", "HANGMAN_BACKUP"},
      flags.backup, flags::ParseText);
  command.AddOption(
      {"--restore", "FILE", "Only copy this backup into the store", "HANGMAN_RESTORE"},
      flags.restore, flags::ParseText);
  command.AddSwitch({"--replace-learner", "With --restore, replace tables that it has",
                     "HANGMAN_REPLACE_LEARNER"},
                    flags.replaces_learner);
}

void AddSecurityFlags(flags::Command& command, ServiceFlags& flags) {
  command.StartGroup("Security");
  AddTlsFlags(command, flags.security.tls);
  command.AddOption(
      {"--token-file", "FILE", "Refuse calls that lack the token in FILE", "HANGMAN_TOKEN_FILE"},
      flags.calls.token, system::ReadToken);
}

}  // namespace

void AddTlsFlags(flags::Command& command, system::KeyPair& tls) {
  command.AddOption(
      {"--tls-cert", "FILE", "Speak TLS only, with this certificate chain", "HANGMAN_TLS_CERT"},
      tls.certificate, system::ReadPem);
  command.AddOption({"--tls-key", "FILE", "Its key", "HANGMAN_TLS_KEY"}, tls.key, system::ReadPem);
}

void AddListFlags(flags::Command& command, ServedLists& lists) {
  command.AddList({"--dictionary", "NAME=FILE", "Offer a word list beside the bundled ones",
                   "HANGMAN_DICTIONARIES"},
                  lists.files, DictionaryFile::Parse);
  command.AddOption(
      {"--dictionary-dir", "DIR", "Offer each file in DIR, named without its extension",
       "HANGMAN_DICTIONARY_DIR"},
      lists.folder, flags::ParseText);
}

void AddServiceFlags(flags::Command& command, const std::string& role, ServiceFlags& flags) {
  const std::string own = "HANGMAN_" + absl::AsciiStrToUpper(role);
  command.StartGroup("Options");
  command.AddOption({"--listen", "HOST:PORT",
                     "Where to listen (default " + flags.listen.ToString() + ")", own + "_LISTEN"},
                    flags.listen, rpc::Address::Parse);
  AddListFlags(command, flags.lists);
  command.AddOption(
      {"--metrics", "HOST:PORT", "Serve /metrics there, for Prometheus", own + "_METRICS"},
      flags.metrics, rpc::Address::Parse);
  command.AddSwitch({"--log-calls", "Log every call", "HANGMAN_LOG_CALLS"},
                    flags.calls.logs_every_call);
  command.AddSwitch(
      {"--check-health", "Only ask whether the service at --listen is up", "HANGMAN_CHECK_HEALTH"},
      flags.check_health);
  AddStoreFlags(command, flags);
  AddSecurityFlags(command, flags);
  flags::AddReadingFlags(command, flags.lists.reading);
  flags::AddSearchFlags(command, flags.limits, flags.solutions);
  command.AddOption({"--search-threads", "N", "Searches at a time (default: one for each core)",
                     "HANGMAN_SEARCH_THREADS"},
                    flags.limits.threads, base::ParseCount);
  command.AddOption({"--max-streams", "N",
                     absl::StrCat("Streams at a time (default ", flags.calls.max_streams, ")"),
                     "HANGMAN_MAX_STREAMS"},
                    flags.calls.max_streams, base::ParseCount);
}

}  // namespace hangman::server
