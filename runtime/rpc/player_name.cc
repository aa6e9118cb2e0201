#include "runtime/rpc/player_name.h"

#include <unicode/uchar.h>

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/base/error.h"
#include "runtime/rpc/challenges.h"

namespace hangman::rpc {
namespace {

// Unicode counts the empty braille cell and the empty note head as symbols.
bool LooksLikeSpace(char32_t character) {
  return u_charType(static_cast<UChar32>(character)) == U_SPACE_SEPARATOR ||
         character == U'\u2800' || character == U'\U0001D159';
}

bool IsInvisible(char32_t character) {
  return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) !=
         0;
}

bool StandsOnItsOwn(char32_t character) {
  return (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_P_MASK | U_GC_S_MASK)) != 0;
}

std::string WithPlainSpaces(std::u32string characters) {
  std::ranges::replace_if(characters, LooksLikeSpace, U' ');
  return absl::StrJoin(absl::StrSplit(base::Encode(characters), ' ', absl::SkipEmpty()), " ");
}

}  // namespace

absl::StatusOr<std::string> ReadPlayerName(const std::string& typed) {
  if (typed.size() <= size_t{8} * kLongestPlayerName) {
    std::u32string characters = base::Decode(typed);
    // Some scripts are typed with these two joiners, which count as control codes.
    std::erase_if(characters, [](char32_t character) {
      return character == U'\u200C' || character == U'\u200D';
    });
    std::string name = WithPlainSpaces(characters);
    if (std::ranges::any_of(NameKey(name), StandsOnItsOwn) &&
        base::Fold(name).size() <= kLongestPlayerName && base::Printable(name) == name)
      return name;
  }
  return base::Error(base::Reason::kBadName,
                     absl::StrCat("a name has 1 to ", kLongestPlayerName,
                                  " characters that can be seen, and no control codes"),
                     {{"most", kLongestPlayerName}});
}

base::Folded NameKey(absl::string_view name) {
  std::u32string characters = base::Decode(name);
  std::erase_if(characters, IsInvisible);
  return base::Fold(WithPlainSpaces(characters));
}

}  // namespace hangman::rpc
