#include "engine/words/word_list.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/status_macros.h"
#include "engine/text.h"
#include "engine/words/letters.h"

namespace hangman {
namespace {

constexpr size_t kSkippedExamples = 3;

// Cuts the next line, with its LF, CR or CRLF, off the front of `text`.
absl::string_view TakeLine(absl::string_view& text) {
  const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const absl::string_view line = text.substr(0, end - text.begin());
  text.remove_prefix(line.size());
  absl::ConsumePrefix(&text, "\r");
  absl::ConsumePrefix(&text, "\n");
  return line;
}

// Drops white space at both ends, and the invisible marks that pasted or joined files carry.
std::u32string_view Trim(std::u32string_view entry) {
  const auto is_padding = [](char32_t character) {
    const auto code = static_cast<UChar32>(character);
    return u_isUWhiteSpace(code) != 0 || u_charType(code) == U_FORMAT_CHAR;
  };
  while (!entry.empty() && is_padding(entry.front())) entry.remove_prefix(1);
  while (!entry.empty() && is_padding(entry.back())) entry.remove_suffix(1);
  return entry;
}

bool IsPlayable(std::u32string_view entry) {
  return entry.size() <= kMaxLength && std::ranges::all_of(entry, [](char32_t character) {
           return u_isUAlphabetic(static_cast<UChar32>(character)) != 0;
         });
}

absl::Status AddLine(absl::string_view line, int64_t number, WordList& list) {
  if (!line.empty() && line.size() <= kMaxLength &&
      std::ranges::all_of(line, absl::ascii_islower)) {
    list.words.emplace_back(line);  // By far the commonest line, and already in its final form.
    return absl::OkStatus();
  }
  const Folded folded = Fold(line);
  const std::u32string_view entry = Trim({folded.data(), folded.size()});
  if (entry.empty() || entry.front() == U'#') return absl::OkStatus();
  if (entry.find(kReplacementCharacter) != std::u32string_view::npos) {
    return absl::FailedPreconditionError(absl::StrCat(
        "line ", number, ", ", Quote(line), ", is not valid UTF-8; save the file as UTF-8"));
  }
  if (IsPlayable(entry)) {
    list.words.push_back(Encode(entry));
  } else if (static_cast<size_t>(++list.skipped) <= kSkippedExamples) {
    list.skipped_examples.emplace_back(absl::StripAsciiWhitespace(line));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ReadBytes(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (stream) {
    stream.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), stream.gcount());
    if (bytes.size() > kMaxWordListBytes) {
      return absl::FailedPreconditionError(
          absl::StrCat("it is larger than the limit of ", kMaxWordListBytes >> 20, " MB"));
    }
  }
  if (!stream.eof()) return absl::FailedPreconditionError(std::generic_category().message(errno));
  return bytes;
}

}  // namespace

absl::Status CheckReadingOptions(const ReadingOptions& options) {
  if (options.layout.empty() || options.layout == "lines") return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("unknown layout ", Quote(options.layout), "; layouts: ", LayoutNames()));
}

std::string LayoutNames() { return "lines"; }

absl::StatusOr<WordList> ParseWordList(absl::string_view bytes, const ReadingOptions& options) {
  RETURN_IF_ERROR(CheckReadingOptions(options));
  std::string converted;
  if (absl::StartsWith(bytes, "\xFF\xFE") || absl::StartsWith(bytes, "\xFE\xFF")) {
    icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), "UTF-16")
        .toUTF8String(converted);
    bytes = converted;
  }
  if (absl::StrContains(bytes, '\0')) {
    return absl::FailedPreconditionError("it is not text; save it as UTF-8, one word a line");
  }

  WordList list{.encoding = converted.empty() ? "UTF-8" : "UTF-16", .layout = "lines"};
  for (int64_t number = 1; !bytes.empty(); ++number) {
    RETURN_IF_ERROR(AddLine(TakeLine(bytes), number, list));
    if (list.words.size() > kMaxWords) {
      return absl::FailedPreconditionError(
          absl::StrCat("it has more than the limit of ", Grouped(kMaxWords), " words"));
    }
  }
  if (list.skipped > std::ssize(list.words)) {
    return absl::FailedPreconditionError(
        absl::StrCat("most lines, such as ", Quote(list.skipped_examples.front()),
                     ", are not a single word; put one word on each line"));
  }
  if (list.words.empty()) return absl::FailedPreconditionError("it holds no words");

  if (!std::ranges::is_sorted(list.words)) std::ranges::sort(list.words);
  list.words.erase(std::ranges::unique(list.words).begin(), list.words.end());
  return list;
}

absl::StatusOr<WordList> ReadWordList(const std::filesystem::path& file,
                                      const ReadingOptions& options) {
  const absl::StatusOr<std::string> bytes = ReadBytes(file);
  absl::StatusOr<WordList> list = bytes.ok() ? ParseWordList(*bytes, options) : bytes.status();
  if (list.ok()) return list;
  return absl::FailedPreconditionError(absl::StrCat(
      "cannot read the word list ", Quote(file.string()), ": ", list.status().message()));
}

}  // namespace hangman
