#include "runtime/store/redis.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>

#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"

namespace hangman::store {
namespace {

std::string NameOfScript(const std::string& script) {
  static const EVP_MD* const sha1 = EVP_MD_fetch(nullptr, "SHA1", nullptr);
  std::string digest(SHA_DIGEST_LENGTH, '\0');
  EVP_Digest(script.data(), script.size(), reinterpret_cast<unsigned char*>(digest.data()), nullptr,
             sha1, nullptr);
  return absl::BytesToHexString(digest);
}

}  // namespace

absl::StatusOr<Redis::Reply> Redis::Run(const RedisLink::Command& command) {
  Exchange exchange = {.command = command, .reply = Reply()};
  queue_.Do(exchange, [this](std::span<Exchange* const> group) { RunGroup(group); });
  return std::move(exchange.reply);
}

absl::StatusOr<Redis::Reply> Redis::Evaluate(const std::string& script,
                                             const std::vector<std::string>& keys,
                                             const std::vector<std::string>& arguments) {
  RedisLink::Command command = {"EVALSHA", NameOfScript(script), std::to_string(keys.size())};
  command.insert(command.end(), keys.begin(), keys.end());
  command.insert(command.end(), arguments.begin(), arguments.end());
  absl::StatusOr<Reply> reply = Run(command);
  if (!absl::StrContains(reply.status().message(), "NOSCRIPT")) return reply;
  command[0] = "EVAL";
  command[1] = script;
  return Run(command);
}

void Redis::RunGroup(std::span<Exchange* const> group) {
  if (!link_.ok() || (*link_)->HasEnded()) link_ = RedisLink::Open(server_);
  std::vector<const RedisLink::Command*> commands(group.size());
  std::ranges::transform(group, commands.begin(),
                         [](const Exchange* exchange) { return &exchange->command; });
  if (link_.ok()) (*link_)->Send(commands);
  for (Exchange* exchange : group)
    exchange->reply = link_.ok() ? (*link_)->Receive() : link_.status();
}

int64_t NumberIn(const std::string& reply) {
  int64_t number = 0;
  return absl::SimpleAtoi(reply, &number) ? number : 0;
}

}  // namespace hangman::store
