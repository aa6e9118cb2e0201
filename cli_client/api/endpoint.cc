#include "cli_client/api/endpoint.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/folders.h"

namespace hangman::api {

absl::StatusOr<Endpoint> Endpoint::Parse(absl::string_view text) {
  if (text.empty()) return absl::InvalidArgumentError("the value is empty");
  if (absl::string_view command = text; absl::ConsumePrefix(&command, "exec:")) {
    if (command.empty()) return absl::InvalidArgumentError("a command must follow exec:");
    return Endpoint{.name = base::Printable(text),
                    .strategy = std::string(kLineStrategy),
                    .command = std::string(command)};
  }
  const size_t at = text.find('@');
  Endpoint endpoint = {.name = base::Printable(text),
                       .strategy = base::Printable(text.substr(0, at))};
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
