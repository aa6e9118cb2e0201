#include "web_client/gateway/relay.h"

#include <grpcpp/client_context.h>
#include <grpcpp/generic/generic_stub.h>

#include <utility>

#include "absl/time/clock.h"
#include "runtime/rpc/status.h"
#include "runtime/rpc/visitor.h"

namespace hangman::gateway {

struct Relay::Pending {
  Done done;
  grpc::ClientContext context;
  std::unique_ptr<grpc::GenericClientAsyncResponseReader> reader;
  grpc::ByteBuffer reply;
  grpc::Status status;
};

Relay::Relay() : thread_(&Relay::FinishCalls, this) {}

void Relay::Start(const Call& call, Done done) {
  const base::MutexLock lock(mutex_);
  if (stopped_) {
    done(absl::CancelledError());
    return;
  }
  auto* const pending = new Pending{.done = std::move(done)};  // The queue owns it.
  pending_.insert(pending);
  pending->context.set_deadline(absl::ToChronoTime(absl::Now() + call.timeout));
  pending->context.AddMetadata(rpc::kVisitorKey, call.visitor_address);
  const grpc::Slice message(call.message);
  pending->reader =
      grpc::GenericStub(call.channel)
          .PrepareUnaryCall(&pending->context, call.path, grpc::ByteBuffer(&message, 1), &queue_);
  pending->reader->StartCall();
  pending->reader->Finish(&pending->reply, &pending->status, pending);
}

void Relay::Stop() {
  {
    const base::MutexLock lock(mutex_);
    if (std::exchange(stopped_, true)) return;
    for (Pending* pending : pending_) pending->context.TryCancel();
  }
  queue_.Shutdown();
  thread_.join();
}

void Relay::FinishCalls() {
  void* tag = nullptr;
  for (bool ok = false; queue_.Next(&tag, &ok);) {
    const std::unique_ptr<Pending> pending(static_cast<Pending*>(tag));
    {
      const base::MutexLock lock(mutex_);
      pending_.erase(pending.get());
    }
    grpc::Slice message;
    if (pending->status.ok()) pending->status = pending->reply.DumpToSingleSlice(&message);
    if (pending->status.ok()) {
      pending->done(std::string(message.begin(), message.end()));
    } else {
      pending->done(rpc::FromGrpc(pending->status));
    }
  }
}

}  // namespace hangman::gateway
