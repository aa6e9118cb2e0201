#include "runtime/system/secrets.h"

#include <algorithm>
#include <fstream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/descriptor.h"

namespace hangman::system {
namespace {

constexpr size_t kLargestSecretFile = 1 << 20;  // Room for a whole bundle of authorities.
constexpr size_t kLongestToken = 1000;

}  // namespace

absl::StatusOr<std::string> ReadSecret(absl::string_view file) {
  std::ifstream stream{std::string(file), std::ios::binary};
  std::string text(kLargestSecretFile, '\0');
  text.resize(stream.read(text.data(), std::ssize(text)).gcount());
  if (text.size() == kLargestSecretFile) {
    return absl::InvalidArgumentError(base::Quote(file) + " is larger than 1 MB");
  }
  if (!stream.eof()) return SystemError("cannot read " + base::Quote(file));
  absl::StripAsciiWhitespace(&text);
  if (text.empty()) return absl::InvalidArgumentError(base::Quote(file) + " is empty");
  return text;
}

absl::StatusOr<std::string> ReadToken(absl::string_view file) {
  ASSIGN_OR_RETURN(std::string token, ReadSecret(file));
  if (token.size() <= kLongestToken && std::ranges::all_of(token, absl::ascii_isgraph))
    return token;
  return absl::InvalidArgumentError(absl::StrCat(base::Quote(file),
                                                 " must hold one token of up to ", kLongestToken,
                                                 " ASCII characters, with no space"));
}

absl::StatusOr<std::string> ReadPem(absl::string_view file) {
  ASSIGN_OR_RETURN(const std::string text, ReadSecret(file));
  if (absl::StrContains(text, "-----BEGIN ")) return text + "\n";
  return absl::InvalidArgumentError(base::Quote(file) + " is not in the PEM format");
}

}  // namespace hangman::system
