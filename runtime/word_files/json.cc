#include "runtime/word_files/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

class JsonEvents final : public nlohmann::json::json_sax_t {
 public:
  explicit JsonEvents(Tree& tree) : tree_(tree) {}

  size_t error_offset() const { return error_offset_; }

  bool null() override { return tree_.Add(TreeNode::Kind::kNothing, ""); }
  bool boolean(bool /*value*/) override { return null(); }
  bool binary(binary_t& /*value*/) override { return null(); }
  bool number_integer(number_integer_t value) override { return Number(absl::StrCat(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Number(absl::StrCat(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return Number(text);
  }
  bool string(string_t& text) override { return tree_.Add(TreeNode::Kind::kText, text); }
  bool start_object(size_t /*size*/) override { return tree_.Open(TreeNode::Kind::kMap); }
  bool start_array(size_t /*size*/) override { return tree_.Open(TreeNode::Kind::kList); }
  bool end_object() override { return end_array(); }

  bool end_array() override {
    tree_.Close();
    return true;
  }

  bool key(string_t& text) override {
    tree_.SetKey(text);
    return true;
  }

  bool parse_error(size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    error_offset_ = offset;
    return false;
  }

 private:
  bool Number(absl::string_view text) { return tree_.Add(TreeNode::Kind::kNumber, text); }

  Tree& tree_;
  size_t error_offset_ = 0;
};

// A whole document on the first line, and another after it.
bool IsJsonLines(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  const absl::string_view first = TakeLine(text);
  return !WithoutLeadingComments(text).empty() &&
         nlohmann::json::accept(first.begin(), first.end());
}

}  // namespace

bool LooksLikeJson(absl::string_view text) {
  text = WithoutLeadingComments(text);
  const bool array = absl::ConsumePrefix(&text, "[");
  if (!array && !absl::ConsumePrefix(&text, "{")) return false;
  text = absl::StripTrailingAsciiWhitespace(WithoutLeadingComments(text));
  // "[ ] cat" and "[Animals]" begin other lists.
  return text == "]" || text == "}" || text.find_first_of(array ? "\"{[" : "\"") == 0;
}

absl::Status ParseJson(absl::string_view text, const OptionNames& names, Tree& tree) {
  absl::string_view rest = WithoutLeadingComments(text);
  const bool by_line = IsJsonLines(rest);
  while (!rest.empty()) {
    const absl::string_view document = by_line ? TakeLine(rest) : std::exchange(rest, {});
    if (WithoutLeadingComments(document).empty()) continue;
    JsonEvents events(tree);
    if (nlohmann::json::sax_parse(document.begin(), document.end(), &events,
                                  nlohmann::json::input_format_t::json,
                                  /*strict=*/true, /*ignore_comments=*/true)) {
      continue;
    }
    RETURN_IF_ERROR(tree.status());
    const size_t offset =
        (document.data() - text.data()) + std::max<size_t>(events.error_offset(), 1) - 1;
    return absl::FailedPreconditionError(absl::StrCat(
        "line ", LineNumber(text, offset), " is not valid JSON; mend it, or give ", names.layout,
        " code to allow spare commas and missing quotes, or commas for every word"));
  }
  return absl::OkStatus();
}

}  // namespace hangman::word_files
