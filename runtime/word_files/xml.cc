#include "runtime/word_files/xml.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/text.h"
#include "runtime/word_files/size_limits.h"

namespace hangman::word_files {
namespace {

absl::string_view WithoutPrefix(absl::string_view name) { return name.substr(name.find(':') + 1); }

class NestingCheck final : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& /*node*/) override {
    return std::cmp_less_equal(depth(), kMaxNesting);
  }
};

// Whether a tag such as "br /" or "/div" parts the text on its two sides.
bool PartsText(absl::string_view tag) {
  if (absl::StartsWith(tag, "/")) tag.remove_prefix(1);
  const std::string name = absl::AsciiStrToLower(tag.substr(0, tag.find_first_of(" /")));
  return name == "br" || name == "div" || name == "p" || name == "li" || name == "td" ||
         name == "hr";
}

}  // namespace

absl::Status ParseXml(absl::string_view text, absl::string_view name, pugi::xml_document& document,
                      pugi::xml_encoding encoding) {
  if (std::cmp_greater(std::ranges::count(text, '<'), kMaxXmlTags))
    return TooMany(kMaxXmlTags, "XML tags");
  // A space between two runs of rich text is a part of the cell.
  const pugi::xml_parse_result result = document.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, encoding);
  if (!result) {
    return absl::FailedPreconditionError(
        absl::StrCat(base::Printable(name), " is not valid XML at byte ", result.offset, " (",
                     result.description(), "); save it again"));
  }
  NestingCheck check;
  return document.traverse(check) ? absl::OkStatus() : TooDeep();
}

bool HasName(pugi::xml_node node, absl::string_view name) {
  return WithoutPrefix(node.name()) == name;
}

pugi::xml_node ChildNamed(pugi::xml_node node, absl::string_view name) {
  return node.find_child([&](pugi::xml_node child) { return HasName(child, name); });
}

std::vector<pugi::xml_node> ChildrenNamed(pugi::xml_node node, absl::string_view name) {
  std::vector<pugi::xml_node> children;
  for (const pugi::xml_node child : node.children()) {
    if (HasName(child, name)) children.push_back(child);
  }
  return children;
}

pugi::xml_attribute AttributeNamed(pugi::xml_node node, absl::string_view name) {
  return node.find_attribute(
      [&](pugi::xml_attribute attribute) { return WithoutPrefix(attribute.name()) == name; });
}

std::string HtmlAsText(absl::string_view html) {
  // HTML need not close its tags, so they are cut out here, and pugixml reads only the entities.
  std::string escaped = "<p>";
  while (!html.empty()) {
    const size_t open = std::min(html.find('<'), html.size());
    absl::StrAppend(&escaped, html.substr(0, open));
    html.remove_prefix(open);
    const size_t close = html.find_first_of("<>", 1);
    if (close != absl::string_view::npos && html[close] == '>' && html[1] != ' ') {
      if (PartsText(html.substr(1, close - 1))) escaped += ' ';
      html.remove_prefix(close + 1);
    } else if (!html.empty()) {
      escaped += "&lt;";
      html.remove_prefix(1);
    }
  }
  absl::StrReplaceAll({{"&nbsp;", " "}}, &escaped);
  escaped += "</p>";
  pugi::xml_document document;
  document.load_buffer(escaped.data(), escaped.size(), pugi::parse_default, pugi::encoding_utf8);
  std::string text = document.first_child().child_value();
  absl::RemoveExtraAsciiWhitespace(&text);
  return text;
}

}  // namespace hangman::word_files
