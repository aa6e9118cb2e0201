#include <gmock/gmock.h>
#include <sqlite3.h>

#include <string>

#include "tests/fuzz/archives.h"
#include "tests/runtime/word_files/entries.h"
#include "tests/support/scratch.h"

namespace hangman::word_files {
namespace {

using testing::HasSubstr;

constexpr const char* kPets = "cat (a pet) [Pets]; emu (a big bird) [Birds]";

std::string Repeated(const std::string& piece, size_t times) {
  std::string text;
  for (size_t i = 0; i < times; ++i) text += piece;
  return text;
}

std::string InlineRow(std::initializer_list<std::string> cells) {
  std::string row = "<row>";
  for (const std::string& cell : cells) row += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
  return row + "</row>";
}

TEST(Trees, EntriesAreFoundHoweverTheyNest) {
  for (
      const char* text : {
          R"({"Pets": {"cat": "a pet"}, "Birds": {"emu": "a big bird"}})",
          R"({"Pets": [{"word": "cat", "hint": "a pet"}], "Birds": [{"word": "emu", "hint": "a big bird"}]})",
          R"({"cat": {"hint": "a pet", "topic": "Pets"}, "emu": {"hint": "a big bird", "topic": "Birds"}})",
          R"({"version": 2, "data": [{"name": "Pets", "words": {"cat": "a pet"}},
                                      {"name": "Birds", "words": {"emu": "a big bird"}}]})",
          R"(/* Mine */ [{"puzzle": "cat", "clue": "a pet", "category": "Pets"},
                          {"puzzle": "emu", "clue": "a big bird", "category": "Birds"}])",
          "Pets:\n  cat: a pet\nBirds:\n  emu: a big bird\n",
          "- word: cat\n  hint: a pet\n  topic: Pets\n- {word: emu, hint: a big bird, topic: "
          "Birds}",
          "const Pets = [{word:'cat', hint:`a pet`},]; // Mine\nconst Birds = [{word: \"emu\", "
          "hint: 'a big bird'}];",
      }) {
    EXPECT_EQ(EntriesOf(text), kPets) << text;
  }
}

TEST(Trees, NoListIsLostInSilence) {
  EXPECT_EQ(EntriesOf(R"({"pets": ["cat"], "words": ["house"]})"), "cat [pets]; house");
  EXPECT_THAT(
      ParseWordList(R"({"pets": ["cat"], "birds": ["emu"], "language": ["slang"]})").value().notes,
      testing::Contains(HasSubstr("the list \"language\"")));
  EXPECT_EQ(EntriesOf(R"(["cat", {"word": "dog", "hint": "a pet"}, "emu"])"),
            "cat; dog (a pet); emu");
  EXPECT_EQ(
      ParseWordList(R"([{"word": "cat"}, {"hint": "a pet"}, {"word": "emu"}])").value().skipped, 1);
  EXPECT_THAT(EntriesOf(R"({"pets": "cat, dog", "birds": "emu, hen"})"), HasSubstr("json:keys"));
}

TEST(Trees, CategoriesAndFieldNamesAreNotWords) {
  EXPECT_EQ(EntriesOf(R"({"pets": ["cat"], "fruits": [], "birds": []})"), "cat [pets]");
  EXPECT_EQ(
      EntriesOf(
          R"({"Pets": {"description": "Tame", "answers": ["cat"]}, "Birds": {"description": "Wild", "answers": ["emu"]}})"),
      "cat [Pets]; emu [Birds]");
  EXPECT_EQ(EntriesOf(R"({"cat": {"hint": "a pet"}, "word": {"hint": "a unit"}})"),
            "cat (a pet); word (a unit)");
}

TEST(Spreadsheets, FirstWordsAreNeitherTitlesNorAboveAHeader) {
  EXPECT_EQ(EntriesOf(XlsxOf({{"Sheet1", InlineRow({"Cat"}) + InlineRow({"Dog"}) +
                                             InlineRow({"fox", "a sly one"})}})),
            "Cat; Dog; fox (a sly one)");
  EXPECT_EQ(EntriesOf("apple,a red fruit\nanswer,meaning\ncat,a pet"),
            "answer (meaning); apple (a red fruit); cat (a pet)");
}

