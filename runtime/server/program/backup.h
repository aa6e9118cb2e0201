// A backup is itself an SQLite store, whatever kind it was taken from.
#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "runtime/store/store.h"

namespace hangman::server {

using IsDamaged = std::function<bool(const std::string& id, const std::string& record)>;

// Each prints what it copied. A backup never replaces a file.
absl::Status BackUp(const std::string& url, const store::StoreOptions& options,
                    const std::string& file, const IsDamaged& is_damaged);
absl::Status Restore(const std::string& file, const std::string& url,
                     const store::StoreOptions& options, bool replaces_learner);

}  // namespace hangman::server
