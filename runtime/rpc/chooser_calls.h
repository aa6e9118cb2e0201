#pragma once

#include <grpcpp/channel.h>

#include <memory>
#include <span>
#include <string>

#include "absl/functional/function_ref.h"
#include "engine/rules/position.h"
#include "hangman/v1/chooser.grpc.pb.h"

namespace hangman::rpc {

// Gets a chooser's answers in games whose boards the caller keeps.
class ChooserCalls {
 public:
  // Makes one call. It sets the deadline, and puts a failure into the caller's own words.
  using Invoke =
      absl::FunctionRef<absl::Status(absl::FunctionRef<grpc::Status(grpc::ClientContext*)>)>;
  // Takes the answer to the question at an index.
  using TakeAnswer = absl::FunctionRef<void(size_t, const v1::AnswerBatchResponse::Answer&)>;

  struct Question {
    const rules::Position& position;
    words::Letter letter;
    uint64_t seed;
    absl::string_view word;  // For an honest chooser; empty if the chooser picks.
    std::string& game_id;    // Kept here by AskSingly, from a game's first question on.
  };

  ChooserCalls(const std::shared_ptr<grpc::Channel>& channel, std::string strategy,
               v1::DictionaryRef dictionary)
      : channel_(channel),
        stub_(v1::ChooserService::NewStub(channel)),
        strategy_(std::move(strategy)),
        dictionary_(std::move(dictionary)) {}

  grpc::Channel& channel() const { return *channel_; }

  // If one of these fails, no answer was taken.
  absl::Status AskInBatch(std::span<const Question> questions, Invoke invoke,
                          TakeAnswer take) const;
  // For a chooser that takes no batches, and so has to store the game.
  absl::Status AskSingly(const Question& question, Invoke invoke, TakeAnswer take) const;

 private:
  std::shared_ptr<grpc::Channel> channel_;
  std::shared_ptr<v1::ChooserService::Stub> stub_;
  std::string strategy_;
  v1::DictionaryRef dictionary_;
};

}  // namespace hangman::rpc
