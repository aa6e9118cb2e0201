// The reasons of errors, which both services give in the same way.

#include <gmock/gmock.h>

#include <filesystem>
#include <regex>
#include <set>

#include "absl/strings/str_split.h"
#include "chooser_service/service.h"
#include "hangman/v1/errors.pb.h"
#include "runtime/word_files/reader.h"
#include "tests/support/messages.h"
#include "tests/support/scratch.h"
#include "tests/support/served.h"

namespace hangman::chooser_service {
namespace {

TEST(Errors, TheApiDescribesEveryReasonThatACallCanGive) {
  std::set<std::string> reasons = {
#define REASON(constant, name, code) name,
#include "engine/base/reasons.def"
#undef REASON
  };
  const auto* described = v1::ErrorReason_descriptor();
  for (int i = 1; i < described->value_count(); ++i)
    EXPECT_EQ(reasons.erase(std::string(described->value(i)->name())), 1) << i;
  EXPECT_THAT(reasons, testing::ElementsAre("LEARNER_EXISTS", "STORE_EVICTS", "STORE_UNTRUSTED",
                                            "STORE_WITHOUT_TLS"));
}

TEST(Errors, OnlyTheCommandLineNamesAFlag) {
  const std::regex flag(R"("([^"]* )?--[a-z])");
  const std::regex command_line("runtime/flags/|runtime/server/program/|/main.cc");
  int files = 0;
  for (const std::string folder : {"engine", "runtime", "chooser_service", "guesser_service"}) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(HANGMAN_SOURCE_DIR "/" + folder)) {
      if (file.is_directory() || std::regex_search(file.path().string(), command_line)) continue;
      ++files;
      for (const std::string& line :
           std::vector<std::string>(absl::StrSplit(ReadFile(file.path()), '\n'))) {
        EXPECT_FALSE(absl::StrContains(line, "--") && std::regex_search(line, flag))
            << file << line;
      }
    }
  }
  EXPECT_GT(files, 100);
}

TEST(Errors, ArriveWithTheirReasonAndValuesHoweverLongTheyAre) {
  std::string list = "word,category\n";
  std::string long_name;
  for (int i = 0; i < 60; ++i) long_name += "ж";
  for (int i = 1; i <= 40; ++i)
    absl::StrAppend(&list, long_name.substr(0, size_t{2} * i), ",", long_name, i, "\n");
  word_files::Catalog catalog;
  catalog.Add(Must(word_files::MakeDictionary("mine", Must(word_files::ParseWordList(list, {})))));
  search::SearchPool pool;
  const Served<api::ChooserClient> chooser(
      NewChooserService(catalog, pool, Must(store::OpenStore("sqlite::memory:"))));
  const auto refusal = [&](const std::string& fields) {
    return chooser.Call(&api::ChooserStub::StartGame, Parsed<v1::StartGameRequest>(fields))
        .status();
  };

  const absl::Status category = refusal("dictionary { name: 'mine' category: 'еда' }");
  EXPECT_THAT(category, testing::AllOf(FailsFor("UNKNOWN_CATEGORY"),
                                       FailsWith(Code::kInvalidArgument, "no category \"еда\"")));
  EXPECT_EQ(base::ErrorDetails::Of(category).values,
            (std::map<std::string, std::string>{{"category", "еда"}, {"dictionary", "mine"}}));
  for (int i = 0; i < 8; ++i) long_name += long_name;
  EXPECT_THAT(refusal("strategy: 'x" + long_name + "'"), FailsFor("UNKNOWN_STRATEGY"));
  EXPECT_THAT(refusal("word: 'a' phrase: 'a'"), FailsFor("INVALID_ARGUMENT"));
}

}  // namespace
}  // namespace hangman::chooser_service
