#include "cli_client/referee/match_result.h"

namespace hangman::referee {

std::vector<std::span<const PairingTally>> MatchResult::Rows() const {
  std::vector<std::span<const PairingTally>> rows;
  for (size_t first = 0; first < pairings.size(); first += guessers) {
    rows.push_back(std::span(pairings).subspan(first, guessers));
  }
  return rows;
}

std::vector<Comparison> MatchResult::Comparisons() const {
  std::vector<Comparison> comparisons;
  for (const std::span<const PairingTally> row : Rows()) {
    for (size_t i = 0; i < row.size(); ++i) {
      for (const PairingTally& second : row.subspan(i + 1)) {
        const Comparison comparison = Comparison::Of(row[i], second);
        if (comparison.games > 0) comparisons.push_back(comparison);
      }
    }
  }
  return comparisons;
}

}  // namespace hangman::referee
