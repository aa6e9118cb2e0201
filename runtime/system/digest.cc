#include "runtime/system/digest.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <zlib.h>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"

namespace hangman::system {

Digest::Digest() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  // EVP_sha256() would look the algorithm up under a lock each time.
  static const EVP_MD* const sha256 = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  EVP_DigestInit(context_.get(), sha256);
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

uint32_t Checksum(absl::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string Commitment(absl::string_view salt, absl::string_view word) {
  return Sha256(absl::StrCat(salt, ":", word));
}

}  // namespace hangman::system
