#include "web_client/host/host_service.h"

#include <utility>

#include "cli_client/reports/challenge_report.h"
#include "cli_client/state/challenge_keys.h"
#include "engine/base/status_macros.h"
#include "hangman/v1/host.grpc.pb.h"
#include "runtime/rpc/challenges.h"
#include "runtime/rpc/status.h"
#include "runtime/system/log.h"
#include "web_client/host/qr_code.h"
#include "web_client/host/spelling_check.h"
#include "web_client/host/word_file_preview.h"

namespace hangman::host {
namespace {

class HostHandlers final : public v1::HostService::Service {
 public:
  explicit HostHandlers(HostOptions options) : options_(std::move(options)) {}

  grpc::Status DescribeHost(grpc::ServerContext* /*context*/,
                            const v1::DescribeHostRequest* /*request*/,
                            v1::DescribeHostResponse* response) override {
    response->set_public_url(options_.public_url);
    response->set_most_words(rpc::kMostChallengeWords);
    for (const state::ChallengeKey& saved :
         state::ChallengeKeys([](absl::string_view warning) { system::LogWarning(warning); })) {
      if (saved.address != options_.chooser_address) continue;
      v1::DescribeHostResponse::Challenge& challenge = *response->add_challenges();
      challenge.set_challenge(saved.code);
      challenge.set_key(saved.key);
      challenge.set_title(saved.file);
      challenge.set_words(saved.words);
      challenge.set_ends_at(saved.ends_at);
    }
    return grpc::Status::OK;
  }

  grpc::Status ReadWordFile(grpc::ServerContext* /*context*/,
                            const v1::ReadWordFileRequest* request,
                            v1::ReadWordFileResponse* response) override {
    return rpc::ToGrpc(PreviewWordFile(*request, *response));
  }

  grpc::Status CheckSpelling(grpc::ServerContext* /*context*/,
                             const v1::CheckSpellingRequest* request,
                             v1::CheckSpellingResponse* response) override {
    return rpc::ToGrpc(FindMisspellings(bundled_, *request, *response));
  }

  grpc::Status CreateChallenge(grpc::ServerContext* /*context*/,
                               const v1::CreateChallengeRequest* request,
                               v1::CreateChallengeResponse* response) override {
    return rpc::ToGrpc(CreateAndSave(*request, *response));
  }

  grpc::Status DeleteChallenge(grpc::ServerContext* /*context*/,
                               const v1::DeleteChallengeRequest* request,
                               v1::DeleteChallengeResponse* response) override {
    const absl::Status deleted = options_.chooser.Call(&api::ChooserStub::DeleteChallenge, *request,
                                                       api::kLongCall, *response);
    if (deleted.ok() || absl::IsNotFound(deleted)) state::ForgetChallengeKey(request->key());
    return rpc::ToGrpc(deleted);
  }

  grpc::Status ExportResults(grpc::ServerContext* /*context*/,
                             const v1::GetChallengeResultsRequest* request,
                             v1::ExportResultsResponse* response) override {
    const auto results =
        options_.chooser.Call(&api::ChooserStub::GetChallengeResults, *request, api::kQuickCall);
    if (results.ok()) response->set_csv(reports::ChallengeCsv(reports::ChallengeGrid(*results)));
    return rpc::ToGrpc(results.status());
  }

  grpc::Status Train(grpc::ServerContext* context, const v1::TrainRequest* request,
                     v1::TrainResponse* response) override {
    return rpc::ToGrpc(options_.guesser.Stream(
        &api::GuesserStub::Train, *request, api::kLongCall,
        [&](const v1::TrainResponse& point) { *response = point; },
        [&] { return context->IsCancelled(); }));
  }

  grpc::Status MakeQrCode(grpc::ServerContext* /*context*/, const v1::MakeQrCodeRequest* request,
                          v1::MakeQrCodeResponse* response) override {
    const absl::StatusOr<std::vector<std::string>> rows = QrCodeOf(request->text());
    if (rows.ok()) response->mutable_rows()->Add(rows->begin(), rows->end());
    return rpc::ToGrpc(rows.status());
  }

 private:
  absl::Status CreateAndSave(const v1::CreateChallengeRequest& request,
                             v1::CreateChallengeResponse& set) const {
    RETURN_IF_ERROR(
        options_.chooser.Call(&api::ChooserStub::CreateChallenge, request, api::kQuickCall, set));
    const absl::Status saved = state::SaveChallengeKey({.code = set.challenge(),
                                                        .key = set.key(),
                                                        .address = options_.chooser_address,
                                                        .file = request.title(),
                                                        .words = request.entries_size(),
                                                        .ends_at = set.ends_at()});
    // The page could never show its results.
    return saved.ok() ? saved : absl::FailedPreconditionError(saved.message());
  }

  const HostOptions options_;
  const word_files::Catalog bundled_;
};

}  // namespace

std::unique_ptr<grpc::Service> NewHostService(HostOptions options) {
  return std::make_unique<HostHandlers>(std::move(options));
}

}  // namespace hangman::host
