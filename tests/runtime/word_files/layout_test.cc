#include <gmock/gmock.h>

#include <string>

#include "absl/strings/str_join.h"
#include "engine/base/text.h"
#include "runtime/word_files/reader.h"
#include "tests/support/status.h"

namespace hangman::word_files {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

// "layout: words", with the number skipped if any were, or else the refusal.
std::string LayoutAndWords(const std::string& text, const ReadingOptions& options = {}) {
  const absl::StatusOr<WordFile> list = ParseWordList(text, options);
  if (!list.ok()) return std::string(list.status().message());
  return absl::StrCat(list->layout, ": ",
                      absl::StrJoin(options.phrases ? list->spellings : list->words, ","),
                      list->skipped > 0 ? absl::StrCat(" and ", list->skipped, " skipped") : "");
}

void ExpectPets(const std::string& layout, std::initializer_list<const char*> texts) {
  for (const char* text : texts)
    EXPECT_EQ(LayoutAndWords(text), layout + ": cat,dog,emu") << base::Printable(text);
}

TEST(Layouts, LinesMayBeNumberedBulletedQuotedOrAnnotated) {
  ExpectPets("lines",
             {"1. emu\n2) cat\n(3) dog", "- emu\n• cat\n* [ ] dog", "a) emu\nb) cat\nc) dog",
              "\"emu\",\n'cat',\n“dog”", "emu # a bird\n// pets\ncat\ndog",
              "emu;;\ncat;;\n;;\ndog;;", "Birds\n1. emu\n2. Emu\nPets\n1. cat\n2. dog"});
}

TEST(Layouts, ATitleOrAHeaderIsNotAWord) {
  ExpectPets("lines", {"word\nemu\ncat\ndog", "Animals\n\nemu\ncat\ndog",
                       "Animals\n\nEmu\nCat\nDog", "ANIMALS\n=======\nemu\ncat\ndog",
                       "Animals:\nemu\ncat\ndog", "Week 4 spelling\nemu\ncat\ndog",
                       "Spelling List\nMrs Jones, Year 3\n\nemu\ncat\ndog"});
  ExpectPets("spaces", {"Animals\n\nemu cat dog", "Week 4 words\nemu cat dog"});
  EXPECT_THAT(Must(ParseWordList("Animals\n\ncat\ndog")).notes,
              Contains(HasSubstr("title \"Animals\"")));
}

TEST(Layouts, AFirstWordIsNotATitle) {
  EXPECT_EQ(LayoutAndWords("word\nwork\nworld"), "lines: word,work,world");
  EXPECT_THAT(Must(ParseWordList("word\nwork")).notes, Contains(HasSubstr("Took \"word\"")));
  EXPECT_EQ(LayoutAndWords("emu\n\ncat\ndog\nfox"), "lines: cat,dog,emu,fox");
  EXPECT_EQ(LayoutAndWords("Monday\nFriday\n\nMay\nJune"), "lines: friday,june,may,monday");
  EXPECT_EQ(LayoutAndWords("Monday\nice cream\nhot dog", {.phrases = true}),
            "lines: hot dog,ice cream,monday");
  EXPECT_EQ(LayoutAndWords("New York\nSan Jose\n\nOslo\nRome", {.phrases = true}),
            "lines: new york,oslo,rome,san jose");
  EXPECT_EQ(LayoutAndWords("Word\n\ncat", {.layout = "lines"}), "lines: cat,word");
  EXPECT_THAT(Must(ParseWordList("Paris\ncat\ndog\nemu")).notes,
              Contains(HasSubstr("Took \"Paris\"")));
}

TEST(Layouts, WordsMayShareALine) {
  ExpectPets("spaces", {"emu cat dog", "1. emu 2. cat 3. dog"});
  ExpectPets("commas", {"emu, cat, dog.", "emu;cat;dog", "emu\tcat\tdog", "Pets: emu, cat, dog",
                        "['emu', 'cat', 'dog']", R"(pets = ["emu", "cat", "dog"])",
                        "emu, cat, dog, cat,\nemu, dog"});
  EXPECT_EQ(LayoutAndWords("ant bee cat\ndog emu fox"), "spaces: ant,bee,cat,dog,emu,fox");
  EXPECT_EQ(LayoutAndWords("cat, hot dog, emu"), "commas: cat,emu and 1 skipped");
  EXPECT_EQ(LayoutAndWords("cat, hot dog, emu", {.phrases = true}), "commas: cat,emu,hot dog");
}

TEST(Layouts, CountsAndDefinitionsAreLeftOut) {
  ExpectPets("counts", {"emu 9\ncat 0.5\ndog 1e-3", "  90 emu\n   8 cat\n   7 dog",
                        "word count\nemu 9\ncat 8\ndog 7"});
  ExpectPets("definitions", {"emu: a bird\ncat: a pet, often\ndog: a friend",
                             "Word - Meaning\nemu - a bird\ncat – a pet\ndog",
                             "1. emu (n.) a bird\n2. cat (n.) a pet\n3. dog (n.) a friend"});
  ExpectPets("first-word", {"EMU a bird [n EMUS]\nCAT a pet [n CATS]\nDOG to follow [v DOGS]"});
  ExpectPets("hunspell", {"3\nemu/S\ncat/SM po:noun\ndog"});
}

TEST(Layouts, ATableGivesItsColumnOfWords) {
  ExpectPets("table", {"emu,9\ncat,8\ndog,7", "1\temu\ta big bird\n2\tcat\ta pet\n3\tdog\ta friend",
                       "Topic,Word\nbirds,emu\npets,cat\npets,dog", "#,Animal\n1,emu\n2,cat\n3,dog",
                       "sep=;\nTier;Anteil\nemu;0,5\ncat;0,3\ndog;0,2\n;\nTotal;1,0\n",
                       "Exported on May 5, 2024\nterm,hint\nemu,bird\ncat,\ndog,",
                       "\"emu\",\"big, and\nfast\"\n\"cat\",\"says \"\"mew\"\"\"\n\"dog\",a friend",
                       "emu,a bird; big\ncat,a pet; small\ndog,a pet; loud",
                       "| Word | Hint |\n|---|---|\n| emu | bird |\n| cat | pet |\n| dog | pet |",
                       "emu    a big bird\ncat    a pet\ndog    a friend",
                       "word,n\nemu,1\nword,n\ncat,2\ndog,3"});
  EXPECT_EQ(LayoutAndWords("rank,word,count\n"), "it holds no words");
  EXPECT_EQ(LayoutAndWords("cat,1\n\"dog,2\nemu,3\n\"fox\",4"), "table: cat,emu,fox and 1 skipped");
}

TEST(Layouts, ASpreadsheetsErrorIsNotAComment) {
  ExpectPets("table",
             {"rank,word\n#DIV/0!,cat\n2,dog\n\"#N/A\",emu\n# fox,hen\n",
              "clue,word\n# of lives is nine,cat\n#1 friend,dog\n# a note, here\nA bird,emu\n"});
  EXPECT_EQ(LayoutAndWords("cat\n#REF!\ndog\n"), "lines: cat,dog and 1 skipped");
}

TEST(Layouts, JsonGivesItsFieldOfWords) {
  ExpectPets(
      "json",
      {R"(["emu", "c\u0061t", "dog"])", R"({"title": "Pets", "items": ["emu", "cat", "dog"]})",
       R"([{"word": "emu", "kind": "bird"}, {"word": "cat"}, {"word": "dog"}])",
       R"({"emu": 1, "cat": 2, "dog": 3})", R"({"emu": "a bird", "cat": "a pet", "dog": "a pet"})",
       R"({"pets": ["cat", "dog"], "birds": ["emu"]})", R"([["emu", 1], ["cat", 2], ["dog", 3]])",
       "{\"w\": \"emu\"}\n{\"w\": \"cat\"}\n{\"w\": \"dog\"}\n"});
  EXPECT_THAT(LayoutAndWords("[\"cat\",\n\"dog\"\n\"emu\"]"),
              HasSubstr("line 3 is not valid JSON"));
  EXPECT_THAT(LayoutAndWords(std::string(1000, '[')), HasSubstr("nested too deeply"));
}

TEST(Layouts, EachDoubtIsRefusedWithALayoutThatSettlesIt) {
  struct Doubt {
    const char* text;
    const char* layout;
    const char* words;
  };
  for (const auto& [text, layout, words] : std::initializer_list<Doubt>{
           {"cat,Katze\ndog,Hund", "table:2", "hund,katze"},
           {"English,German\ncat,Katze\ndog,Hund", "table:1", "cat,dog"},
           {"emu,cat\nfox,dog", "commas", "cat,dog,emu,fox"},
           {"cat a small pet\ndog a loud pet", "first-word", "cat,dog"},
           {"emu cat\nfox dog", "spaces", "cat,dog,emu,fox"},
           {"Home: cat, dog\nFarm: emu, hen", "commas", "cat,dog,emu,hen"},
           {"apples: red, round\nbananas: yellow, long", "definitions", "apples,bananas"},
           {"big: large, huge\nwee: small, tiny", "definitions", "big,wee"},
           {R"([{"en": "cat", "de": "Katze"}, {"en": "dog", "de": "Hund"}])", "json:de",
            "hund,katze"},
           {R"({"home": ["cat", "dog"], "farm": ["emu"]})", "json:all", "cat,dog,emu"},
       }) {
    EXPECT_THAT(LayoutAndWords(text),
                testing::AllOf(HasSubstr("choose with the layout"), HasSubstr(layout)));
    EXPECT_THAT(LayoutAndWords(text, {.layout = layout}),
                testing::EndsWith(absl::StrCat(": ", words)));
  }
}

TEST(Layouts, AColumnMayBeChosenByName) {
  const std::string text = "Land,Stadt\nNorway,Oslo\nItaly,Rome";
  EXPECT_THAT(Must(ParseWordList(text, {.layout = "table:stadt"})).words,
              ElementsAre("oslo", "rome"));
  EXPECT_THAT(LayoutAndWords(text, {.layout = "table:Fluss"}), HasSubstr("no column \"Fluss\""));
  EXPECT_THAT(LayoutAndWords(text, {.layout = "table:3"}), HasSubstr("no column \"3\""));
}

}  // namespace
}  // namespace hangman::word_files
