#include "runtime/word_files/kvtml.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "engine/base/status_macros.h"
#include "runtime/word_files/rows.h"
#include "runtime/word_files/table.h"
#include "runtime/word_files/xml.h"

namespace hangman::word_files {
namespace {

constexpr size_t kMostLanguages = 32;

// By an entry's id in version 2, and by a lesson's number in version 1.
using LessonNames = std::map<absl::string_view, absl::string_view>;

// An entry belongs to the innermost lesson that lists it.
void FindLessons(pugi::xml_node parent, TextStore& store, LessonNames& lessons) {
  for (const pugi::xml_node lesson : parent.children("container")) {
    const absl::string_view name = store.Keep(lesson.child_value("name"));
    for (const pugi::xml_node entry : lesson.children("entry"))
      lessons[entry.attribute("id").value()] = name;
    FindLessons(lesson, store, lessons);
  }
}

// One language's side of an entry.
struct Translation {
  absl::string_view text;
  absl::string_view comment;
};

struct Card {
  std::vector<Translation> translations;
  absl::string_view lesson;
};

std::vector<Card> CardsOfVersion2(pugi::xml_node root, TextStore& store, Record& languages) {
  for (const pugi::xml_node language : root.child("identifiers").children("identifier")) {
    const size_t column = language.attribute("id").as_uint();
    if (column < kMostLanguages)
      SetCell(languages, column, store.Keep(language.child_value("name")));
  }
  LessonNames lessons;
  FindLessons(root.child("lessons"), store, lessons);
  std::vector<Card> cards;
  for (const pugi::xml_node entry : root.child("entries").children("entry")) {
    Card card{.lesson = lessons[entry.attribute("id").value()]};
    for (const pugi::xml_node side : entry.children("translation")) {
      const size_t column = side.attribute("id").as_uint(card.translations.size());
      if (column >= kMostLanguages) continue;
      card.translations.resize(std::max(card.translations.size(), column + 1));
      card.translations[column] = {store.Keep(side.child_value("text")),
                                   store.Keep(side.child_value("comment"))};
    }
    if (!card.translations.empty()) cards.push_back(std::move(card));
  }
  return cards;
}

std::vector<Card> CardsOfVersion1(pugi::xml_node root, TextStore& store, Record& languages) {
  LessonNames lessons;
  for (const pugi::xml_node lesson : root.child("lesson").children("desc")) {
    lessons[lesson.attribute("no").value()] = store.Keep(lesson.child_value());
  }
  std::vector<Card> cards;
  for (const pugi::xml_node entry : root.children("e")) {
    Card card{.lesson = lessons[entry.attribute("m").value()]};
    for (const pugi::xml_node side : entry.children()) {
      if ((!HasName(side, "o") && !HasName(side, "t")) ||
          card.translations.size() == kMostLanguages)
        continue;
      if (const pugi::xml_attribute language = side.attribute("l"); !language.empty())
        SetCell(languages, card.translations.size(), store.Keep(language.value()));
      // The text may come before or after the tags of its grammar.
      std::string text;
      for (const pugi::xml_node piece : side.children()) text += piece.value();
      card.translations.push_back({store.Keep(text), store.Keep(side.attribute("r").value())});
    }
    if (!card.translations.empty()) cards.push_back(std::move(card));
  }
  return cards;
}

}  // namespace

absl::Status ReadKvtml(absl::string_view text, absl::string_view column, Collector& collector) {
  pugi::xml_document document;
  RETURN_IF_ERROR(ParseXml(text, "it", document, pugi::encoding_utf8));
  const pugi::xml_node root = document.child("kvtml");
  TextStore store;
  Record header;
  const std::vector<Card> cards = root.child("entries").empty()
                                      ? CardsOfVersion1(root, store, header)
                                      : CardsOfVersion2(root, store, header);
  size_t languages = 1;
  bool commented = false;
  for (const Card& card : cards) {
    for (size_t c = 0; c < card.translations.size(); ++c) {
      if (!card.translations[c].text.empty()) languages = std::max(languages, c + 1);
      commented = commented || !card.translations[c].comment.empty();
    }
  }
  header.resize(languages);
  if (commented) header.emplace_back("clue");
  Table table;
  Row row;
  for (const Card& card : cards) {
    row = {.cells = Record(languages + 1), .position = row.position + 1, .group = card.lesson};
    for (size_t c = 0; c < card.translations.size(); ++c) {
      if (c < languages) row.cells[c] = card.translations[c].text;
      if (row.cells.back().empty()) row.cells.back() = card.translations[c].comment;
    }
    row.cells.resize(header.size());
    RETURN_IF_ERROR(table.Add(row));
  }
  Rows rows = table.rows();
  rows.header = header;
  if (languages == 1) rows.word_column = 0;
  return ReadRows(rows, column, collector);
}

}  // namespace hangman::word_files
