#include "runtime/system/secrets.h"

#include <openssl/crypto.h>
#include <openssl/pem.h>

#include <algorithm>
#include <fstream>
#include <memory>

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

absl::Status KeyPair::Check() const {
  const auto open = [](const std::string& pem) {
    return std::unique_ptr<BIO, int (*)(BIO*)>(
        BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  };
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  const std::unique_ptr<X509, void (*)(X509*)> chain(
      PEM_read_bio_X509(open(certificate).get(), nullptr, no_passphrase, nullptr), X509_free);
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> secret(
      PEM_read_bio_PrivateKey(open(key).get(), nullptr, no_passphrase, nullptr), EVP_PKEY_free);
  if (chain && secret && X509_check_private_key(chain.get(), secret.get()) == 1) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError("TLS needs a certificate and its key, without a passphrase");
}

bool BearsToken(absl::string_view authorization, absl::string_view token) {
  constexpr absl::string_view kScheme = "Bearer ";
  return absl::StartsWithIgnoreCase(authorization, kScheme) &&
         authorization.size() == kScheme.size() + token.size() &&
         CRYPTO_memcmp(authorization.substr(kScheme.size()).data(), token.data(), token.size()) ==
             0;
}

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
