#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/words/dictionary.h"

namespace hangman {

using Words = std::vector<std::string>;

// The example that the manual uses.
inline constexpr const char* kExampleWords = "ally beta cool deal else flew good hope ibex";

words::Dictionary DictionaryOf(const Words& words);
words::Dictionary DictionaryOf(const char* spaced_words);
words::Dictionary Weighted(const std::map<std::string, double>& weights);

// The words of a file, all of them or those of one length in bytes.
Words WordsIn(const std::string& file, size_t length = 0);

// The path of one of the bundled lists.
std::string BundledList(const std::string& name);

Words Spell(const words::Dictionary& dictionary, const words::WordTable& table,
            const words::WordSet& words);

}  // namespace hangman
