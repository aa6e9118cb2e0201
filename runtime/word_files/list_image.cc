#include "runtime/word_files/list_image.h"

#include <utility>

#include "engine/base/image.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/system/mapped_file.h"

namespace hangman::word_files {
namespace {

// Raise it when the members of any Transfer() change.
constexpr uint64_t kImageVersion = 2;

}  // namespace

std::string MakeImage(const NamedDictionary& list) {
  uint64_t version = kImageVersion;
  NamedDictionary copy = list;
  spelling::WordModel model(list.dictionary);
  base::ImageWriter image;
  image(version, copy.fingerprint, copy.weights_fingerprint, copy.dictionary, model);
  return std::move(image).Finish();
}

absl::StatusOr<std::shared_ptr<const NamedDictionary>> LoadImage(
    const std::string& name, const std::filesystem::path& file) {
  ASSIGN_OR_RETURN(const system::MappedFile mapped, system::MapFile(file));
  base::ImageReader image(mapped.bytes, mapped.owner);
  const auto unfit = [&] {
    return absl::FailedPreconditionError(
        base::Quote(file.string()) + " is damaged, or from another release; install hangman again");
  };
  uint64_t version = 0;
  image(version);
  if (version != kImageVersion) return unfit();
  NamedDictionary list = {.name = name};
  image(list.fingerprint, list.weights_fingerprint, list.dictionary);
  list.model = std::make_shared<const spelling::LazyWordModel>(
      list.dictionary, spelling::WordModel::Load(image, list.dictionary));
  if (!image.whole()) return unfit();
  return std::make_shared<const NamedDictionary>(std::move(list));
}

}  // namespace hangman::word_files
