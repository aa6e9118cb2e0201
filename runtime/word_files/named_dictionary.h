#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/spelling/lazy_word_model.h"
#include "engine/words/dictionary.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

struct NamedDictionary {
  std::string name;      // Printable.
  std::string category;  // If it is only that part of the list that has the name.
  std::string fingerprint;
  std::string weights_fingerprint;  // Empty if the list has no weights.
  words::Dictionary dictionary;
  std::shared_ptr<const spelling::LazyWordModel> model;
  std::vector<std::string> warnings;  // What the reader skipped, or decided by itself.
};

std::vector<std::string> WarningsAbout(const WordFile& list, absl::string_view name);

absl::StatusOr<std::shared_ptr<const NamedDictionary>> MakeDictionary(absl::string_view name,
                                                                      const WordFile& list);
// `category` is one of the categories of `whole`. It keeps the whole alphabet, so that it can take
// any position of a game on `whole`.
std::shared_ptr<const NamedDictionary> MakeCategory(const NamedDictionary& whole,
                                                    const std::string& category);
absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadDictionary(
    absl::string_view name, const std::filesystem::path& file, const ReadingOptions& reading = {});

}  // namespace hangman::word_files
