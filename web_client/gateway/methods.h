// Which of the API's methods the gateway offers, to whom, and where it sends them.
#pragma once

#include <google/protobuf/descriptor.h>

#include <cstdint>
#include <string>

#include "absl/strings/string_view.h"

namespace hangman::gateway {

enum class Access : uint8_t { kClosed, kAnyone, kHost };
enum class Backend : uint8_t { kChooser, kGuesser, kHost };

// Which of a visitor's limits a call counts against, beside that on calls at a time.
enum class Cost : uint8_t { kNone, kGame, kSearch };

struct Method {
  // By its path, such as "/hangman.v1.ChooserService/Guess". Null if the API has no such method.
  static const Method* Find(absl::string_view path);

  Access access = Access::kClosed;
  Cost cost = Cost::kNone;
  Backend backend = Backend::kChooser;
  std::string backend_path;
  const google::protobuf::MethodDescriptor* descriptor = nullptr;
};

}  // namespace hangman::gateway
