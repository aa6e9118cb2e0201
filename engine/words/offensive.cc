#include "engine/words/offensive.h"

#include <algorithm>
#include <array>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"
#include "engine/words/phrase.h"

namespace hangman::words {
namespace {

// These lists are model-labelled. They leave out words whose usual sense is harmless, such as
// "cracker" and "frog". Each word stands between spaces, and also stands for its plural in -s or
// -es.
constexpr absl::string_view kOffensiveWords =
    " abo arsehole asshole battyboy beaner blackamoor blowjob bohunk boong bulldyke chinaman"
    " chinamen chink chinkie chinky cocks cocksucker coloreds coloureds coolie cooly coon"
    " coonass cum cumming cunt dago darkey darkie darky dickhead dicks dyke dykey dykier dykiest"
    " fag fagot gippo golliwog golliwogg gollywog gook goy goyim gringa gringo gyp gypped"
    " gypping gyppo halfbreed halfcaste handjob homo honkey honkie honky hottentot injun jap"
    " jewboy jewed jewing jigaboo jism jizz kaffir kafir kike kraut lesbo lez lezes lezz lezza"
    " lezzie lezzy mongoloid mulatta mulatto negress negro negroid nigga niggah niggaz nignog"
    " octoroon ofay paki papist picaninnie picaninny piccaninnie piccaninny pickaninnie"
    " pickaninny pikey piss pissed pisser pissing pissy polack pooftah poofter poofy pussie"
    " pussy quadroon raghead redskin retard retardate retarded sambo schvartze sheenie sheeny"
    " shemale shiksa shikse spastic spaz spazz spazzed spazzing spic spik squaw squawman"
    " squawmen tits tittie titty towelhead trannie tranny twat wank wanked wanker wanking"
    " wetback whitey wigger wog wop yid zipperhead ";
// Hardly a harmless word begins with one of the first, or holds one of the second.
constexpr std::array<absl::string_view, 7> kOffensiveStarts = {"bitch", "fagg",  "nigger", "shit",
                                                               "slut",  "whore", "whoring"};
constexpr std::array<absl::string_view, 7> kOffensiveParts = {
    "apeshit", "bullshit", "chickenshit", "dipshit", "fuck", "gobshit", "horseshit"};

bool IsOffensiveWord(absl::string_view word) {
  const auto listed = [](absl::string_view stem) {
    return absl::StrContains(kOffensiveWords, absl::StrCat(" ", stem, " "));
  };
  // The plural in -es is only that of a word that needs it: "spices" is harmless.
  const bool takes_es =
      absl::EndsWith(word, "oes") || absl::EndsWith(word, "ches") || absl::EndsWith(word, "sses");
  return listed(word) || listed(absl::StripSuffix(word, "s")) ||
         (takes_es && listed(absl::StripSuffix(word, "es"))) ||
         std::ranges::any_of(
             kOffensiveStarts,
             [&](absl::string_view start) { return absl::StartsWith(word, start); }) ||
         std::ranges::any_of(kOffensiveParts,
                             [&](absl::string_view part) { return absl::StrContains(word, part); });
}

}  // namespace

bool IsOffensive(absl::string_view text) {
  const std::string lower = absl::AsciiStrToLower(text);
  const std::vector<absl::string_view> parts = absl::StrSplit(lower, absl::ByAnyChar(" -'"));
  return std::ranges::any_of(parts, IsOffensiveWord) ||
         (parts.size() > 1 && IsOffensiveWord(WithoutSeparators(lower)));
}

std::string Masked(absl::string_view text) {
  std::vector<std::string> parts = absl::StrSplit(text, ' ');
  for (std::string& part : parts) {
    if (!IsOffensive(part)) continue;
    std::u32string characters = base::Decode(part);
    std::fill(characters.begin() + 1, characters.end(), U'*');
    part = base::Encode(characters);
  }
  return absl::StrJoin(parts, " ");
}

}  // namespace hangman::words
