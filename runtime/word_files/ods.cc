// LibreOffice's .ods files (OpenDocument spreadsheets).

#include <algorithm>
#include <set>
#include <string>

#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "runtime/word_files/plain_text.h"
#include "runtime/word_files/size_limits.h"
#include "runtime/word_files/workbook.h"
#include "runtime/word_files/xml.h"

namespace hangman::word_files {
namespace {

void AppendParagraph(pugi::xml_node node, std::string& text) {
  for (const pugi::xml_node child : node.children()) {
    text += child.value();
    if (HasName(child, "s") || HasName(child, "tab")) text += ' ';
    if (HasName(child, "line-break")) text += '\n';
    AppendParagraph(child, text);
  }
}

// A number's own value, and not how it is shown. A cell's comment is no paragraph of it.
absl::string_view OdsCellText(pugi::xml_node cell, TextStore& store) {
  if (const pugi::xml_attribute number = AttributeNamed(cell, "value"); !number.empty())
    return store.KeepNumber(number.value());
  std::string text;
  for (const pugi::xml_node paragraph : ChildrenNamed(cell, "p")) {
    AppendParagraph(paragraph, text);
    text += '\n';
  }
  return store.Keep(absl::StrReplaceAll(text, {{"\u00A0", " "}}));
}

uint64_t RepeatCount(pugi::xml_node node, absl::string_view attribute) {
  return std::max(AttributeNamed(node, attribute).as_uint(1), 1U);
}

// Empty cells and rows are repeated up to the edge of the sheet, and only counted here.
absl::Status AddOdsRow(pugi::xml_node line, Row& row, Workbook& workbook) {
  row.cells.clear();
  uint64_t column = 0;
  for (const pugi::xml_node cell : line.children()) {
    if (!HasName(cell, "table-cell") && !HasName(cell, "covered-table-cell")) continue;
    const uint64_t end = column + RepeatCount(cell, "number-columns-repeated");
    if (const absl::string_view text = OdsCellText(cell, workbook.store); !text.empty()) {
      if (end > kMaxColumns) return TooMany(kMaxColumns, "columns");
      row.cells.resize(column);
      row.cells.resize(end, text);
    }
    column = end;
  }
  const uint64_t times = RepeatCount(line, "number-rows-repeated");
  RETURN_IF_ERROR(workbook.table.Add(row, times));
  row.position += static_cast<int64_t>(times);
  return absl::OkStatus();
}

// Rows may be within groups, and within a header that is printed on each page.
absl::Status AddOdsRows(pugi::xml_node parent, Row& row, Workbook& workbook) {
  for (const pugi::xml_node child : parent.children()) {
    if (HasName(child, "table-row")) {
      RETURN_IF_ERROR(AddOdsRow(child, row, workbook));
    } else if (!HasName(child, "shapes")) {
      RETURN_IF_ERROR(AddOdsRows(child, row, workbook));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ParseOds(ZipFile& zip, Workbook& workbook) {
  ASSIGN_OR_RETURN(const std::string text, zip.Read("content.xml"));
  pugi::xml_document document;
  RETURN_IF_ERROR(ParseXml(text, "content.xml", document));
  const pugi::xml_node root = document.document_element();
  const pugi::xml_node spreadsheet = ChildNamed(ChildNamed(root, "body"), "spreadsheet");
  if (spreadsheet.empty()) return NotText("an OpenDocument file, but not a spreadsheet");
  std::set<absl::string_view> hiding_styles;
  for (const pugi::xml_node style : ChildNamed(root, "automatic-styles").children()) {
    if (!AttributeNamed(ChildNamed(style, "table-properties"), "display").as_bool(true))
      hiding_styles.insert(AttributeNamed(style, "name").value());
  }
  for (const pugi::xml_node sheet : ChildrenNamed(spreadsheet, "table")) {
    if (workbook.sheets.size() == kMaxSheets) return TooMany(kMaxSheets, "sheets");
    const size_t first_row = workbook.table.size();
    Row row{.position = 1};
    RETURN_IF_ERROR(AddOdsRows(sheet, row, workbook));
    workbook.sheets.push_back(
        {.name = workbook.store.Keep(AttributeNamed(sheet, "name").value()),
         .first_row = first_row,
         .end_row = workbook.table.size(),
         .hidden = hiding_styles.contains(AttributeNamed(sheet, "style-name").value())});
  }
  return absl::OkStatus();
}

}  // namespace hangman::word_files
