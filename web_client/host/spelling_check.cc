#include "web_client/host/spelling_check.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/challenges.h"
#include "runtime/rpc/game_message.h"

namespace hangman::host {

absl::Status FindMisspellings(const word_files::Catalog& catalog,
                              const v1::CheckSpellingRequest& request,
                              v1::CheckSpellingResponse& response) {
  RETURN_IF_ERROR(rpc::CheckChallengeSize(request.entries_size()));
  ASSIGN_OR_RETURN(const auto* const list, catalog.Find(word_files::kEnglish, ""));
  const words::Dictionary& english = list->dictionary;
  const auto is_unknown = [&](absl::string_view text) {
    const absl::StatusOr<words::Word> word = english.alphabet().ReadLetters(text);
    return word.ok() && word->size() > 1 && !english.Find(*word);
  };
  int foreign = 0;
  for (const v1::Entry& entry : request.entries()) {
    RETURN_IF_ERROR(rpc::CheckEntrySize(entry));
    const std::vector<absl::string_view> parts =
        absl::StrSplit(entry.spelling(), absl::ByAnyChar(" -"));
    const bool doubtful = std::ranges::any_of(parts, is_unknown);
    if (doubtful) response.add_doubtful(entry.spelling());
    if (doubtful || !base::IsAscii(entry.spelling())) ++foreign;
  }
  if (foreign >= 3 && 2 * foreign > request.entries_size()) response.clear_doubtful();
  return absl::OkStatus();
}

}  // namespace hangman::host
