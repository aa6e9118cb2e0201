#pragma once

#include <map>
#include <vector>

#include "cli_client/terminal/progress.h"
#include "cli_client/terminal/table.h"
#include "hangman/v1/guesser.pb.h"
#include "runtime/system/json.h"

namespace hangman::reports {

// Prints forced misses in order of length, each as soon as those before it are in.
class SolveReport {
 public:
  SolveReport(const v1::SolveRequest& request, bool json);

  void Take(const v1::SolveResponse& solved);
  void Finish();
  bool all_proven() const { return all_proven_; }

 private:
  void Print(const v1::SolveResponse& solved);

  std::vector<int> lengths_;
  bool json_;
  std::map<int, v1::SolveResponse> solved_;
  size_t shown_ = 0;
  bool all_proven_ = true;
  system::Json rows_ = system::Json::array();
  terminal::Table table_{
      {{"Length"}, {"    Words"}, {"Forced misses"}, {"Best letter"}, {"Proven"}}};
  terminal::Progress progress_;
};

}  // namespace hangman::reports
