// A game's or a challenge's record, to and from the bytes in the store.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "runtime/system/digest.h"

namespace hangman::chooser_service {

inline constexpr int kRecordVersion = 3;

// Also sets the version of `record`, and clears its old checksum.
template <typename Record>
std::string BytesOf(absl::string_view id, Record& record) {
  record.set_version(kRecordVersion);
  record.clear_checksum();
  const std::string bytes = record.SerializeAsString();
  Record ending;
  ending.set_checksum(system::Checksum(absl::StrCat(id, bytes)));
  return bytes + ending.SerializeAsString();
}

// `kind` is "game" or "challenge".
template <typename Record>
absl::StatusOr<Record> RecordFrom(absl::string_view id, const std::string& bytes,
                                  absl::string_view kind) {
  Record record;
  const bool parsed = record.ParseFromString(bytes);
  if (parsed && record.version() == 1 && !record.has_checksum()) return record;
  Record ending;
  ending.set_checksum(0);
  const absl::string_view covered =
      absl::string_view(bytes).substr(0, bytes.size() - ending.ByteSizeLong());
  if (parsed && record.version() > kRecordVersion) {
    return base::Error(
        base::Reason::kNewerRecord,
        absl::StrCat("a newer release stored this ", kind, ", or it is damaged; upgrade hangman"));
  }
  if (!parsed || !record.has_checksum() ||
      record.checksum() != system::Checksum(absl::StrCat(id, covered))) {
    return base::Error(base::Reason::kDamagedRecord,
                       absl::StrCat("the ", kind, "'s record is damaged, so it is not used"));
  }
  return record;
}

}  // namespace hangman::chooser_service
