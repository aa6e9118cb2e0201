#include "cli_client/referee/referees_list.h"

namespace hangman::referee {

absl::StatusOr<const word_files::NamedDictionary*> FindRefereesList(
    const std::string& argument, std::span<const api::Endpoint> choosers, api::WordLists& lists,
    embedded::Connector& connector) {
  ASSIGN_OR_RETURN(const v1::DictionaryRef ref, lists.Resolve(argument));
  absl::StatusOr<const word_files::NamedDictionary*> list = lists.Words(ref, nullptr);
  for (const api::Endpoint& endpoint : choosers) {
    if (!absl::IsNotFound(list.status()) || endpoint.command) continue;
    ASSIGN_OR_RETURN(const api::ChooserClient source, connector.ConnectChooser(endpoint));
    list = lists.Words(ref, &source);
  }
  if (absl::IsNotFound(list.status())) return absl::InvalidArgumentError(list.status().message());
  if (!absl::IsUnimplemented(list.status())) return list;
  return absl::FailedPreconditionError(absl::StrCat(
      "the referee needs the words of ", base::Quote(argument), "; give --dictionary FILE"));
}

}  // namespace hangman::referee
