#pragma once

#include <span>
#include <string>

#include "hangman/v1/common.pb.h"
#include "runtime/word_files/word_file.h"

namespace hangman::reports {

// How a word file was read. `entries` are its words as they are written.
void PrintReading(const word_files::WordFile& list, std::span<const std::string> entries,
                  const v1::DictionaryInfo& info);
void PrintReadingJson(const word_files::WordFile& list, std::span<const std::string> entries,
                      const v1::DictionaryInfo& info);

// A line of JSON for each.
void PrintEntries(const words::WordList& list);

}  // namespace hangman::reports
