#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/entry.h"
#include "runtime/word_files/size_limits.h"
#include "runtime/word_files/word_file.h"

namespace hangman::word_files {

absl::Status CheckLocale(const std::string& locale);

// What a file says of an entry. The texts are valid UTF-8.
struct Details {
  std::optional<double> weight;
  absl::string_view clue;
  absl::string_view category;
};

// Gathers the entries that a layout finds, and makes a WordFile of them.
class Collector {
 public:
  // `options` and `preview` must outlive this.
  Collector(const ReadingOptions& options, Preview& preview);

  const ReadingOptions& options() const { return options_; }
  Preview& preview() { return preview_; }
  // Past the limits, so there is no point in reading on.
  bool full() const {
    return list_.words.size() + list_.skipped > words::kMaxWords || text_bytes_ > kMaxWordListBytes;
  }

  void Reserve(size_t entries);

  // The category of the entries that follow, unless they have their own. Empty for none.
  void SetCategory(absl::string_view category);

  // Takes `entry` and returns true if it is all a-z: by far the commonest, and in its final form.
  bool AddIfPlain(absl::string_view entry);
  void Add(absl::string_view entry, const Details& details = {});
  void Skip(absl::string_view entry);
  void Note(std::string sentence);

  // With `layout_guessed`, more entries skipped than taken means that the guess was wrong.
  absl::StatusOr<WordFile> Finish(bool layout_guessed) &&;

 private:
  void Describe(absl::string_view written, const Details& details);
  absl::Status CheckEntries(bool layout_guessed) const;
  void MergeSigmas();

  const ReadingOptions& options_;
  Preview& preview_;
  EntryRules rules_;
  bool spelled_;
  WordFile list_;  // Until Finish, its weights and texts stop at the last word that has one.
  std::string category_;
  uint64_t text_bytes_ = 0;
  int64_t skipped_pieces_ = 0;  // One skipped line may hold most of the words.
  bool beyond_ascii_ = false;
  int64_t turkish_entries_ = 0;
  std::string capital_i_example_;
  int64_t loose_accent_entries_ = 0;
  std::string loose_accent_example_;
};

// Counts `entry` as skipped, and keeps the first few.
void RecordSkipped(absl::string_view entry, const ReadingOptions& options, WordFile& list);

}  // namespace hangman::word_files
