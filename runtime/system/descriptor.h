#pragma once

#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hangman::system {

// Owns a file descriptor.
class Descriptor {
 public:
  // Takes what a system call returned, even -1.
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  bool open() const { return number_ >= 0; }
  int number() const { return number_; }

  // False, with errno set, unless all of it was written.
  bool Write(absl::string_view bytes) const;

 private:
  int number_;
};

// Never replaces a file, and leaves none behind if it fails.
absl::Status WriteNewFile(const std::string& path, absl::string_view bytes);
// Fails if that could not create `path`: for finding out before long work.
absl::Status CheckNewFile(const std::string& path);

// Writes a report. A file that exists is replaced only if it is empty or begins with `opening`, as
// an earlier report of that kind does.
absl::Status WriteReport(const std::string& path, absl::string_view opening,
                         absl::string_view bytes);

// Fails if that would.
absl::Status CheckReport(const std::string& path, absl::string_view opening);

// "<what>: <the text for errno>".
absl::Status SystemError(absl::string_view what);

}  // namespace hangman::system
