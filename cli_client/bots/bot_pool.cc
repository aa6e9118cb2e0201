#include "cli_client/bots/bot_pool.h"

#include "cli_client/bots/line_services.h"

namespace hangman::bots {

std::shared_ptr<grpc::Channel> BotPool::Serve(api::Side side, const std::string& command,
                                              int copy) {
  std::shared_ptr<LineBot>& bot = bots_[{command, copy}];
  if (bot == nullptr) bot = std::make_shared<LineBot>(command, options_);
  const auto new_adapter = side == api::Side::kChooser ? NewLineChooser : NewLineGuesser;
  return adapters_.emplace_back(new_adapter(catalog_, bot)).channel();
}

absl::Status BotPool::OwnFault() const {
  absl::Status fault;
  for (const auto& [name, bot] : bots_) fault.Update(bot->own_fault());
  return fault;
}

}  // namespace hangman::bots
