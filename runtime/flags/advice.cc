#include "runtime/flags/advice.h"

#include <array>
#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/error.h"

namespace hangman::flags {
namespace {

using base::Reason;

// "{NAME}" stands for that value of the error.
constexpr auto kAdvice = std::to_array<std::pair<Reason, absl::string_view>>({
    {Reason::kNoSolution,
     "; make one with \"hangman solve --against nash --misses {misses} --dictionary LIST --save "
     "FILE\", and give it with --solution"},
    {Reason::kBadSolutionFile, "; make one with \"hangman solve --save\""},
    {Reason::kDictionaryGone, "; give the same list with --dictionary"},
    {Reason::kNoAlphabet,
     "; try --fold-accents, or give --dictionary a general list of that language"},
    {Reason::kNameClaimed,
     "; give the right --secret, play under another name, or ask the teacher to release this one"},
    {Reason::kBadToken, "; give its token with --token-file or --token-for"},
    {Reason::kTooManyOpenGames, ", or raise the service's --max-open-games"},
    {Reason::kTooManyFinishedGames, ", or raise the service's --max-finished-games"},
    {Reason::kTooManyChallenges, ", or raise the service's --max-challenges"},
    {Reason::kOutOfMemory, ", or lower --search-memory"},
    {Reason::kNoChooser, "; start it with --chooser HOST:PORT"},
    {Reason::kNothingListens, " and its --listen"},
    {Reason::kTlsFailed,
     "; --tls-ca must hold its certificate or that one's authority, and must be left out if it has "
     "no --tls-cert"},
    {Reason::kHungUp, "; if it is running and speaks TLS, give --tls-ca"},
    {Reason::kStoreEvicts, ", or give --store-may-evict"},
    {Reason::kStoreUntrusted, ", or give --store-tls-ca"},
    {Reason::kStoreWithoutTls, "; leave out --store-tls-ca"},
    {Reason::kLearnerExists, "; to put the backup's table in its place, add --replace-learner"},
});

}  // namespace

absl::Status WithAdvice(const absl::Status& status) {
  for (const auto& [reason, text] : kAdvice) {
    if (!base::HasReason(status, reason)) continue;
    std::string advice(text);
    for (const auto& [name, value] : base::ErrorDetails::Of(status).values)
      absl::StrReplaceAll({{absl::StrCat("{", name, "}"), value}}, &advice);
    if (absl::StrContains(status.message(), advice)) break;
    return base::Reworded(status, absl::StrCat(status.message(), advice));
  }
  return status;
}

}  // namespace hangman::flags
