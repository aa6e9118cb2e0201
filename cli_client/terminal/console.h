// Lines to and from the person at the keyboard.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "runtime/system/json.h"

namespace hangman::terminal {

// One line on standard output, and one on standard error. Both make it printable first.
void Say(absl::string_view line = "");
void Warn(absl::string_view line);

void SayEach(const std::vector<std::string>& lines);
void WarnEach(const std::vector<std::string>& lines);

// One line of JSON, flushed so that a program on the other end of a pipe can answer it.
void SayJson(const system::Json& value);

// The next line of input, as valid UTF-8 without the space around it; nothing at the end of input.
std::optional<std::string> ReadLine();

// The same, after a prompt.
std::optional<std::string> Ask(absl::string_view prompt);

// The same without echo. The prompt goes to standard error, and only if a person is typing.
std::optional<std::string> AskUnseen(absl::string_view prompt);

// The letters of `text` with a space after each but the last.
std::string Spaced(absl::string_view text);

}  // namespace hangman::terminal
