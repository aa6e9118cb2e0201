#include "runtime/word_files/json.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/json_strings.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

constexpr absl::string_view kAllFields = "all";
constexpr size_t kSurveyedFields = 32;
constexpr int kSurveyedStrings = 100'000;

struct Field {
  std::string name;
  std::string example;
  bool listed = false;
  int strings = 0;
  int words = 0;  // And short phrases.
};

absl::StatusOr<std::vector<Field>> SurveyFields(absl::string_view text, const OptionNames& names) {
  std::vector<Field> fields;
  int seen = 0;
  RETURN_IF_ERROR(ForEachJsonString(text, names, [&](const JsonString& found) {
    auto field = std::ranges::find(fields, found.field, &Field::name);
    if (field == fields.end()) {
      if (fields.size() == kSurveyedFields) return ++seen < kSurveyedStrings;
      field = fields.insert(
          field, {std::string(found.field), std::string(found.text.substr(0, 40)), found.listed});
    }
    ++field->strings;
    field->words += IsPhraseLike(found.text.substr(0, 256)) ? 1 : 0;
    return ++seen < kSurveyedStrings;
  }));
  return fields;
}

absl::Status AskForField(absl::string_view problem, std::vector<Field> fields,
                         const OptionNames& names) {
  std::erase_if(fields, [](const Field& field) { return field.name.empty(); });
  fields.resize(std::min<size_t>(fields.size(), 6));
  std::string offers;
  for (const Field& field : fields) {
    absl::StrAppend(&offers, "json:", base::Printable(field.name.substr(0, 40)), " (",
                    base::Quote(field.example), "), ");
  }
  return absl::FailedPreconditionError(absl::StrCat(problem, "; choose with ", names.layout, " ",
                                                    offers, offers.empty() ? "" : "or ",
                                                    "json:", kAllFields, " for every value"));
}

absl::StatusOr<std::string> ChooseField(const std::vector<Field>& fields,
                                        const OptionNames& option_names) {
  if (fields.size() <= 1) return fields.empty() ? "" : fields.front().name;
  const bool keyed = fields.front().name == kKeysField;
  // With this many keys, one that happens to be "word" is an entry like the rest.
  const bool many_keys = keyed && fields.front().strings >= static_cast<int>(kSurveyedFields);
  std::vector<Field> likely = fields;
  std::erase_if(likely, [](const Field& field) {
    // A lone string, such as a title, is no list.
    return field.words * 2 <= field.strings || (field.strings == 1 && !field.listed);
  });
  for (const auto names : {NamesTheWords, MayNameTheWords}) {
    if (!many_keys && std::ranges::count_if(likely, names, &Field::name) == 1) {
      return std::ranges::find_if(likely, names, &Field::name)->name;
    }
  }
  // The keys above a single array only describe it.
  if (keyed && likely.size() == 2 && likely.back().listed &&
      likely.back().strings >= fields.front().strings &&
      std::ranges::count(fields, true, &Field::listed) == 1) {
    return likely.back().name;
  }
  if (likely.size() == 1) return likely.front().name;
  return AskForField(
      likely.empty() ? "no field is plainly the words" : "several fields could be the words",
      likely.empty() ? fields : likely, option_names);
}

}  // namespace

bool LooksLikeJson(absl::string_view text) {
  text = absl::StripLeadingAsciiWhitespace(text);
  const bool array = absl::ConsumePrefix(&text, "[");
  if (!array && !absl::ConsumePrefix(&text, "{")) return false;
  text = absl::StripAsciiWhitespace(text);
  // "[ ] cat" and "[Animals]" begin other lists.
  return text == "]" || text == "}" || text.find_first_of(array ? "\"{[" : "\"") == 0;
}

absl::Status ReadJson(absl::string_view text, absl::string_view field, Collector& collector) {
  const OptionNames& names = collector.options().names;
  ASSIGN_OR_RETURN(const std::vector<Field> fields, SurveyFields(text, names));
  std::string chosen(field);
  if (field.empty()) {
    ASSIGN_OR_RETURN(chosen, ChooseField(fields, names));
  }
  const bool all = field == kAllFields;
  if (!chosen.empty() && !all) {
    collector.Note(chosen == kKeysField
                       ? "Read the keys."
                       : absl::StrCat("Read the field ", base::Quote(chosen), "."));
  }
  bool found_any = false;
  RETURN_IF_ERROR(ForEachJsonString(text, names, [&](const JsonString& found) {
    if (all ? found.field != kKeysField : found.field == chosen) {
      collector.Add(found.text);
      found_any = true;
    }
    return !collector.full();
  }));
  if (found_any || fields.empty()) return absl::OkStatus();
  return AskForField(absl::StrCat("it has no strings in ", base::Quote(chosen)), fields, names);
}

}  // namespace hangman::word_files
