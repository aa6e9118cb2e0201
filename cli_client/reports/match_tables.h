// The parts of a match's report that its text and its page share.
#pragma once

#include <string>
#include <vector>

#include "cli_client/referee/match_result.h"
#include "cli_client/referee/ranking.h"

namespace hangman::reports {

// Cells of plain text. The first `name_columns` hold names, and the others figures.
struct TextTable {
  std::vector<std::string> headings;
  size_t name_columns = 1;
  std::vector<std::vector<std::string>> rows;
  std::string note;  // Goes under it.
};

// Such as: Dictionary "common", 6 misses, seed 1.
std::string SettingsOf(const referee::MatchResult& result);

TextTable StandingsTable(const referee::Ranking& ranking);

// These two may have no rows.
TextTable ComparisonsTable(const referee::MatchResult& result);
TextTable WorstMovesTable(const referee::PairingTally& pairing);

// Its hardest words, its times, and whatever went wrong, a line each.
std::vector<std::string> NotesOn(const referee::PairingTally& pairing);

}  // namespace hangman::reports
