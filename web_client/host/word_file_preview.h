#pragma once

#include "absl/status/status.h"
#include "hangman/v1/host.pb.h"

namespace hangman::host {

// A file that cannot be read is no error: the response says why.
absl::Status PreviewWordFile(const v1::ReadWordFileRequest& request,
                             v1::ReadWordFileResponse& response);

}  // namespace hangman::host
