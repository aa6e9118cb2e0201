#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "runtime/rpc/channel.h"

namespace hangman::api {

enum class Side : uint8_t { kChooser, kGuesser };
inline constexpr std::array<const char*, 2> kSideNames = {"chooser", "guesser"};

inline const char* NameOf(Side side) { return kSideNames[static_cast<size_t>(side)]; }
inline Side Other(Side side) { return side == Side::kChooser ? Side::kGuesser : Side::kChooser; }

// The one strategy of a bot that speaks the line protocol.
inline constexpr absl::string_view kLineStrategy = "exec";

// A player as the user names it: which strategy, and where it runs.
struct Endpoint {
  // STRATEGY, STRATEGY@HOST:PORT, @HOST:PORT for a default strategy, or exec:COMMAND. NAME= may
  // come before any of them.
  static absl::StatusOr<Endpoint> Parse(absl::string_view text);

  // Whatever plays by default, under the name of the strategy that usually does.
  static Endpoint Usual(absl::string_view name) {
    return {.name = std::string(name), .typed = std::string(name)};
  }

  // Its own address, or else the one in HANGMAN_CHOOSER or HANGMAN_GUESSER. Nothing if it runs
  // here.
  absl::StatusOr<std::optional<rpc::Address>> RemoteAddress(Side side) const;

  std::string name;  // What reports call it: its NAME, or else all that was typed.
  std::string strategy;
  std::optional<rpc::Address> address;
  std::optional<std::string> command;
  bool embedded = false;  // In this process, whatever the environment says.
  std::string typed;      // Without the NAME.
  int copy = 0;           // Each copy of a command is a process of its own.
};

}  // namespace hangman::api
