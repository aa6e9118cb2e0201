#pragma once

#include <google/protobuf/text_format.h>

#include <stdexcept>
#include <string>

namespace hangman {

// A message from protobuf's text format.
template <typename Message>
Message Parsed(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) {
    throw std::runtime_error("bad text format: " + text);
  }
  return message;
}

}  // namespace hangman
