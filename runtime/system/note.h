// A note is a small private file in the state folder, with one JSON object and its checksum.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "runtime/system/json.h"

namespace hangman::system {

struct Note {
  // The one in `folder` that is about `key`. That comes from a service, so it is no file's name.
  static Note About(const std::string& folder, const std::string& key);
  // The newest first.
  static std::vector<Note> AllIn(const std::string& folder);

  // A reader sees the old note or the new one, and never a part.
  absl::Status Write(const Json& object) const;
  // NOT_FOUND if there is no such note. A damaged one is null.
  absl::StatusOr<Json> Read() const;
  void Remove() const;

  // Where it is, for a message.
  std::string Path() const;

  std::string folder;  // Within the state folder.
  std::string name;
};

}  // namespace hangman::system
