#pragma once

#include <google/protobuf/arena.h>
#include <google/protobuf/repeated_ptr_field.h>

#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

namespace hangman::rpc {

inline constexpr int kMaxBatchSize = 10'000;

// A batch is thousands of small messages, which an arena makes and frees at next to no cost.
class BatchArena {
 public:
  template <typename Message>
  Message& New() {
    return *Message::default_instance().New(&arena_);
  }

 private:
  google::protobuf::Arena arena_;
};

inline absl::Status CheckBatchSize(int replies, int asked) {
  if (replies == asked) return absl::OkStatus();
  return absl::InternalError(absl::StrCat("it sent ", replies, " moves when asked for ", asked));
}

// Fills in a reply for each of `items`, by `reply_to(index, reply)`. The games of a match open
// alike, and their early positions are the costly ones, so items with the same `key_of(index)`
// share one reply. An item whose key is empty gets its own.
template <typename Reply, typename KeyOf, typename ReplyTo>
absl::Status ReplyToBatch(int items, google::protobuf::RepeatedPtrField<Reply>& replies,
                          KeyOf key_of, ReplyTo reply_to) {
  if (items > kMaxBatchSize) {
    return base::Error(base::Reason::kValueOutOfRange,
                       absl::StrCat("a batch holds at most ", base::Grouped(kMaxBatchSize),
                                    " items, not ", base::Grouped(items)),
                       {{"field", "batch"}, {"most", kMaxBatchSize}});
  }
  absl::flat_hash_map<std::string, int> first_seen;
  first_seen.reserve(items);
  replies.Reserve(items);
  for (int i = 0; i < items; ++i) {
    Reply& reply = *replies.Add();
    std::string key = key_of(i);
    const int first = key.empty() ? i : first_seen.try_emplace(std::move(key), i).first->second;
    if (first < i) {
      reply = replies[first];
    } else if (const absl::Status status = reply_to(i, reply); !status.ok()) {
      return {status.code(), absl::StrCat("item ", i, " of the batch: ", status.message())};
    }
  }
  return absl::OkStatus();
}

}  // namespace hangman::rpc
