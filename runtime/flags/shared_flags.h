// Flags that mean the same in the client and in the services.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/search/resources/limits.h"
#include "runtime/flags/command_line.h"
#include "runtime/system/secrets.h"
#include "runtime/word_files/word_file.h"

namespace hangman::flags {

// The default of --search-memory: a quarter of what is usable, but 512 MB if that is at most half.
int64_t UsualSearchMemory(int64_t usable);

// --solution, --search-memory and --search-work.
void AddSearchFlags(Command& command, search::SearchLimits& limits,
                    std::vector<std::string>& solutions);

// --encoding, --layout, --locale and --fold-accents.
void AddReadingFlags(Command& command, word_files::ReadingOptions& reading);

// --tls-ca and --token-file.
void AddCredentialFlags(Command& command, system::Credentials& credentials);

}  // namespace hangman::flags
