#include "runtime/system/descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::system {

Descriptor::~Descriptor() {
  if (open()) close(number_);
}

bool Descriptor::Write(absl::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(number_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

absl::Status WriteNewFile(const std::string& path, absl::string_view bytes) {
  const Descriptor out(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (out.open() && out.Write(bytes)) return absl::OkStatus();
  absl::Status error = SystemError("cannot write " + base::Quote(path));
  if (out.open()) unlink(path.c_str());
  return error;
}

absl::Status CheckNewFile(const std::string& path) {
  absl::Status status = WriteNewFile(path, "");
  if (status.ok()) unlink(path.c_str());
  return status;
}

absl::Status WriteReport(const std::string& path, absl::string_view opening,
                         absl::string_view bytes) {
  RETURN_IF_ERROR(CheckReport(path, opening));
  const Descriptor out(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  return out.open() && out.Write(bytes) ? absl::OkStatus()
                                        : SystemError("cannot write " + base::Quote(path));
}

absl::Status CheckReport(const std::string& path, absl::string_view opening) {
  const Descriptor file(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
  if (!file.open())
    return errno == ENOENT ? CheckNewFile(path) : SystemError("cannot write " + base::Quote(path));
  std::string start(opening.size(), '\0');
  if (pread(file.number(), start.data(), start.size(), 0) <= 0 || start == opening)
    return absl::OkStatus();
  return absl::AlreadyExistsError(base::Quote(path) +
                                  " exists and is no earlier report; name another file");
}

absl::Status SystemError(absl::string_view what) {
  const int error = errno;
  return absl::FailedPreconditionError(
      absl::StrCat(what, ": ", std::generic_category().message(error)));
}

}  // namespace hangman::system
