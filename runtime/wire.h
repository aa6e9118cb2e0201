// Translations between the engine's types and those of the API, which both services need.
#pragma once

#include <grpcpp/server_context.h>
#include <grpcpp/support/status.h>
#include <grpcpp/support/sync_stream.h>

#include "absl/status/statusor.h"
#include "engine/rules/position.h"
#include "engine/search/gate.h"
#include "hangman/v1/chooser.pb.h"
#include "hangman/v1/common.pb.h"
#include "runtime/catalog.h"

namespace hangman {

grpc::Status ToGrpc(const absl::Status& status);
absl::Status FromGrpc(const grpc::Status& status);

// Ends a handler: gives it the response or the error.
template <typename Response>
grpc::Status Reply(absl::StatusOr<Response> result, Response* response) {
  if (!result.ok()) return ToGrpc(result.status());
  *response = *std::move(result);
  return grpc::Status::OK;
}

absl::StatusOr<Position> ReadPosition(const Alphabet& alphabet, const v1::Position& message);
void WritePosition(const Position& position, v1::Position* message);

v1::GameStatus ToWire(Outcome outcome);

// Makes a move whose answer is known, if it is legal and the answer is possible.
absl::Status ReplayMove(const v1::Move& move, Position& position);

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
