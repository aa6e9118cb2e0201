#pragma once

namespace hangman::rpc {

// The metadata in which a gateway passes on the address of the visitor that it calls for.
inline constexpr const char* kVisitorKey = "hangman-visitor-address";

}  // namespace hangman::rpc
