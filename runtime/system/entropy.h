// The system's randomness, for what nobody may guess.
#pragma once

#include <cstdint>
#include <string>

namespace hangman::system {

uint64_t SecretSeed();

// For a run that was given no seed. It is easy to type again, and every JSON reader keeps it exact.
inline uint64_t ShortSeed() { return SecretSeed() % 1'000'000'000; }

// 128 bits as 32 hex digits.
std::string SecretId();

}  // namespace hangman::system
