#include "web_client/host/banner.h"

#include <array>
#include <iostream>
#include <nlohmann/json.hpp>
#include <vector>

#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "engine/base/status_macros.h"
#include "web_client/host/qr_code.h"

namespace hangman::host {
namespace {

// Two rows of squares to a line. The light squares are the ones drawn, which suits a dark terminal
// even without colour.
void PrintQrCode(std::vector<std::string> rows) {
  constexpr std::array kBlocks = {"█", "▄", "▀", " "};
  rows.push_back(rows.back());
  for (size_t row = 0; row + 1 < rows.size(); row += 2) {
    std::string line;
    for (size_t x = 0; x < rows[row].size(); ++x)
      line += kBlocks[(rows[row][x] == '#' ? 1 : 0) + (rows[row + 1][x] == '#' ? 2 : 0)];
    terminal::SayLines({{{"  "}, {line, terminal::Style::kWhiteOnBlack}}});
  }
}

}  // namespace

absl::Status PrintBanner(const std::string& url, const std::string& token, bool shared, bool json) {
  const std::string host_url = url + "teach#host=" + token;
  if (json) {
    terminal::SayJson({{"url", url}, {"host_url", host_url}});
    return absl::OkStatus();
  }
  if (shared) {
    ASSIGN_OR_RETURN(const std::vector<std::string> code, QrCodeOf(url));
    PrintQrCode(code);
  }
  terminal::Say("Play at " + url);
  if (!shared) {
    terminal::SayEach(
        {"Only this computer can reach it. For a class, add --listen 0.0.0.0:8080, or",
         "under Compose set HANGMAN_WEB_PUBLISH and HANGMAN_WEB_URL."});
  }
  terminal::SayEach({"", "To set words for a class, open the host's link. Keep it to yourself:",
                     "  " + host_url, "", "Ctrl-C stops the server. Nothing is lost."});
  std::cout.flush();
  return absl::OkStatus();
}

}  // namespace hangman::host
