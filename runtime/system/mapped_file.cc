#include "runtime/system/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "engine/base/text.h"
#include "runtime/system/descriptor.h"

namespace hangman::system {

absl::StatusOr<MappedFile> MapFile(const std::filesystem::path& path) {
  const std::string failure = "cannot read " + base::Quote(path.string());
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat facts = {};
  if (!file.open() || fstat(file.number(), &facts) != 0) return SystemError(failure);
  const auto size = static_cast<size_t>(facts.st_size);
  void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.number(), 0);
  if (start == MAP_FAILED) return SystemError(failure);
  return MappedFile{
      .bytes = {static_cast<const char*>(start), size},
      .owner = std::shared_ptr<void>(start, [size](void* bytes) { munmap(bytes, size); })};
}

}  // namespace hangman::system
