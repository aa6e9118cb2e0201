// Adapters that make a line bot look like a service with the simple unary calls, so that every
// command treats it like any other player. They pass its replies on unjudged.
#pragma once

#include <grpcpp/impl/service_type.h>

#include <memory>

#include "cli_client/bots/line_bot.h"
#include "runtime/word_files/catalog.h"

namespace hangman::bots {

// `catalog` must outlive them. They take one call at a time. The chooser plays one game at a time,
// and starting a game abandons the last.
std::unique_ptr<grpc::Service> NewLineChooser(const word_files::Catalog& catalog,
                                              std::shared_ptr<LineBot> bot);
std::unique_ptr<grpc::Service> NewLineGuesser(const word_files::Catalog& catalog,
                                              std::shared_ptr<LineBot> bot);

}  // namespace hangman::bots
