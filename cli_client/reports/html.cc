#include "cli_client/reports/html.h"

#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "engine/base/text.h"

namespace hangman::reports {

std::string HtmlText(absl::string_view text) {
  return absl::StrReplaceAll(
      base::Printable(text),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

std::string HtmlPage(absl::string_view title, absl::string_view style, absl::string_view body) {
  return absl::Substitute(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>$0</title>
<style>$1</style>
</head>
<body>
<h1>$0</h1>
$2</body>
</html>
)",
                          HtmlText(title), style, body);
}

}  // namespace hangman::reports
