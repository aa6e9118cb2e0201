#include "runtime/system/stored_json.h"

#include "absl/strings/str_cat.h"
#include "runtime/system/digest.h"

namespace hangman::system {
namespace {

uint32_t ChecksumOf(Json object, const std::string& unchecked) {
  object.erase(unchecked);
  return Checksum(JsonLine(object));
}

}  // namespace

std::string StoredJsonLine(Json object, const std::string& unchecked) {
  const uint32_t checksum = ChecksumOf(object, unchecked);
  object["checksum"] = checksum;
  return JsonLine(object) + "\n";
}

absl::StatusOr<Json> ParseStoredJson(absl::string_view line, const std::string& unchecked) {
  // Copying or writing a value takes stack for each level.
  constexpr int kDeepest = 20;
  bool too_deep = false;
  const auto keeps = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    too_deep = too_deep || depth > kDeepest;
    return !too_deep;
  };
  Json object = Json::parse(line.begin(), line.end(), keeps, /*allow_exceptions=*/false);
  if (too_deep) {
    return absl::DataLossError(
        absl::StrCat("it is damaged: it is nested more than ", kDeepest, " deep"));
  }
  if (!object.is_object()) return absl::DataLossError("it is damaged: it is not a JSON object");
  if (!object.contains("checksum")) return object;
  const Json checksum = object["checksum"];
  object.erase("checksum");
  if (checksum != ChecksumOf(object, unchecked))
    return absl::DataLossError("it is damaged: its checksum is wrong");
  return object;
}

}  // namespace hangman::system
