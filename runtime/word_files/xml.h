// XML through pugixml, which expands no entities of a document's own and opens no other file.
#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace hangman::word_files {

// Refuses a document that is past the limits of tags or of nesting. `name` is for the messages.
absl::Status ParseXml(absl::string_view text, absl::string_view name, pugi::xml_document& document,
                      pugi::xml_encoding encoding = pugi::encoding_auto);

// These go by the name without its prefix, which each program chooses for itself.
bool HasName(pugi::xml_node node, absl::string_view name);
pugi::xml_node ChildNamed(pugi::xml_node node, absl::string_view name);
std::vector<pugi::xml_node> ChildrenNamed(pugi::xml_node node, absl::string_view name);
pugi::xml_attribute AttributeNamed(pugi::xml_node node, absl::string_view name);

// The text that a piece of HTML shows, on one line.
std::string HtmlAsText(absl::string_view html);

}  // namespace hangman::word_files
