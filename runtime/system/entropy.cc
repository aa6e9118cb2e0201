#include "runtime/system/entropy.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "absl/strings/str_format.h"

namespace hangman::system {

uint64_t SecretSeed() {
  uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0) {
    std::perror("getentropy");
    std::abort();  // Otherwise the games could be predicted.
  }
  return seed;
}

std::string SecretId() { return absl::StrFormat("%016x%016x", SecretSeed(), SecretSeed()); }

}  // namespace hangman::system
