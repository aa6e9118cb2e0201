#pragma once

#include <exception>
#include <thread>
#include <vector>

namespace hangman::base {

// Runs a copy of `work(stop_token, number)` on each of `most` threads, or on as many as the system
// has room for, which may be none. An exception that leaves `work` ends the process.
template <typename Work>
std::vector<std::jthread> StartThreads(int most, const Work& work) {
  std::vector<std::jthread> threads;
  try {
    for (int number = 0; number < most; ++number) threads.emplace_back(work, number);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the others do the work.
  }
  return threads;
}

}  // namespace hangman::base
