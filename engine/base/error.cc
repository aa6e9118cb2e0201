#include "engine/base/error.h"

#include <array>

#include "absl/strings/cord.h"
#include "absl/strings/strip.h"

namespace hangman::base {
namespace {

struct KnownReason {
  const char* name;
  absl::StatusCode code;
};

constexpr std::array kKnownReasons = {
#define REASON(constant, name, code) KnownReason{name, absl::StatusCode::code},
#include "engine/base/reasons.def"
#undef REASON
};

// The keys of a status's payloads.
constexpr absl::string_view kReasonKey = "hangman/reason";
constexpr absl::string_view kValuePrefix = "hangman/value/";

}  // namespace

absl::Status Error(Reason reason, absl::string_view message,
                   std::initializer_list<ErrorValue> values) {
  const KnownReason& known = kKnownReasons[static_cast<size_t>(reason)];
  ErrorDetails details = {.reason = known.name};
  for (const ErrorValue& value : values) details.values[value.name] = value.text;
  return details.AddTo({known.code, message});
}

bool HasReason(const absl::Status& status, Reason reason) {
  return ErrorDetails::Of(status).reason == kKnownReasons[static_cast<size_t>(reason)].name;
}

absl::Status Reworded(const absl::Status& status, absl::string_view message) {
  return ErrorDetails::Of(status).AddTo({status.code(), message});
}

ErrorDetails ErrorDetails::Of(const absl::Status& status) {
  ErrorDetails details;
  status.ForEachPayload([&](absl::string_view key, const absl::Cord& payload) {
    if (key == kReasonKey) details.reason = std::string(payload);
    if (absl::ConsumePrefix(&key, kValuePrefix))
      details.values[std::string(key)] = std::string(payload);
  });
  return details;
}

absl::Status ErrorDetails::AddTo(absl::Status status) const {
  if (!reason.empty()) status.SetPayload(kReasonKey, absl::Cord(reason));
  for (const auto& [name, text] : values)
    status.SetPayload(absl::StrCat(kValuePrefix, name), absl::Cord(text));
  return status;
}

absl::Status CheckTextSize(absl::string_view text, size_t most, absl::string_view field,
                           absl::string_view what) {
  if (text.size() <= most) return absl::OkStatus();
  return Error(Reason::kTextTooLong, absl::StrCat(what, " has at most ", most, " bytes"),
               {{"field", field}, {"most", most}});
}

}  // namespace hangman::base