TEST(Trees, BracesSumsAndNoneAreReadAsTheProgramMeansThem) {
  for (const char* text :
       {"String[] words = {\n \"cat\",\n \"dog\"\n};", "words = ['cat', 'dog']\nguesses += g",
        "words = {'cat': None, 'dog': None}"}) {
    EXPECT_EQ(EntriesOf(text), "cat; dog") << text;
  }
  EXPECT_THAT(EntriesOf("words = ['cat']\nwords += more"), HasSubstr("it is a program"));
}

TEST(Trees, AWordsSynonymsAreNotEntries) {
  EXPECT_EQ(EntriesOf(R"([{"see": [{"word": "puss"}], "word": "cat"}, {"word": "dog"}])"),
            "cat; dog");
  EXPECT_EQ(EntriesOf(R"({"cat": {"synonyms": ["puss"]}, "dog": {"synonyms": ["hound"]}})"),
            "cat; dog");
}

TEST(Trees, AChosenFieldKeepsItsDetails) {
  EXPECT_EQ(EntriesOf(R"([{"en": "cat", "de": "Katze", "count": 7}])", {.layout = "json:de"}),
            "Katze=7 (cat)");
  EXPECT_EQ(EntriesOf(R"({"pets": ["cat"], "birds": ["emu"]})", {.layout = "json:birds"}), "emu");
  EXPECT_EQ(EntriesOf(R"({"pets": ["cat"]})", {.layout = "json:keys"}), "pets (cat)");
}

TEST(Trees, YamlKeepsTheWordsThatItsTypesWouldTake) {
  const Scratch scratch;
  EXPECT_EQ(Shown(ReadWordList(scratch.Write("a.yml", "title: x\nwords: [no, null, true]"))),
            "no; null; true");
}

TEST(Trees, RecordsThatAreNotYamlAreRefused) {
  EXPECT_THAT(EntriesOf("word: cat\nhint: a pet\n\nword: dog\nhint: barks"),
              HasSubstr("the layout"));
  EXPECT_THAT(EntriesOf("- word: cat\n  hint: a: b\n- word: dog\n"), HasSubstr("YAML, but line 2"));
  EXPECT_THAT(EntriesOf(",", {.layout = "yaml"}), HasSubstr("line 1"));
}

TEST(Trees, AProgramGivesItsListOrIsRefused) {
  for (const char* text :
       {"w = 'cat dog'.split()", "import x\nW = (\n 'cat', # a pet\n \"dog\",\n)\nprint(W)",
        R"(String[] words = {"cat", "dog"};)", "[\n'cat',\n'dog'\n]"}) {
    EXPECT_EQ(EntriesOf(text), "cat; dog") << text;
  }
  for (const char* text :
       {"words = 'cat dog'", "w = ['cat']\nw.append('dog')", "w = ['cat']\nyes = ['y']\nplay(w)"}) {
    EXPECT_THAT(EntriesOf(text), HasSubstr("it is a program")) << text;
  }
}

TEST(Trees, NestingAndAliasesAreLimited) {
  EXPECT_THAT(EntriesOf(Repeated("- ", 100) + "cat", {.layout = "yaml"}), HasSubstr("64 levels"));
  EXPECT_THAT(EntriesOf("w = " + Repeated("[", 5000) + Repeated("]", 5000)),
              HasSubstr("64 levels"));
  EXPECT_THAT(EntriesOf("<kvtml>" + Repeated("<a>", 100) + Repeated("</a>", 100) + "</kvtml>"),
              HasSubstr("64 levels"));
  EXPECT_THAT(EntriesOf("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]"),
              HasSubstr("line 2 has a YAML alias"));
}

TEST(Spreadsheets, ExcelsCellsMayBeSharedRichOrSparse) {
  const std::string rows =
      InlineRow({"Week 4"}) +
      "<row r='3'><c r='B3' t='s'><v>0</v></c><c r='D3' t='s'><v>1</v></c></row>"
      "<row><c r='B4' t='s'><v>2</v></c><c r='D4'><v>1.125</v></c></row>"
      "<row><c r='B5' t='b'><v>1</v></c><c/><c><v>7</v></c></row>";
  EXPECT_EQ(EntriesOf(XlsxOf({{"Sheet1", rows}},
                             "<si><t>Word</t></si><si><t>Weight</t></si>"
                             "<si><r><t>c</t></r><r><t>at</t></r><rPh><t>x</t></rPh></si>")),
            "cat=1.125; true=7");
}

