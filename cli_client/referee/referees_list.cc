#include "cli_client/referee/referees_list.h"

namespace hangman {

absl::StatusOr<const NamedDictionary*> FindRefereesList(const std::string& argument,
                                                        std::span<const Endpoint> choosers,
                                                        WordLists& lists, Connector& connector) {
  ASSIGN_OR_RETURN(const v1::DictionaryRef ref, lists.Resolve(argument));
  absl::StatusOr<const NamedDictionary*> list = lists.Words(ref, nullptr);
  for (const Endpoint& player : choosers) {
    if (!absl::IsNotFound(list.status()) || player.command) continue;
    ASSIGN_OR_RETURN(const ChooserClient source, connector.ConnectChooser(player));
    list = lists.Words(ref, &source);
  }
  if (absl::IsNotFound(list.status())) return absl::InvalidArgumentError(list.status().message());
  if (!absl::IsUnimplemented(list.status())) return list;
  return absl::FailedPreconditionError(
      absl::StrCat("the referee needs the words of ", Quote(argument), "; give --dictionary FILE"));
}

}  // namespace hangman
