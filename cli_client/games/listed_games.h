// Games that go once through a list of words.
#pragma once

#include <string>
#include <vector>

#include "cli_client/games/play_session.h"
#include "cli_client/games/spelling_list.h"

namespace hangman::games {

// In a shuffled order. `dictionary` has all their letters.
absl::Status PlayGivenWords(PlaySession& session, const v1::DictionaryRef& dictionary,
                            std::vector<GivenWord> words, absl::string_view label);

// The words that `stats` lists as missed, as far as `dictionary` has their letters.
absl::Status PlayMissedWords(PlaySession& session, const v1::DictionaryRef& dictionary);

// From where that player left off. `secret` is empty for a name on trust.
absl::Status PlayChallenge(PlaySession& session, const std::string& code, const std::string& name,
                           const std::string& secret);

}  // namespace hangman::games
