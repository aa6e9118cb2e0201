#include "cli_client/reports/words_report.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "absl/strings/str_join.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "engine/base/text.h"
#include "engine/words/offensive.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::reports {
namespace {

constexpr size_t kWordsSampled = 8;

system::Json TextOrNull(const std::string& text) {
  return text.empty() ? system::Json() : system::Json(text);
}

// A count stays a whole number.
system::Json NumberOrNull(std::optional<double> number) {
  if (!number) return nullptr;
  const bool whole = *number == std::trunc(*number) && *number < 1e15;
  return whole ? system::Json(static_cast<int64_t>(*number)) : system::Json(*number);
}

// What the entries have beside their words.
std::vector<std::string> DetailsOf(const words::WordList& list) {
  const auto any = [&](std::string words::EntryText::* part) {
    return std::ranges::any_of(list.texts, [&](const auto& text) { return !(text.*part).empty(); });
  };
  std::vector<std::string> details;
  if (!list.weights.empty()) details.emplace_back("weights");
  if (any(&words::EntryText::clue)) details.emplace_back("clues");
  if (any(&words::EntryText::category)) details.emplace_back("categories");
  return details;
}

void SayFact(const std::string& name, absl::string_view text) {
  constexpr int kIndent = 13;
  std::string head = name + ":";
  for (const std::string& line : terminal::Wrap(text, 80 - kIndent)) {
    head.resize(kIndent, ' ');
    terminal::Say(std::exchange(head, "") + line);
  }
}

}  // namespace

void PrintReading(const word_files::WordFile& list, std::span<const std::string> entries,
                  const v1::DictionaryInfo& info) {
  SayFact("Words",
          absl::StrCat(base::Grouped(std::ssize(entries)), ": ",
                       absl::StrJoin(entries.first(std::min(entries.size(), kWordsSampled)), ", ",
                                     [](std::string* text, const std::string& word) {
                                       *text += words::Masked(word);
                                     }),
                       entries.size() > kWordsSampled ? ", ..." : ""));
  if (const auto details = DetailsOf(list); !details.empty())
    SayFact("With", absl::StrJoin(details, ", "));
  std::string skipped = base::Grouped(list.skipped);
  for (const char* lead = ", such as "; const std::string& entry : list.skipped_examples) {
    absl::StrAppend(&skipped, std::exchange(lead, ", "), base::Quote(entry));
  }
  SayFact("Skipped", skipped);
  SayFact("Lengths", base::ListRanges(rpc::LengthsOf(info)));
  SayFact("Alphabet", info.alphabet());
  SayFact("Encoding", list.encoding);
  SayFact("Layout", list.layout);
  SayFact("Fingerprint", info.fingerprint());
  for (const std::string& note : list.notes) SayFact("Note", note);
}

void PrintReadingJson(const word_files::WordFile& list, std::span<const std::string> entries,
                      const v1::DictionaryInfo& info) {
  terminal::SayJson({{"words", entries.size()},
                     {"skipped", list.skipped},
                     {"skipped_examples", list.skipped_examples},
                     {"alphabet", info.alphabet()},
                     {"encoding", list.encoding},
                     {"layout", list.layout},
                     {"lengths", rpc::LengthsOf(info)},
                     {"fingerprint", info.fingerprint()},
                     {"weights_fingerprint", TextOrNull(info.weights_fingerprint())},
                     {"notes", list.notes}});
}

void PrintEntries(const words::WordList& list) {
  for (size_t i = 0; i < list.words.size(); ++i) {
    const words::Entry entry = words::EntryAt(list, i);
    terminal::Say(system::JsonLine({{"word", entry.word},
                                    {"spelling", entry.written},
                                    {"weight", NumberOrNull(entry.weight)},
                                    {"clue", TextOrNull(entry.clue)},
                                    {"category", TextOrNull(entry.category)}}));
  }
}

}  // namespace hangman::reports
