#include "runtime/system/note.h"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/descriptor.h"
#include "runtime/system/digest.h"
#include "runtime/system/folders.h"
#include "runtime/system/stored_json.h"

namespace hangman::system {

Note Note::About(const std::string& folder, const std::string& key) {
  return {folder, Sha256(key).substr(0, 16) + ".json"};
}

std::vector<Note> Note::AllIn(const std::string& folder) {
  std::multimap<std::filesystem::file_time_type, Note, std::greater<>> by_time;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(Note{folder}.Path(), error), end;
       !error && entry != end; entry.increment(error)) {
    if (std::error_code gone; entry->path().extension() == ".json")
      by_time.emplace(entry->last_write_time(gone), Note{folder, entry->path().filename()});
  }
  std::vector<Note> notes;
  notes.reserve(by_time.size());
  for (const auto& [time, note] : by_time) notes.push_back(note);
  return notes;
}

absl::Status Note::Write(const Json& object) const {
  ASSIGN_OR_RETURN(const std::filesystem::path place, MakeStateFolder(folder));
  const std::string draft = absl::StrCat(Path(), ".", getpid());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (file.open() && file.Write(StoredJsonLine(object)) &&
      rename(draft.c_str(), Path().c_str()) == 0)
    return absl::OkStatus();
  unlink(draft.c_str());
  return absl::UnavailableError("cannot write to " + base::Quote(place.string()));
}

absl::StatusOr<Json> Note::Read() const {
  constexpr size_t kLargestNote = 64 << 10;
  RETURN_IF_ERROR(StateFolder().status());
  std::ifstream file(Path());
  if (!file) return absl::NotFoundError("there is no " + base::Quote(Path()));
  std::string text(kLargestNote, '\0');
  text.resize(file.read(text.data(), std::ssize(text)).gcount());
  return absl::StatusOr<Json>(absl::in_place, ParseStoredJson(text).value_or(nullptr));
}

void Note::Remove() const { unlink(Path().c_str()); }

std::string Note::Path() const {
  const absl::StatusOr<std::filesystem::path> state = StateFolder();
  return state.ok() ? (*state / folder / name).string() : "";
}

}  // namespace hangman::system
