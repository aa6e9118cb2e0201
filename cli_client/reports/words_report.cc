#include "cli_client/reports/words_report.h"

#include "absl/strings/str_join.h"
#include "cli_client/terminal/console.h"
#include "cli_client/terminal/style.h"
#include "engine/base/text.h"
#include "runtime/rpc/dictionaries.h"

namespace hangman::reports {
namespace {

constexpr size_t kWordsSampled = 8;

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
                       absl::StrJoin(entries.first(std::min(entries.size(), kWordsSampled)), ", "),
                       entries.size() > kWordsSampled ? ", ..." : ""));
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
                     {"notes", list.notes}});
}

}  // namespace hangman::reports