TEST(Spreadsheets, WeightsWithoutAHeaderAreNoted) {
  EXPECT_THAT(ParseWordList("cat,500\ndog,70").value().notes,
              testing::Contains("Took the weights from column 2."));
}

TEST(Spreadsheets, AnImpossibleNumberWithoutAHeaderLeavesNoWeights) {
  EXPECT_EQ(EntriesOf("cat,500\ndog,-1\nemu,70"), "cat; dog; emu");
  EXPECT_EQ(EntriesOf("cat,500\ndog,nan\nemu,70"), "cat; dog; emu");
}

TEST(Spreadsheets, ADateIsNotAWeight) {
  EXPECT_EQ(EntriesOf(XlsxOf(
                {{"Sheet1", "<row><c t='str'><v>cat</v></c><c s='1'><v>45000</v></c></row>"}})),
            "cat");
}

TEST(Spreadsheets, EachSheetOfWordsIsACategory) {
  const std::string file =
      XlsxOf({{"Pets", InlineRow({"Word", "Clue"}) + InlineRow({"cat", "a pet"})},
              {"Birds", InlineRow({"Clue", "Word"}) + InlineRow({"a big bird", "emu"})},
              {"Notes", InlineRow({"draft"})}});
  EXPECT_EQ(EntriesOf(file), kPets);
  EXPECT_EQ(EntriesOf(file, {.layout = "sheet:pets"}), "cat (a pet)");
  EXPECT_EQ(EntriesOf(file, {.layout = "sheet:Birds:2"}), "emu (a big bird)");
  EXPECT_THAT(EntriesOf(file, {.layout = "sheet:Fish"}), HasSubstr("sheets: \"Birds\""));
}

TEST(Spreadsheets, LibreOfficesRepeatsAreCountedAndLimited) {
  const std::string cat =
      "<t:table-cell><o:annotation><x:p>no</x:p></o:annotation><x:p>c<x:span>at</x:span></x:p></"
      "t:table-cell>";
  EXPECT_EQ(EntriesOf(OdsOf(
                "<t:table-row t:number-rows-repeated='2'>" + cat +
                "<t:table-cell t:number-columns-repeated='3'/><t:table-cell o:value='20.5'/>"
                "<t:table-cell t:number-columns-repeated='16000'/></t:table-row>"
                "<t:table-row t:number-rows-repeated='1048000'><t:table-cell/></t:table-row>")),
            "cat=41");
  EXPECT_THAT(EntriesOf(OdsOf("<t:table-row t:number-rows-repeated='2000000000'>" + cat +
                              "</t:table-row>")),
              HasSubstr("limit of 5,000,000"));
  EXPECT_THAT(EntriesOf(OdsOf("<t:table-row><t:table-cell t:number-columns-repeated='2000000000' "
                              "o:value='1'/></t:table-row>")),
              HasSubstr("limit of 16,384 columns"));
}

TEST(Archives, GzipHoldsAnyTextWithinTheLimit) {
  EXPECT_EQ(EntriesOf(GzipOf("cat 50\n") + GzipOf("dog 7\n")), "cat=50; dog=7");
  EXPECT_THAT(EntriesOf(GzipOf("cat\ndog\n").substr(0, 15)), HasSubstr("cut short"));
  EXPECT_THAT(EntriesOf(GzipOf(GzipOf("cat\n"))), HasSubstr("not just once"));
  EXPECT_THAT(EntriesOf(Repeated(GzipOf(std::string(1 << 20, 'a')), 129)),
              HasSubstr("limit of 128 MB"));
}

TEST(Archives, AZipFilesStatedSizeIsLimitedAndChecked) {
  const auto stating = [](const std::string& size) {
    std::string file = OdsOf(Repeated("<t:table-row/>", 100));
    return file.replace(file.rfind("PK\x01\x02") + 24, 4, size).replace(22, 4, size);
  };
  EXPECT_THAT(EntriesOf(stating({0, 0, 0, 0x40})), HasSubstr("limit of 128 MB"));
  EXPECT_THAT(EntriesOf(stating({9, 0, 0, 0})), HasSubstr("not the size"));
  EXPECT_THAT(EntriesOf(ZipOf({{"word/document.xml", ""}})), HasSubstr("a Word document"));
}

