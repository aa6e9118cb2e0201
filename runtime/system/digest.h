#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "absl/strings/string_view.h"

struct evp_md_ctx_st;  // NOLINT(readability-identifier-naming)

namespace hangman::system {

// The SHA-256 of bytes that come in pieces.
class Digest {
 public:
  Digest();

  void Add(absl::string_view bytes);
  // In lower-case hex.
  std::string Finish() &&;

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

std::string Sha256(absl::string_view bytes);

// A CRC-32, which notices accidents but not forgeries.
uint32_t Checksum(absl::string_view bytes);

// What binds a chooser to `word` without telling it.
std::string Commitment(absl::string_view salt, absl::string_view word);

}  // namespace hangman::system
