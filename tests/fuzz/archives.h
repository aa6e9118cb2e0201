// Packs text into the archives that word files come in, for the fuzzer and the tests.
#pragma once

#include <zip.h>
#include <zlib.h>

#include <map>
#include <string>

#include "absl/strings/str_cat.h"

namespace hangman {

inline std::string GzipOf(std::string text) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  std::string bytes(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = bytes.size();
  deflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  return bytes;
}

// From each file's name to its bytes.
inline std::string ZipOf(const std::map<std::string, std::string>& files) {
  zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(memory);
  zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, text] : files) {
    zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
  }
  zip_close(archive);
  zip_stat_t packed;
  zip_source_stat(memory, &packed);
  std::string bytes(packed.size, '\0');
  zip_source_open(memory);
  zip_source_read(memory, bytes.data(), bytes.size());
  zip_source_close(memory);
  zip_source_free(memory);
  return bytes;
}

// From each sheet's name to its <row> elements. `strings` are the <si> elements that they share.
inline std::string XlsxOf(const std::map<std::string, std::string>& sheets,
                          const std::string& strings = "") {
  std::map<std::string, std::string> files = {
      {"xl/strings.xml", "<sst>" + strings + "</sst>"},
      {"xl/styles.xml", R"(<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>)"}};
  std::string links = R"(<Relationship Id="s" Type="x/sharedStrings" Target="/xl/strings.xml"/>)";
  std::string names;
  for (const auto& [name, rows] : sheets) {
    files["xl/" + name] = absl::StrCat("<worksheet><sheetData>", rows, "</sheetData></worksheet>");
    absl::StrAppend(&links, "<Relationship Id='", name, "' Target='", name, "'/>");
    absl::StrAppend(&names, "<sheet name='", name, "' r:id='", name, "'/>");
  }
  files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  files["xl/workbook.xml"] = "<workbook><sheets>" + names + "</sheets></workbook>";
  return ZipOf(files);
}

// `rows` are the <table-row> elements of its one sheet.
inline std::string OdsOf(const std::string& rows) {
  return ZipOf({{"content.xml", "<o:document-content><o:body><o:spreadsheet><t:table>" + rows +
                                    "</t:table></o:spreadsheet></o:body></o:document-content>"}});
}

}  // namespace hangman
