#pragma once

#include <string>

#include "absl/strings/string_view.h"

namespace hangman::reports {

// `text` as HTML that shows just that text, in an element or in a quoted attribute.
std::string HtmlText(absl::string_view text);

// A whole page. It may load nothing and run nothing. `style` is CSS, and `body` is HTML.
std::string HtmlPage(absl::string_view title, absl::string_view style, absl::string_view body);

}  // namespace hangman::reports
