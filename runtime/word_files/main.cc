// The build's tool that makes the image of a bundled list: make-list-image NAME FILE.
#include <fstream>
#include <iostream>
#include <string>

#include "engine/base/status_macros.h"
#include "runtime/system/descriptor.h"
#include "runtime/word_files/bundled.h"
#include "runtime/word_files/list_image.h"

namespace hangman::word_files {
namespace {

absl::Status WriteImage(const std::string& name, const std::string& path) {
  ASSIGN_OR_RETURN(const WordFile words, ReadBundled(name));
  ASSIGN_OR_RETURN(const auto list, MakeDictionary(name, words));
  // A running program may have the old file mapped, so that one must not be written over.
  std::filesystem::remove(path);
  std::ofstream file(path, std::ios::binary);
  file << MakeImage(*list) << std::flush;
  return file ? absl::OkStatus() : system::SystemError("cannot write " + path);
}

}  // namespace
}  // namespace hangman::word_files

int main(int argc, char** argv) {
  const absl::Status status = argc == 3 ? hangman::word_files::WriteImage(argv[1], argv[2])
                                        : absl::InvalidArgumentError("usage: NAME FILE");
  if (!status.ok()) std::cerr << "make-list-image: " << status.message() << "\n";
  return status.ok() ? 0 : 1;
}
