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

// The one strategy of a bot that speaks the line protocol.
inline constexpr absl::string_view kLineStrategy = "exec";

// A player as the user names it: which strategy, and where it runs.
struct Endpoint {
  // STRATEGY, STRATEGY@HOST:PORT, @HOST:PORT for a default strategy, or exec:COMMAND.
  static absl::StatusOr<Endpoint> Parse(absl::string_view text);

  // Its own address, or else the one in HANGMAN_CHOOSER or HANGMAN_GUESSER. Nothing if it runs
  // here.
  absl::StatusOr<std::optional<rpc::Address>> RemoteAddress(Side side) const;

  std::string name;  // As typed.
  std::string strategy;
  std::optional<rpc::Address> address;
  std::optional<std::string> command;
  bool embedded = false;  // In this process, whatever the environment says.
};

}  // namespace hangman::api
