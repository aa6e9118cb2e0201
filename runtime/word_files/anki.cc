#include "runtime/word_files/anki.h"

#include <sqlite3.h>

#include <algorithm>
#include <map>
#include <memory>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/records.h"
#include "runtime/word_files/size_limits.h"
#include "runtime/word_files/table.h"
#include "runtime/word_files/xml.h"

namespace hangman::word_files {
namespace {

using Directives = std::map<absl::string_view, absl::string_view>;

// Cuts the lines such as "#deck column:3" off the front of `text`.
Directives TakeDirectives(absl::string_view& text) {
  Directives directives;
  for (text = absl::StripLeadingAsciiWhitespace(text); absl::StartsWith(text, "#");) {
    const std::pair<absl::string_view, absl::string_view> parts =
        absl::StrSplit(TakeLine(text).substr(1), absl::MaxSplits(':', 1));
    directives.insert(parts);
  }
  return directives;
}

char SeparatorNamed(absl::string_view name, absl::string_view body) {
  const std::map<std::string, char> names = {
      {"tab", '\t'}, {"comma", ','}, {"semicolon", ';'}, {"pipe", '|'}, {"colon", ':'}};
  const auto found = names.find(absl::AsciiStrToLower(Trimmed(name)));
  if (found != names.end()) return found->second;
  return name.size() == 1 && absl::ascii_ispunct(name.front()) ? name.front() : FindDelimiter(body);
}

// Without its sounds, and as plain text.
std::string NoteFieldText(absl::string_view field, bool html) {
  std::string text;
  for (size_t sound = field.find("[sound:"); sound != absl::string_view::npos;
       sound = field.find("[sound:")) {
    absl::StrAppend(&text, field.substr(0, sound));
    field.remove_prefix(std::min(field.find(']', sound), field.size() - 1) + 1);
  }
  absl::StrAppend(&text, field);
  return html ? HtmlAsText(text) : text;
}

// "Verbs" of "Spanish::Verbs". Anki's first deck says nothing of its words.
absl::string_view DeckCategory(absl::string_view deck) {
  if (const size_t last = deck.rfind("::"); last != absl::string_view::npos)
    deck.remove_prefix(last + 2);
  return deck == "Default" ? "" : deck;
}

absl::string_view ColumnText(sqlite3_stmt* statement, int column) {
  const unsigned char* text = sqlite3_column_text(statement, column);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

// The package's database is not trusted: it may define views, or be damaged.
absl::Status AddPackageNotes(std::string& database, TextStore& store, Table& table,
                             Record& header) {
  constexpr int kMostSteps = 200'000'000;
  sqlite3* handle = nullptr;
  sqlite3_open(":memory:", &handle);
  const std::unique_ptr<sqlite3, int (*)(sqlite3*)> closer(handle, sqlite3_close);
  // A database in memory has no write-ahead log, and these two bytes would ask for one.
  if (database.size() > 19) database[18] = database[19] = 1;
  sqlite3_deserialize(handle, "main", reinterpret_cast<unsigned char*>(database.data()),
                      std::ssize(database), std::ssize(database), SQLITE_DESERIALIZE_READONLY);
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, 16 << 20);
  sqlite3_progress_handler(handle, kMostSteps, [](void* /*unused*/) { return 1; }, nullptr);
  sqlite3_stmt* notes = nullptr;
  sqlite3_prepare_v2(handle, R"(
      WITH deck AS MATERIALIZED (SELECT CAST(key AS INTEGER) AS id, json_extract(value, '$.name') AS name
                                 FROM col, json_each(col.decks))
      SELECT flds, (SELECT name FROM deck WHERE id = (SELECT did FROM cards WHERE nid = notes.id))
      FROM notes)",
                     -1, &notes, nullptr);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> finalizer(notes, sqlite3_finalize);
  int result = notes == nullptr ? SQLITE_ERROR : sqlite3_step(notes);
  for (Row row; result == SQLITE_ROW; result = sqlite3_step(notes)) {
    row = {.position = row.position + 1,
           .group = store.Keep(DeckCategory(ColumnText(notes, 1)).substr(0, words::kMaxTextBytes))};
    for (const absl::string_view field : absl::StrSplit(ColumnText(notes, 0), '\x1F')) {
      if (row.cells.size() == kMaxColumns) return TooMany(kMaxColumns, "columns");
      row.cells.push_back(store.Keep(NoteFieldText(field, /*html=*/true)));
    }
    header.resize(std::max(header.size(), row.cells.size()));
    RETURN_IF_ERROR(table.Add(row));
  }
  if (result == SQLITE_DONE) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat(
      "it is an Anki package whose notes cannot be read (", base::Printable(sqlite3_errmsg(handle)),
      "); export them as \"Notes in Plain Text\""));
}

}  // namespace

bool LooksLikeAnkiText(absl::string_view text) {
  const Directives directives = TakeDirectives(text);
  return directives.contains("separator") || directives.contains("html");
}

absl::Status ReadAnkiText(absl::string_view text, absl::string_view column, Collector& collector) {
  absl::string_view body = text;
  Directives directives = TakeDirectives(body);
  const char delimiter = SeparatorNamed(directives["separator"], body);
  Record header;
  if (!directives["columns"].empty()) header = absl::StrSplit(directives["columns"], delimiter);
  size_t deck_column = kMaxColumns;
  for (const absl::string_view name : {"guid", "notetype", "deck", "tags"}) {
    const auto found = directives.find(absl::StrCat(name, " column"));
    size_t number = 0;
    if (found == directives.end() || !absl::SimpleAtoi(found->second, &number) || number < 1 ||
        number > kMaxColumns)
      continue;
    SetCell(header, number - 1, name);
    if (name == "deck") deck_column = number - 1;
  }
  const bool html = !absl::StartsWith(directives["html"], "false");
  TextStore store;
  Table table;
  Rows lines = DelimitedRows(text, body, delimiter);
  for (Row row{.group = DeckCategory(directives["deck"])}; lines.next(row);) {
    for (size_t c = 0; c < row.cells.size(); ++c) {
      const absl::string_view name = c < header.size() ? header[c] : "";
      // What is not a field of the note must not be taken for its word.
      if (c == deck_column) row.group = DeckCategory(row.cells[c]);
      const bool field = c != deck_column && name != "guid" && name != "notetype" && name != "tags";
      row.cells[c] =
          field
              ? store.Keep(NoteFieldText(absl::StrReplaceAll(row.cells[c], {{"\"\"", "\""}}), html))
              : "";
    }
    RETURN_IF_ERROR(table.Add(row));
  }
  Rows rows = table.rows();
  if (!header.empty()) rows.header = header;
  rows.text = text;
  return ReadRows(rows, column, collector);
}

absl::Status ReadAnkiPackage(ZipFile& zip, absl::string_view column, Collector& collector) {
  // Such a package also has an older database, whose one note says to update Anki.
  if (zip.Has("collection.anki21b")) {
    return absl::FailedPreconditionError(
        "it is an Anki package in the newest format; export it again with \"Support older Anki "
        "versions\", or as \"Notes in Plain Text\"");
  }
  ASSIGN_OR_RETURN(
      std::string database,
      zip.Read(zip.Has("collection.anki21") ? "collection.anki21" : "collection.anki2"));
  TextStore store;
  Table table;
  Record header;
  RETURN_IF_ERROR(AddPackageNotes(database, store, table, header));
  Rows rows = table.rows();
  rows.header = header;
  rows.unit = "note";
  return ReadRows(rows, column, collector);
}

}  // namespace hangman::word_files
