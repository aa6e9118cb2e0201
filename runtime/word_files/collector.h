#pragma once

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/entry.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

absl::Status CheckLocale(const std::string& locale);

// Gathers the entries that a layout finds, and makes a WordFile of them.
class Collector {
 public:
  // `options` must outlive this.
  explicit Collector(const ReadingOptions& options);

  const ReadingOptions& options() const { return options_; }
  // Past the limit of words, so there is no point in reading on.
  bool full() const { return list_.words.size() + list_.skipped > words::kMaxWords; }

  void Reserve(size_t entries);

  // Takes `entry` and returns true if it is all a-z: by far the commonest, and in its final form.
  bool AddIfPlain(absl::string_view entry);
  void Add(absl::string_view entry);
  void Skip(absl::string_view entry);
  void Note(std::string sentence);

  // With `layout_guessed`, more entries skipped than taken means that the guess was wrong.
  absl::StatusOr<WordFile> Finish(bool layout_guessed) &&;

 private:
  absl::Status CheckEntries(bool layout_guessed) const;
  void MergeSigmas();
  void SortAndMerge();

  const ReadingOptions& options_;
  EntryRules rules_;
  bool spelled_;
  WordFile list_;
  int64_t skipped_pieces_ = 0;  // One skipped line may hold most of the words.
  bool beyond_ascii_ = false;
  int64_t turkish_entries_ = 0;
  std::string capital_i_example_;
  int64_t loose_accent_entries_ = 0;
  std::string loose_accent_example_;
};

// Counts `entry` as skipped, and keeps the first few.
void RecordSkipped(absl::string_view entry, WordFile& list);

}  // namespace hangman::word_files
