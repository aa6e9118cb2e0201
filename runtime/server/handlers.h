// What the handlers of both services have in common.
#pragma once

#include <grpcpp/server_context.h>
#include <grpcpp/support/sync_stream.h>

#include <span>

#include "absl/status/statusor.h"
#include "engine/base/callbacks.h"
#include "engine/strategies/parameters.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::server {

// Ends a handler: gives it the response or the error.
template <typename Response>
absl::Status Reply(absl::StatusOr<Response> result, Response* response) {
  if (!result.ok()) return result.status();
  *response = *std::move(result);
  return absl::OkStatus();
}

// For searches that end when their call does.
inline base::Cancelled WhenCancelled(const grpc::ServerContext* context) {
  return [context] { return context->IsCancelled(); };
}

void WriteParameters(std::span<const strategies::Parameter> parameters,
                     google::protobuf::RepeatedPtrField<v1::StrategyParameter>* messages);

// Describes the list that `only` names, or all of them if it is null.
absl::Status DescribeDictionaries(const word_files::Catalog& catalog, const v1::DictionaryRef* only,
                                  google::protobuf::RepeatedPtrField<v1::DictionaryInfo>* infos);

absl::Status SendDictionary(const word_files::Catalog& catalog,
                            const v1::StreamDictionaryRequest& request,
                            grpc::ServerWriter<v1::StreamDictionaryResponse>& writer);

}  // namespace hangman::server
