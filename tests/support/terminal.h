#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace hangman {

// A program on a pseudo-terminal of 80 by 24. It is killed if it is still running when this ends.
class Terminal {
 public:
  explicit Terminal(Launch launch);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  void Type(const std::string& keys) const;
  void Resize(int columns, int rows) const;

  // Reads on until `text` has come, after whatever the last call waited for.
  void Expect(const std::string& text);

  // Reads on until a whole screen holds `text`, and returns its lines without control codes.
  std::vector<std::string> ExpectScreen(const std::string& text);

  // Returns the exit status, or 128 plus the signal.
  int Wait();

  // All that has been read, control codes included.
  const std::string& output() const { return output_; }

  // Whether it echoes, reads by lines, and shows its ordinary screen.
  bool IsRestored() const;

 private:
  void Read();

  int master_ = -1;
  int slave_ = -1;  // Answer open, so that its modes can be read after the program has ended.
  pid_t pid_ = 0;
  std::optional<int> status_;
  std::string output_;
  size_t seen_ = 0;
};

}  // namespace hangman
