#include "runtime/system/folders.h"

#include <cstdlib>
#include <system_error>

#include "engine/base/status_macros.h"

namespace hangman::system {

std::optional<std::string> Environment(const char* name) {
  const char* value =
      std::getenv(name);  // NOLINT(concurrency-mt-unsafe): none is set once threads run.
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::filesystem::path ProgramFolder() {
  std::error_code ignored;  // A wrong folder shows as a file that cannot be read, with its path.
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

std::filesystem::path SharedFolder() { return ProgramFolder().parent_path() / "share/hangman"; }

absl::StatusOr<std::filesystem::path> StateFolder() {
  using std::filesystem::path;
  if (const auto folder = Environment("HANGMAN_STATE_DIR")) return path(*folder);
  // Its specification says to ignore a relative one.
  if (const auto state = Environment("XDG_STATE_HOME"); state && state->starts_with('/'))
    return path(*state) / "hangman";
  if (const auto home = Environment("HOME")) return path(*home) / ".local/state/hangman";
  return absl::FailedPreconditionError("there is no folder for saved games; set HANGMAN_STATE_DIR");
}

absl::StatusOr<std::filesystem::path> MakeStateFolder(const std::string& subfolder) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, StateFolder());
  std::error_code ignored;
  const bool is_new = !std::filesystem::exists(folder, ignored);
  std::filesystem::create_directories(folder / subfolder, ignored);
  constexpr auto kPrivate = std::filesystem::perms::owner_all;
  if (is_new || !Environment("HANGMAN_STATE_DIR"))
    std::filesystem::permissions(folder, kPrivate, ignored);
  if (!subfolder.empty()) std::filesystem::permissions(folder / subfolder, kPrivate, ignored);
  return folder / subfolder;
}

absl::StatusOr<std::string> StoreInStateFolder(const std::string& file) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, MakeStateFolder());
  return "sqlite:" + (folder / file).string();
}

}  // namespace hangman::system
