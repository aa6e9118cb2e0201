// Positions and moves, to and from their messages.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/position.h"
#include "hangman/v1/common.pb.h"

namespace hangman::rpc {

using Moves = google::protobuf::RepeatedPtrField<v1::Move>;

// A game runs out of letters, but not of wrong words. These limits keep it short enough to review.
inline constexpr int kMostWrongWords = 400;
inline constexpr int kMostMoves = 500;

// That one request can ask for, of those that fit a position.
inline constexpr int kMostLikelyWords = 1000;

absl::StatusOr<rules::Position> ReadPosition(const words::Alphabet& alphabet,
                                             const v1::Position& message);
// The same from a person, who may leave out `misses_left`. Then it is what the usual game has left.
absl::StatusOr<rules::Position> ReadTypedPosition(const words::Alphabet& alphabet,
                                                  v1::Position message);
void WritePosition(const rules::Position& position, v1::Position* message);

// Makes a move whose answer is known, if it is legal and the answer is possible.
absl::Status ReplayMove(const v1::Move& move, rules::Position& position);

// The position before each of a game's moves, and then the last one.
absl::StatusOr<std::vector<rules::Position>> ReplayGame(const words::Alphabet& alphabet, int length,
                                                        int misses, const Moves& moves);

// The moves of a game of letters only, from its last pattern and its guesses in order.
Moves MovesThatGave(absl::string_view pattern, absl::string_view guessed);

}  // namespace hangman::rpc
