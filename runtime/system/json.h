#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace hangman::system {

using Json = nlohmann::ordered_json;

// On one line and in ASCII: JSON's own escaping would let the control codes above 127 through.
inline std::string JsonLine(const Json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

}  // namespace hangman::system
