#pragma once

#include <filesystem>
#include <string>

namespace hangman {

// A temporary folder, removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string Path(const std::string& name) const { return folder_ / name; }

  // Returns the file's path.
  std::string Write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path folder_;
};

std::string ReadFile(const std::string& path);

}  // namespace hangman
