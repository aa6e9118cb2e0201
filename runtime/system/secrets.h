// Flags name the files that hold secrets, since a command line is visible to every user. No error
// from these repeats what a file holds.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace hangman::system {

// What a client needs to call a protected service.
struct Credentials {
  std::string authorities;  // In PEM. With them, the channel speaks TLS.
  std::string token;        // Sent with every call.
};

// What a server needs to speak TLS, in PEM.
struct KeyPair {
  bool empty() const { return certificate.empty() && key.empty(); }
  // With a bad pair a library just fails to listen, which looks the same as a port that is in use.
  absl::Status Check() const;

  std::string certificate;
  std::string key;
};

// Whether the value of an Authorization header is "Bearer" and `token`. The time that it takes
// tells nothing of the token.
bool BearsToken(absl::string_view authorization, absl::string_view token);

// Each takes a path, and returns the text without the white space around it.
absl::StatusOr<std::string> ReadSecret(absl::string_view file);
absl::StatusOr<std::string> ReadToken(absl::string_view file);
absl::StatusOr<std::string> ReadPem(absl::string_view file);

}  // namespace hangman::system
