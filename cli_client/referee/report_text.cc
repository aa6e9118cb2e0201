#include "cli_client/referee/report.h"

#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/views/table.h"
#include "cli_client/views/terminal.h"
#include "engine/text.h"

namespace hangman {
namespace {

std::string MeanMissesText(const Tally& tally) {
  const std::optional<double> mean = tally.mean_misses();
  return mean ? absl::StrFormat("%.2f", *mean) : "-";
}

Json MeanMissesJson(const Tally& tally) {
  const std::optional<double> mean = tally.mean_misses();
  return mean ? Json(*mean) : Json();
}

void PrintPairing(const PairingTally& pairing) {
  Say();
  Say(absl::StrCat(pairing.chooser, " against ", pairing.guesser));
  Table table({{"Length"}, {"Games"}, {"Guesser wins"}, {"Win rate"}, {"Mean misses"}});
  const auto add_row = [&](const std::string& length, const Tally& tally) {
    table.AddRow({length, Grouped(tally.games), Grouped(tally.guesser_wins),
                  Percent(tally.guesser_wins, tally.games), MeanMissesText(tally)});
  };
  for (const auto& [length, tally] : pairing.by_length) add_row(absl::StrCat(length), tally);
  if (pairing.by_length.size() > 1) add_row("all", pairing.total);
  table.Print();
  if (pairing.total.limited_moves > 0) {
    Say(absl::StrCat("A search hit its limit in ", Counted(pairing.total.limited_moves, "move"),
                     ", so a rerun may differ."));
  }
  if (const std::optional<GameResult>& game = pairing.first_forfeit) {
    Say(absl::StrCat(Counted(pairing.total.forfeits, "forfeit"), ". The first, by the ",
                     game->loser == Side::kChooser ? "chooser" : "guesser", " at ", game->pattern,
                     " after ", Quote(game->guessed), ": ", game->reason, "."));
  }
}

}  // namespace

void PrintTables(const MatchReport& report) {
  Say(absl::StrCat("Dictionary ", Quote(report.dictionary), ", ",
                   Counted(report.misses, "miss", "misses"), ", seed ", report.seed));
  for (const PairingTally& pairing : report.pairings) PrintPairing(pairing);
}

void PrintJson(const MatchReport& report) {
  Json json = {{"seed", report.seed},
               {"dictionary", report.dictionary},
               {"fingerprint", report.fingerprint},
               {"misses", report.misses},
               {"pairings", Json::array()}};
  for (const PairingTally& pairing : report.pairings) {
    Json by_length = Json::array();
    for (const auto& [length, tally] : pairing.by_length) {
      by_length.push_back({{"length", length},
                           {"games", tally.games},
                           {"guesser_wins", tally.guesser_wins},
                           {"mean_misses", MeanMissesJson(tally)}});
    }
    json["pairings"].push_back({{"chooser", pairing.chooser},
                                {"guesser", pairing.guesser},
                                {"games", pairing.total.games},
                                {"guesser_wins", pairing.total.guesser_wins},
                                {"chooser_wins", pairing.total.chooser_wins},
                                {"forfeits", pairing.total.forfeits},
                                {"mean_misses", MeanMissesJson(pairing.total)},
                                {"limited_moves", pairing.total.limited_moves},
                                {"by_length", by_length}});
  }
  SayJson(json);
}

}  // namespace hangman
