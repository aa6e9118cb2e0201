#include "runtime/word_files/formats.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "runtime/word_files/anki.h"
#include "runtime/word_files/archive.h"
#include "runtime/word_files/encoding.h"
#include "runtime/word_files/json.h"
#include "runtime/word_files/kvtml.h"
#include "runtime/word_files/line_layouts.h"
#include "runtime/word_files/plain_text.h"
#include "runtime/word_files/source_code.h"
#include "runtime/word_files/tree_fields.h"
#include "runtime/word_files/workbook.h"
#include "runtime/word_files/yaml.h"

namespace hangman::word_files {
namespace {

// Each of these returns the name of the layout.

absl::StatusOr<std::string> ReadZip(absl::string_view bytes, Collector& collector) {
  ASSIGN_OR_RETURN(ZipFile zip, ZipFile::Open(bytes));
  if (zip.Has("collection.anki2") || zip.Has("collection.anki21") ||
      zip.Has("collection.anki21b")) {
    RETURN_IF_ERROR(
        ReadAnkiPackage(zip, SplitLayout(collector.options().layout).choice, collector));
    return "table";
  }
  if (zip.Has("word/document.xml")) return NotText("a Word document");
  if (!zip.Has("xl/workbook.xml") && !zip.Has("content.xml"))
    return NotText("a zip archive, but no .xlsx or .ods spreadsheet");
  Workbook workbook;
  RETURN_IF_ERROR(zip.Has("content.xml") ? ParseOds(zip, workbook) : ParseXlsx(zip, workbook));
  return ReadWorkbook(workbook, collector);
}

absl::Status ParseTree(absl::string_view text, absl::string_view layout, const OptionNames& names,
                       Tree& tree) {
  if (layout == "json") return ParseJson(text, names, tree);
  if (layout == "yaml") return ParseYaml(text, tree);
  if (text.size() > kMaxYamlBytes) return TooLarge("as a program's source, it", kMaxYamlBytes);
  ASSIGN_OR_RETURN(const std::string yaml, LiteralsAsYaml(text));
  return ParseYaml(yaml, tree);
}

// The layout of a text that holds a tree, or nothing.
absl::string_view DetectTree(absl::string_view text, const FileContext& context) {
  if (LooksLikeJson(text)) return context.named_yaml ? "yaml" : "json";
  if (LooksLikeSourceCode(text)) return "code";
  return context.named_yaml || LooksLikeYaml(text) ? "yaml" : "";
}

bool LooksLikeMarkup(absl::string_view text) {
  text = absl::StripLeadingAsciiWhitespace(text);
  return absl::StartsWithIgnoreCase(text, "<?xml") ||
         absl::StartsWithIgnoreCase(text, "<!doctype") ||
         absl::StartsWithIgnoreCase(text, "<html") || absl::StartsWith(text, "<kvtml");
}

absl::StatusOr<std::string> ReadText(absl::string_view text, const FileContext& context,
                                     absl::string_view affixes, Collector& collector) {
  const OptionNames& names = collector.options().names;
  const Layout asked = SplitLayout(collector.options().layout);
  if (asked.name == "sheet") {
    return absl::FailedPreconditionError(
        absl::StrCat("it is not a spreadsheet; leave out ", names.layout));
  }
  if (LooksLikeMarkup(text)) {
    if (!absl::StrContains(text, "<kvtml")) return NotText("HTML or XML");
    RETURN_IF_ERROR(ReadKvtml(text, asked.choice, collector));
    return "table";
  }
  if ((asked.name.empty() || asked.name == "table") && LooksLikeAnkiText(text)) {
    RETURN_IF_ERROR(ReadAnkiText(text, asked.choice, collector));
    return "table";
  }
  const absl::string_view name = asked.name.empty() ? DetectTree(text, context) : asked.name;
  if (name != "json" && name != "yaml" && name != "code")
    return ReadByLine(text, asked, affixes, collector);
  Tree tree;
  const absl::Status parsed = ParseTree(text, name, names, tree);
  if (absl::IsInvalidArgument(parsed)) {
    // Indented definitions that were typed by hand only resemble YAML.
    if (asked.name.empty() && name == "yaml" && !context.named_yaml && !HasYamlRecords(text))
      return ReadByLine(text, asked, affixes, collector);
    return absl::FailedPreconditionError(
        absl::StrCat("it looks like ", name == "yaml" ? "YAML" : "a program's list", ", but ",
                     parsed.message(), "; mend it, or say how to read it with ", names.layout));
  }
  RETURN_IF_ERROR(parsed);
  if (name == "yaml" && !tree.root().has_members()) return ReadByLine(text, {}, affixes, collector);
  RETURN_IF_ERROR(ReadTree(tree.root(), {name, asked.choice}, collector));
  return std::string(name);
}

}  // namespace

absl::StatusOr<Format> ReadAnyFormat(absl::string_view bytes, const FileContext& context,
                                     Collector& collector) {
  const ReadingOptions& options = collector.options();
  std::string unpacked;
  if (absl::StartsWith(bytes, "\x1F\x8B")) {
    ASSIGN_OR_RETURN(unpacked, Gunzip(bytes));
    bytes = unpacked;
  }
  if (absl::StartsWith(bytes, "PK\x03\x04")) {
    ASSIGN_OR_RETURN(std::string layout, ReadZip(bytes, collector));
    return Format{"UTF-8", std::move(layout)};
  }
  RETURN_IF_ERROR(CheckNotADocument(bytes));
  ASSIGN_OR_RETURN(DecodedText decoded, DecodeFile(bytes, options));
  for (std::string& note : decoded.notes) collector.Note(std::move(note));
  absl::string_view text = decoded.converted ? *decoded.converted : bytes;
  RETURN_IF_ERROR(CheckIsText(text, options));
  if (auto plain = WithPlainSeparators(text)) text = decoded.converted.emplace(*std::move(plain));
  // Hunspell has one encoding for both files. Where that fails, flags in ASCII are still found.
  const absl::StatusOr<DecodedText> affixes =
      DecodeFile(context.affix_file, {.encoding = decoded.encoding});
  ASSIGN_OR_RETURN(
      std::string layout,
      ReadText(text, context,
               affixes.ok() ? affixes->converted.value_or(context.affix_file) : context.affix_file,
               collector));
  return Format{std::move(decoded.encoding), std::move(layout)};
}

}  // namespace hangman::word_files
