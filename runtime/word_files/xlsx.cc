// Excel's .xlsx files (Office Open XML).

#include <map>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "runtime/word_files/size_limits.h"
#include "runtime/word_files/workbook.h"
#include "runtime/word_files/xml.h"

namespace hangman::word_files {
namespace {

absl::Status ParsePart(ZipFile& zip, const std::string& name, pugi::xml_document& document) {
  ASSIGN_OR_RETURN(const std::string text, zip.Read(name));
  return ParseXml(text, name, document);
}

// A string is one piece of text, or a run for each change of style. Phonetic guides are left out.
std::string JoinRuns(pugi::xml_node string) {
  std::string text = ChildNamed(string, "t").child_value();
  for (const pugi::xml_node run : ChildrenNamed(string, "r"))
    text += ChildNamed(run, "t").child_value();
  return absl::StrReplaceAll(text, {{"_x000D_", ""}, {"_x000A_", "\n"}, {"\u00A0", " "}});
}

// The numbers of the styles that show a number as a date. Such a cell is no weight.
std::set<unsigned> DateStyles(pugi::xml_node styles) {
  std::set<unsigned> formats = {14, 15, 16, 17, 22};  // Those that Excel has built in.
  for (const pugi::xml_node format : ChildNamed(styles, "numFmts").children()) {
    const std::string code = absl::AsciiStrToLower(format.attribute("formatCode").value());
    if (absl::StrContains(code, "yy") || absl::StrContains(code, "mm"))
      formats.insert(format.attribute("numFmtId").as_uint());
  }
  std::set<unsigned> dates;
  unsigned number = 0;
  for (const pugi::xml_node style : ChildrenNamed(ChildNamed(styles, "cellXfs"), "xf")) {
    if (formats.contains(style.attribute("numFmtId").as_uint())) dates.insert(number);
    ++number;
  }
  return dates;
}

// What the cells of every sheet refer to.
struct SharedParts {
  Record strings;
  std::set<unsigned> date_styles;
};

// 2 for "C7", or `next` for a cell that does not say where it is.
size_t ColumnOfReference(absl::string_view reference, size_t next) {
  size_t number = 0;
  for (const char c : reference.substr(0, 4)) {
    if (absl::ascii_isupper(c)) number = (number * 26) + (c - 'A' + 1);
  }
  return number == 0 ? next : number - 1;
}

absl::StatusOr<absl::string_view> XlsxCellText(pugi::xml_node cell, const SharedParts& shared,
                                               TextStore& store) {
  const absl::string_view type = cell.attribute("t").as_string("n");
  const pugi::xml_text value = ChildNamed(cell, "v").text();
  if (type == "inlineStr") return store.Keep(JoinRuns(ChildNamed(cell, "is")));
  if (value.empty()) return absl::string_view();
  if (type == "n" && shared.date_styles.contains(cell.attribute("s").as_uint()))
    return absl::string_view();
  if (type == "n") return store.KeepNumber(value.get());
  // Excel turns the words "true" and "false" into these as they are typed.
  if (type == "b") return absl::string_view(value.as_bool() ? "true" : "false");
  if (type != "s") return store.Keep(value.get());
  if (value.as_ullong() < shared.strings.size()) return shared.strings[value.as_ullong()];
  return absl::FailedPreconditionError(
      "a cell refers to text that the spreadsheet lacks; save it again");
}

absl::Status AddXlsxRows(pugi::xml_node sheet, const SharedParts& shared, Workbook& workbook) {
  Row row;
  for (const pugi::xml_node line : ChildrenNamed(ChildNamed(sheet, "sheetData"), "row")) {
    row.cells.clear();
    row.position = line.attribute("r").empty() ? row.position + 1 : line.attribute("r").as_uint();
    size_t next = 0;
    for (const pugi::xml_node cell : ChildrenNamed(line, "c")) {
      const size_t column = ColumnOfReference(cell.attribute("r").value(), next);
      if (column >= kMaxColumns) return TooMany(kMaxColumns, "columns");
      ASSIGN_OR_RETURN(const absl::string_view text, XlsxCellText(cell, shared, workbook.store));
      if (!text.empty()) SetCell(row.cells, column, text);
      next = column + 1;
    }
    RETURN_IF_ERROR(workbook.table.Add(row));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ParseXlsx(ZipFile& zip, Workbook& workbook) {
  pugi::xml_document document;
  RETURN_IF_ERROR(ParsePart(zip, "xl/_rels/workbook.xml.rels", document));
  std::map<std::string, std::string> parts;  // By the id that the workbook knows each by.
  std::string strings_part;
  for (const pugi::xml_node link : ChildrenNamed(document.document_element(), "Relationship")) {
    const std::string target = link.attribute("Target").value();
    const std::string part = absl::StartsWith(target, "/") ? target.substr(1) : "xl/" + target;
    parts[link.attribute("Id").value()] = part;
    if (absl::EndsWith(link.attribute("Type").value(), "/sharedStrings")) strings_part = part;
  }
  SharedParts shared;
  if (zip.Has("xl/styles.xml")) {
    RETURN_IF_ERROR(ParsePart(zip, "xl/styles.xml", document));
    shared.date_styles = DateStyles(document.document_element());
  }
  if (zip.Has(strings_part)) {
    RETURN_IF_ERROR(ParsePart(zip, strings_part, document));
    for (const pugi::xml_node string : ChildrenNamed(document.document_element(), "si")) {
      shared.strings.push_back(workbook.store.Keep(JoinRuns(string)));
    }
  }
  pugi::xml_document contents;
  RETURN_IF_ERROR(ParsePart(zip, "xl/workbook.xml", contents));
  for (const pugi::xml_node sheet :
       ChildrenNamed(ChildNamed(contents.document_element(), "sheets"), "sheet")) {
    if (workbook.sheets.size() == kMaxSheets) return TooMany(kMaxSheets, "sheets");
    const size_t first_row = workbook.table.size();
    RETURN_IF_ERROR(ParsePart(zip, parts[AttributeNamed(sheet, "id").value()], document));
    RETURN_IF_ERROR(AddXlsxRows(document.document_element(), shared, workbook));
    workbook.sheets.push_back(
        {.name = workbook.store.Keep(sheet.attribute("name").value()),
         .first_row = first_row,
         .end_row = workbook.table.size(),
         .hidden = absl::string_view(sheet.attribute("state").as_string("visible")) != "visible"});
  }
  return absl::OkStatus();
}

}  // namespace hangman::word_files
