#include "cli_client/api/endpoint.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/folders.h"

namespace hangman::api {

absl::StatusOr<Endpoint> Endpoint::Parse(absl::string_view text) {
  if (text.empty()) return absl::InvalidArgumentError("the value is empty");
  Endpoint endpoint = {.name = base::Printable(text)};
  // After a colon, "=" belongs to a parameter or to a command.
  if (const size_t sign = text.find('='); sign < text.find(':')) {
    endpoint.name = base::Printable(text.substr(0, sign));
    text.remove_prefix(sign + 1);
    if (endpoint.name.empty() || text.empty())
      return absl::InvalidArgumentError("write a player with a name as NAME=PLAYER");
  }
  endpoint.typed = base::Printable(text);
  if (absl::ConsumePrefix(&text, "exec:")) {
    if (text.empty()) return absl::InvalidArgumentError("a command must follow exec:");
    endpoint.strategy = std::string(kLineStrategy);
    endpoint.command = std::string(text);
    return endpoint;
  }
  const size_t at = text.find('@');
  endpoint.strategy = base::Printable(text.substr(0, at));
  if (at != absl::string_view::npos) {
    ASSIGN_OR_RETURN(endpoint.address, rpc::Address::Parse(text.substr(at + 1)));
  }
  return endpoint;
}

absl::StatusOr<std::optional<rpc::Address>> Endpoint::RemoteAddress(Side side) const {
  const char* variable = side == Side::kChooser ? "HANGMAN_CHOOSER" : "HANGMAN_GUESSER";
  const std::optional<std::string> fallback = system::Environment(variable);
  if (address || command || embedded || !fallback) return address;
  const absl::StatusOr<rpc::Address> parsed = rpc::Address::Parse(*fallback);
  if (parsed.ok()) return *parsed;
  return absl::InvalidArgumentError(absl::StrCat(variable, ": ", parsed.status().message()));
}

}  // namespace hangman::api
