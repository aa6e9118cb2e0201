// Errors that a program can tell apart. The message is for people, and never names a flag. The
// reason and its values let each front end word its own advice.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"

namespace hangman::base {

enum class Reason : uint8_t {
#define REASON(constant, name, code) constant,
#include "engine/base/reasons.def"
#undef REASON
};

struct ErrorValue {
  ErrorValue(absl::string_view key, const absl::AlphaNum& value) : name(key), text(value.Piece()) {}

  std::string name;
  std::string text;
};

// It has the status code that goes with `reason`.
absl::Status Error(Reason reason, absl::string_view message,
                   std::initializer_list<ErrorValue> values = {});

bool HasReason(const absl::Status& status, Reason reason);

// The same error in other words.
absl::Status Reworded(const absl::Status& status, absl::string_view message);

// What an error carries beside its code and its message. The reason is a name, since a newer
// service may send one that is unknown here.
struct ErrorDetails {
  static ErrorDetails Of(const absl::Status& status);
  absl::Status AddTo(absl::Status status) const;

  std::string reason;  // Empty if it has none.
  std::map<std::string, std::string> values;
};

// Refuses a text of more than `most` bytes. `what` names it in the message, such as "a label".
absl::Status CheckTextSize(absl::string_view text, size_t most, absl::string_view field,
                           absl::string_view what);

}  // namespace hangman::base
