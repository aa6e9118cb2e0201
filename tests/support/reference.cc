#include "tests/support/reference.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace hangman::reference {
namespace {

char MostCounted(std::map<char, int> counts, const std::string& guessed) {
  char best = 0;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (guessed.find(letter) != std::string::npos) continue;
    if (best == 0 || counts[letter] > counts[best]) best = letter;
  }
  return best;
}

int Minimax(const Words& candidates, std::map<Words, int>& known) {
  if (candidates.size() == 1) return 0;
  if (known.contains(candidates)) return known[candidates];
  const std::string blank(candidates.front().size(), '-');
  std::set<char> letters;
  for (const std::string& word : candidates) letters.insert(word.begin(), word.end());
  int least = 26;
  for (const char letter : letters) {
    const std::map<std::string, Words> families = Families(candidates, blank, letter);
    if (families.size() == 1) continue;
    int most = 0;
    for (const auto& [pattern, family] : families) {
      most = std::max(most, (pattern == blank ? 1 : 0) + Minimax(family, known));
    }
    least = std::min(least, most);
  }
  return known[candidates] = least;
}

}  // namespace

std::string Reveal(const std::string& word, std::string pattern, char letter) {
  for (size_t place = 0; place < word.size(); ++place) {
    if (word[place] == letter) pattern[place] = letter;
  }
  return pattern;
}

Words Candidates(const Words& words, const std::string& pattern, const std::string& guessed) {
  Words candidates;
  for (const std::string& word : words) {
    std::string shown(word.size(), '-');
    for (const char letter : guessed) shown = Reveal(word, shown, letter);
    if (shown == pattern) candidates.push_back(word);
  }
  return candidates;
}

std::map<std::string, Words> Families(const Words& candidates, const std::string& pattern,
                                      char letter) {
  std::map<std::string, Words> families;
  for (const std::string& word : candidates)
    families[Reveal(word, pattern, letter)].push_back(word);
  return families;
}

std::string EvilMove(Words& candidates, const std::string& pattern, char letter) {
  std::map<std::string, Words> families = Families(candidates, pattern, letter);
  auto largest = families.begin();
  for (auto family = families.begin(); family != families.end(); ++family) {
    if (family->second.size() > largest->second.size()) largest = family;
  }
  candidates = std::move(largest->second);
  return largest->first;
}

char Frequency(const Words& candidates, const std::string& guessed) {
  std::map<char, int> counts;
  for (const std::string& word : candidates) {
    for (const char letter : word) ++counts[letter];
  }
  return MostCounted(counts, guessed);
}

char Coverage(const Words& candidates, const std::string& guessed) {
  std::map<char, int> counts;
  for (const std::string& word : candidates) {
    for (const char letter : std::set<char>(word.begin(), word.end())) ++counts[letter];
  }
  return MostCounted(counts, guessed);
}

int ForcedMisses(const Words& candidates) {
  std::map<Words, int> known;
  return Minimax(candidates, known);
}

double LeastLoss(const Words& candidates, const std::map<std::string, double>& weights,
                 int misses_left) {
  std::map<std::pair<Words, int>, double> known;
  const std::function<double(const Words&, int)> lost = [&](const Words& words, int left) {
    if (const auto found = known.find({words, left}); found != known.end()) return found->second;
    double least = 0;
    for (const std::string& word : words) least += weights.at(word);
    if (left == 0) return least;
    if (words.size() == 1) return 0.0;
    const std::string blank(words.front().size(), '-');
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      const std::map<std::string, Words> families = Families(words, blank, letter);
      if (families.size() == 1) continue;
      double sum = 0;
      for (const auto& [pattern, family] : families)
        sum += lost(family, pattern == blank ? left - 1 : left);
      least = std::min(least, sum);
    }
    return known[{words, left}] = least;
  };
  return lost(candidates, misses_left);
}

}  // namespace hangman::reference
