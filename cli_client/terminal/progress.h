#pragma once

#include <cstdint>

#include "absl/strings/string_view.h"
#include "absl/time/time.h"

namespace hangman::terminal {

// A bar that redraws on standard error, if that is a terminal. It is gone once destroyed.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Clear(); }

  // Cheap enough to call for every game: it draws a few times a second at most.
  void Show(int64_t done, int64_t total, absl::string_view label);

  // For news that may be the last for a while.
  void ShowNow(int64_t done, int64_t total, absl::string_view label);

  // Makes room for other output.
  void Clear();

 private:
  bool enabled_;
  bool drawn_ = false;
  absl::Time next_draw_;
};

}  // namespace hangman::terminal
