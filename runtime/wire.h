// Translations between the engine's types and those of the API, which both services need.
#pragma once

#include <grpcpp/server_context.h>
#include <grpcpp/support/status.h>
#include <grpcpp/support/sync_stream.h>

#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/position.h"
#include "engine/search/resources/fair_semaphore.h"
#include "engine/strategies/parameters.h"
#include "hangman/v1/chooser.pb.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman {

grpc::Status ToGrpc(const absl::Status& status);
absl::Status FromGrpc(const grpc::Status& status);

// Ends a handler: gives it the response or the error.
template <typename Response>
absl::Status Reply(absl::StatusOr<Response> result, Response* response) {
  if (!result.ok()) return result.status();
  *response = *std::move(result);
  return absl::OkStatus();
}

// Letters run out by themselves, but whole words would not. With these a game is still short enough
// to review.
inline constexpr int kMostWrongWords = 400;
inline constexpr int kMostMoves = 500;

absl::StatusOr<Position> ReadPosition(const Alphabet& alphabet, const v1::Position& message);
void WritePosition(const Position& position, v1::Position* message);

void WriteParameters(std::span<const Parameter> parameters,
                     google::protobuf::RepeatedPtrField<v1::StrategyParameter>* messages);

v1::GameStatus ToWire(Outcome outcome);

// Makes a move whose answer is known, if it is legal and the answer is possible.
absl::Status ReplayMove(const v1::Move& move, Position& position);

// The position before each of a game's moves, and then the last one.
absl::StatusOr<std::vector<Position>> ReplayGame(
    const Alphabet& alphabet, int length, int misses,
    const google::protobuf::RepeatedPtrField<v1::Move>& moves);

// The lengths that were asked for, ascending, if the list has them all. None stands for all.
absl::StatusOr<std::vector<int>> ReadLengths(const NamedDictionary& list,
                                             const google::protobuf::RepeatedField<int32_t>& asked);

v1::DictionaryInfo Describe(const NamedDictionary& list);

absl::StatusOr<const NamedDictionary*> FindDictionary(const Catalog& catalog,
                                                      const v1::DictionaryRef& ref);

// Describes the list that `only` names, or all of them if it is null.
absl::Status DescribeDictionaries(const Catalog& catalog, const v1::DictionaryRef* only,
                                  google::protobuf::RepeatedPtrField<v1::DictionaryInfo>* infos);

absl::Status SendDictionary(const Catalog& catalog, const v1::StreamDictionaryRequest& request,
                            grpc::ServerWriter<v1::StreamDictionaryResponse>& writer);

// For searches that end when their call does.
inline Cancelled WhenCancelled(const grpc::ServerContext* context) {
  return [context] { return context->IsCancelled(); };
}

}  // namespace hangman