TEST(Flashcards, KvtmlGivesCluesAndLessons) {
  EXPECT_EQ(
      EntriesOf(
          R"(<?xml version="1.0"?><kvtml><lesson><desc no="1">Pets</desc><desc no="2">Birds</desc></lesson>
      <e m="1"><o>cat</o><t>a pet</t></e><e m="2"><o>emu</o><t>a big bird</t></e></kvtml>)"),
      kPets);
  const std::string two_languages = R"(<kvtml version="2.0">
      <identifiers><identifier id="0"><name>English</name></identifier>
        <identifier id="1"><name>German</name></identifier></identifiers>
      <entries><entry id="4"><translation id="0"><text>cat</text></translation>
        <translation id="1"><text>Katze</text></translation></entry></entries>
      <lessons><container><name>All</name>
        <container><name>Pets</name><entry id="4"/></container></container></lessons></kvtml>)";
  EXPECT_THAT(EntriesOf(two_languages), HasSubstr("table:2 (\"German\")"));
  EXPECT_EQ(EntriesOf(two_languages, {.layout = "table:German"}), "Katze (cat) [Pets]");
}

TEST(Flashcards, AnkisTextLosesItsMarkupAndItsOwnColumns) {
  EXPECT_EQ(EntriesOf("#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck "
                      "column:3\n#tags column:6\n"
                      "\"#x\";Basic;All::Pets;<b>cat</b>[sound:a.mp3];\"a&nbsp;pet\";easy\n"
                      "abc;Basic;Birds;emu;<div>a big</div>bird;\n"),
            kPets);
}

TEST(Flashcards, AnAnkiPackageIsReadUnlessItIsInTheNewestFormat) {
  const Scratch scratch;
  sqlite3* database = nullptr;
  sqlite3_open(scratch.Path("notes").c_str(), &database);
  sqlite3_exec(database, R"(
      CREATE TABLE col(decks); CREATE TABLE notes(id, flds); CREATE TABLE cards(nid, did);
      INSERT INTO col VALUES ('{"7": {"name": "Pets"}, "8": {"name": "All::Birds"}}');
      INSERT INTO notes VALUES (1, '<i>cat</i>' || char(31) || 'a pet'), (2, 'emu' || char(31) || 'a big bird');
      INSERT INTO cards VALUES (1, 7), (2, 8);)",
               nullptr, nullptr, nullptr);
  sqlite3_close(database);
  const std::string notes = ReadFile(scratch.Path("notes"));
  EXPECT_EQ(EntriesOf(ZipOf({{"collection.anki2", notes}})), kPets);
  EXPECT_THAT(EntriesOf(ZipOf({{"collection.anki2", notes}, {"collection.anki21b", ""}})),
              HasSubstr("Support older Anki versions"));
  EXPECT_THAT(EntriesOf(ZipOf({{"collection.anki2", "cat"}})), HasSubstr("cannot be read"));
}

TEST(Hunspell, ForbiddenWordsAreLeftOut) {
  const Scratch scratch;
  const auto read = [&](const std::string& affixes, const std::string& lines) {
    scratch.Write("x.aff", affixes);
    return Shown(ReadWordList(scratch.Write("x.dic", "2\n" + lines)));
  };
  EXPECT_EQ(read("FORBIDDENWORD !", "cat/S\ncatz/S!"), "cat");
  EXPECT_EQ(read("FLAG long\nFORBIDDENWORD BC", "cat/ABCD\ncatz/ADBC"), "cat");
  EXPECT_EQ(read("FLAG num\nFORBIDDENWORD 1", "cat/11\ncatz/2,1"), "cat");
  EXPECT_EQ(read("AF 2\nAF S\nAF S!\nFORBIDDENWORD !", "cat/1\ncatz/2"), "cat");
}

TEST(Hunspell, TheFlagsMayBeginFarDown) {
  EXPECT_EQ(EntriesOf("600\n" + Repeated("Abad\n", 300) + Repeated("gato/S\n", 300)), "Abad; gato");
}

}  // namespace
}  // namespace hangman::word_files
