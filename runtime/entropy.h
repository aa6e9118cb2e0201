// The system's randomness, for what nobody may guess.
#pragma once

#include <cstdint>
#include <string>

namespace hangman {

uint64_t SecretSeed();

// 128 bits as 32 hex digits.
std::string SecretId();

}  // namespace hangman
