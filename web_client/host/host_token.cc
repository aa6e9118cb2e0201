#include "web_client/host/host_token.h"

#include <nlohmann/json.hpp>

#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/entropy.h"
#include "runtime/system/note.h"

namespace hangman::host {

absl::StatusOr<std::string> HostToken() {
  constexpr int kVersion = 1;
  const system::Note note = {.name = "host.json"};
  if (absl::IsNotFound(note.Read().status()))
    RETURN_IF_ERROR(note.Write({{"version", kVersion}, {"token", system::SecretId()}}));
  ASSIGN_OR_RETURN(system::Json saved, note.Read());
  if (saved.is_object() && saved["version"] == kVersion && saved["token"].is_string() &&
      !saved["token"].get<std::string>().empty())
    return saved["token"].get<std::string>();
  return absl::DataLossError(base::Quote(note.Path()) +
                             " is damaged, or from a newer release; delete it to get a new link");
}

}  // namespace hangman::host
