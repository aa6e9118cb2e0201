#include "runtime/system/descriptor.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "absl/strings/str_cat.h"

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

absl::Status SystemError(absl::string_view what) {
  const int error = errno;
  return absl::FailedPreconditionError(
      absl::StrCat(what, ": ", std::generic_category().message(error)));
}

}  // namespace hangman::system
