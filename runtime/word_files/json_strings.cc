#include "runtime/word_files/json_strings.h"

#include <nlohmann/json.hpp>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

class StringFinder final : public nlohmann::json::json_sax_t {
 public:
  StringFinder(const std::function<bool(const JsonString&)>& visit, bool in_array) : visit_(visit) {
    if (in_array) levels_.push_back({.array = true, .listed = true});
  }

  bool stopped() const { return stopped_; }
  size_t error_offset() const { return error_offset_; }

  bool null() override { return Advance(); }
  bool boolean(bool /*value*/) override { return Advance(); }
  bool number_integer(number_integer_t /*value*/) override { return Advance(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return Advance(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return Advance();
  }
  bool binary(binary_t& /*value*/) override { return Advance(); }
  bool start_object(size_t /*size*/) override { return Open(false); }
  bool start_array(size_t /*size*/) override { return Open(true); }
  bool end_object() override { return Close(); }
  bool end_array() override { return Close(); }

  bool string(string_t& text) override {
    Advance();
    return Visit({levels_.empty() ? "" : absl::string_view(levels_.back().field), text, Listed()});
  }

  bool key(string_t& text) override {
    levels_.back().field = text;
    if (levels_.size() == 1) return Visit({kKeysField, text, false});
    // As in {"words": {"cat": 3}}.
    const std::string& above = levels_.front().field;
    return levels_.size() > 2 || !NamesTheWords(above) || Visit({above, text, true});
  }

  bool parse_error(size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    error_offset_ = offset;
    return false;
  }

 private:
  static constexpr size_t kDeepest = 64;

  struct Level {
    bool array = false;
    bool listed = false;
    bool row = false;  // An array within an array.
    int members = 0;
    std::string field;
  };

  bool Listed() const { return !levels_.empty() && levels_.back().listed; }

  bool Advance() {
    if (!levels_.empty() && levels_.back().row)
      levels_.back().field = absl::StrCat(++levels_.back().members);
    return true;
  }

  bool Open(bool array) {
    Advance();
    Level level{.array = array, .listed = array || Listed()};
    if (array && !levels_.empty()) {
      level.row = levels_.back().array;
      if (!level.row) level.field = levels_.back().field;
    }
    levels_.push_back(std::move(level));
    return levels_.size() <= kDeepest;
  }

  bool Close() {
    levels_.pop_back();
    return true;
  }

  bool Visit(const JsonString& found) {
    stopped_ = !visit_(found);
    return !stopped_;
  }

  const std::function<bool(const JsonString&)>& visit_;
  std::vector<Level> levels_;
  bool stopped_ = false;
  size_t error_offset_ = 0;
};

// A whole document on the first line, and more after it.
bool IsJsonLines(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  const absl::string_view first = TakeLine(text);
  return !text.empty() && nlohmann::json::accept(first.begin(), first.end());
}

}  // namespace

absl::Status ForEachJsonString(absl::string_view text, const OptionNames& names,
                               const std::function<bool(const JsonString&)>& visit) {
  const bool by_line = IsJsonLines(text);
  for (absl::string_view rest = text; !rest.empty();) {
    const absl::string_view document = by_line ? TakeLine(rest) : std::exchange(rest, {});
    if (absl::StripAsciiWhitespace(document).empty()) continue;
    StringFinder finder(visit, by_line);
    if (nlohmann::json::sax_parse(document.begin(), document.end(), &finder,
                                  nlohmann::json::input_format_t::json,
                                  /*strict=*/true, /*ignore_comments=*/true)) {
      continue;
    }
    if (finder.stopped()) break;
    const size_t offset =
        (document.data() - text.data()) + std::max<size_t>(finder.error_offset(), 1) - 1;
    return absl::FailedPreconditionError(absl::StrCat(
        "line ", LineNumber(text, offset),
        " is not valid JSON, or is nested too deeply; mend it, or give ", names.layout, " commas"));
  }
  return absl::OkStatus();
}

}  // namespace hangman::word_files
