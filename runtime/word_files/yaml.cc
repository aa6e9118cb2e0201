#include "runtime/word_files/yaml.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/size_limits.h"
#include "runtime/word_files/weights.h"

namespace hangman::word_files {
namespace {

// yaml-cpp can be stopped only by an exception, so these throw a refusal's message.
class YamlEvents final : public YAML::EventHandler {
 public:
  YamlEvents(absl::string_view text, Tree& tree) : text_(text), tree_(tree) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    // At a stray comma, yaml-cpp 0.7 gives empty documents for ever.
    if (std::exchange(document_start_, mark.pos) == mark.pos)
      throw YAML::ParserException(mark, "unexpected character");
  }
  void OnDocumentEnd() override {}

  // Alone in a list or as a key, "null" is a word.
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    const absl::string_view source = text_.substr(std::min<size_t>(mark.pos, text_.size()), 4);
    const bool word = !has_key_ && absl::EqualsIgnoreCase(source, "null");
    Scalar(word ? TreeNode::Kind::kText : TreeNode::Kind::kNothing, word ? source : "");
  }

  void OnScalar(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const bool number =
        tag == "?" && IsNumber(value) && !absl::StrContains(value, ',') && IsQuantity(value);
    if (anchor != YAML::NullAnchor) anchored_[anchor] = value;
    Scalar(number ? TreeNode::Kind::kNumber : TreeNode::Kind::kText, value);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) {
      throw std::runtime_error(absl::StrCat("line ", mark.line + 1,
                                            " has a YAML alias of a list or a map; write it out"));
    }
    aliased_bytes_ += found->second.size();
    if (aliased_bytes_ > kMaxYamlBytes) Refuse(TooLarge("what its aliases repeat", kMaxYamlBytes));
    Scalar(TreeNode::Kind::kText, found->second);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                       YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
    Open(mark, TreeNode::Kind::kList);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    Open(mark, TreeNode::Kind::kMap);
  }
  void OnSequenceEnd() override { tree_.Close(); }
  void OnMapEnd() override { tree_.Close(); }

 private:
  static void Refuse(const absl::Status& status) {
    throw std::runtime_error(std::string(status.message()));
  }

  void Scalar(TreeNode::Kind kind, absl::string_view text) {
    has_key_ = tree_.in_map() && !has_key_;
    if (has_key_) {
      tree_.SetKey(text);
    } else if (!tree_.Add(kind, text)) {
      Refuse(tree_.status());
    }
  }

  void Open(const YAML::Mark& mark, TreeNode::Kind kind) {
    if (tree_.in_map() && !has_key_) throw YAML::ParserException(mark, "a key must be text");
    has_key_ = false;
    if (!tree_.Open(kind)) Refuse(tree_.status());
  }

  absl::string_view text_;
  Tree& tree_;
  bool has_key_ = false;  // The next value is that of a key.
  int document_start_ = -1;
  std::map<YAML::anchor_t, std::string> anchored_;
  uint64_t aliased_bytes_ = 0;
};

// yaml-cpp looks far ahead from an open bracket, before it reports anything that could stop it.
// Brackets within text count too, so this allows many more than the limit.
bool HasRunawayBrackets(absl::string_view text) {
  size_t depth = 0;
  for (const char c : text) {
    if ((c == '[' || c == '{') && ++depth > kMaxNesting * 16) return true;
    if ((c == ']' || c == '}') && depth > 0) --depth;
  }
  return false;
}

}  // namespace

bool LooksLikeYaml(absl::string_view text) {
  size_t lines = 0;
  size_t nested = 0;
  size_t parent_indent = absl::string_view::npos;  // Of the line above, if it can have members.
  while (!text.empty() && lines < kSampledRows) {
    const absl::string_view whole = absl::StripTrailingAsciiWhitespace(TakeLine(text));
    if (IsEmptyLine(whole) || IsComment(whole)) continue;
    ++lines;
    absl::string_view line = absl::StripLeadingAsciiWhitespace(whole);
    const size_t indent = whole.size() - line.size();
    const bool item = absl::ConsumePrefix(&line, "- ");
    const bool opens = absl::EndsWith(line, ":");
    const bool keyed = opens || absl::StrContains(line, ": ");
    const bool bracketed = (absl::StrContains(line, ": [") && absl::EndsWith(line, "]") &&
                            absl::StrContains(line, ',')) ||
                           (keyed && absl::StrContains(line, '{') && absl::EndsWith(line, "}"));
    if (bracketed || (keyed && indent > parent_indent) ||
        (item && NamesTheWords(line.substr(0, line.find(": "))) && keyed))
      ++nested;
    parent_indent = opens || (item && keyed) ? indent : absl::string_view::npos;
  }
  return nested > 0 && nested * 20 >= lines;
}

bool HasYamlRecords(absl::string_view text) {
  std::map<absl::string_view, int> keys;
  for (size_t lines = 0; !text.empty() && lines < kSampledRows; ++lines) {
    const absl::string_view line = WithoutMarker(Trimmed(TakeLine(text)));
    const size_t colon = line.find(": ");
    if (colon != absl::string_view::npos && ++keys[line.substr(0, colon)] > 1) return true;
  }
  return false;
}

absl::Status ParseYaml(absl::string_view text, Tree& tree) {
  if (text.size() > kMaxYamlBytes) return TooLarge("as YAML, it", kMaxYamlBytes);
  if (HasRunawayBrackets(text)) return TooDeep();
  const std::string lines = absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
  std::istringstream stream(lines);
  YamlEvents events(lines, tree);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) {
    }
  } catch (const YAML::Exception& error) {
    return absl::InvalidArgumentError(absl::StrCat(
        "line ", error.mark.line + 1, " cannot be read (", base::Printable(error.msg), ")"));
  } catch (const std::runtime_error& refusal) {
    return absl::FailedPreconditionError(refusal.what());
  }
  return absl::OkStatus();
}

}  // namespace hangman::word_files
