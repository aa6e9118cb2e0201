#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "cli_client/terminal/progress.h"
#include "cli_client/terminal/table.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/system/json.h"

namespace hangman::reports {

// Prints solved lengths in order, each as soon as those before it are in.
class SolveReport {
 public:
  SolveReport(const v1::SolveRequest& request, bool json);

  void Take(const v1::SolveResponse& solved);
  // Also warns of anything that is not proven, and says which flags would help.
  void Finish();

 private:
  void Print(const v1::SolveResponse& solved);

  std::vector<int> lengths_;
  v1::Opponent against_;
  bool json_;
  std::map<int, v1::SolveResponse> solved_;
  v1::Equilibrium picks_so_far_;
  size_t shown_ = 0;
  bool forced_are_proven_ = true;
  std::set<int> limits_;
  system::Json rows_ = system::Json::array();
  terminal::Table table_;
  terminal::Progress progress_;
};

}  // namespace hangman::reports
