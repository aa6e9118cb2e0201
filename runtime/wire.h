// Translations between the engine's types and those of the API, which both services need.
#pragma once

#include <grpcpp/support/status.h>
#include <grpcpp/support/sync_stream.h>

#include "absl/status/statusor.h"
#include "engine/rules/position.h"
#include "hangman/v1/common.pb.h"
#include "runtime/catalog.h"

namespace hangman {

inline constexpr int kMaxBatchSize = 10'000;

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

v1::DictionaryInfo Describe(const NamedDictionary& list);

absl::StatusOr<const NamedDictionary*> FindDictionary(const Catalog& catalog,
                                                      const v1::DictionaryRef& ref);

// Describes the list that `only` names, or all of them if it is null.
absl::Status DescribeDictionaries(const Catalog& catalog, const v1::DictionaryRef* only,
                                  google::protobuf::RepeatedPtrField<v1::DictionaryInfo>* infos);

absl::Status SendDictionary(const Catalog& catalog, const v1::StreamDictionaryRequest& request,
                            grpc::ServerWriter<v1::StreamDictionaryResponse>& writer);

absl::Status CheckBatchSize(int size);

// `status` with the index of the item that caused it.
absl::Status InBatchItem(int index, const absl::Status& status);

}  // namespace hangman
