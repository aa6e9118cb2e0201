#include "runtime/system/digest.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"

namespace hangman::system {

Digest::Digest() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  EVP_DigestInit(context_.get(), EVP_sha256());
}

void Digest::Add(absl::string_view bytes) {
  EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size());
}

std::string Digest::Finish() && {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  EVP_DigestFinal(context_.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr);
  return absl::BytesToHexString(digest);
}

std::string Sha256(absl::string_view bytes) {
  Digest digest;
  digest.Add(bytes);
  return std::move(digest).Finish();
}

std::string Commitment(absl::string_view salt, absl::string_view word) {
  return Sha256(absl::StrCat(salt, ":", word));
}

}  // namespace hangman::system
