#include "runtime/word_files/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

struct Detection {
  std::string name;      // Empty if nothing fits.
  bool certain = false;  // It has a byte order mark, or could be nothing else.
};

Detection DetectEncoding(absl::string_view bytes) {
  const size_t zero = bytes.find('\0');
  // UTF-8 needs no guess. ICU would take about one short list in a hundred for Latin-1, and one
  // with a damaged line for anything.
  const absl::string_view valid = bytes.substr(0, base::ValidUtf8Length(bytes));
  if (zero == absl::string_view::npos && (valid.size() == bytes.size() || !base::IsAscii(valid))) {
    return {.name = "UTF-8", .certain = valid.size() == bytes.size() && !base::IsAscii(valid)};
  }
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&error));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &error);
  int32_t count = 0;
  const UCharsetMatch** best = ucsdet_detectAll(detector.getAlias(), &count, &error);
  const auto name = [&](int rank) { return absl::string_view(ucsdet_getName(best[rank], &error)); };
  const auto confidence = [&](int rank) { return ucsdet_getConfidence(best[rank], &error); };
  if (count > 0 && absl::StartsWith(name(0), "UTF-"))
    return {std::string(name(0)), confidence(0) == 100};
  // ICU knows UTF-16 by its Latin letters, and so misses Cyrillic that has no byte order mark. No
  // 8-bit text has a zero byte, and the place of the first one gives the byte order.
  if (zero != absl::string_view::npos) return {zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE"};
  // Saved games may rest on a short list that was read as windows-1252, so that wins a near tie. It
  // has every letter of ISO-8859-1, from which ICU tells it by the first 8 KB only.
  int rank = 0;
  for (; rank < count && confidence(rank) * 10 >= confidence(0) * 7; ++rank) {
    if (name(rank) == "ISO-8859-1" || name(rank) == "windows-1252") return {"windows-1252"};
  }
  return {rank == 1 ? std::string(name(0)) : ""};  // Any other near tie is no answer.
}

}  // namespace

absl::Status CheckEncoding(const std::string& name) {
  UErrorCode error = U_ZERO_ERROR;
  // ICU would take a name with a slash or a dot for the path of a table to load.
  const bool plain = std::ranges::all_of(
      name, [](char c) { return absl::ascii_isalnum(c) || absl::StrContains("-_: ", c); });
  if (plain && icu::LocalUConverterPointer(ucnv_open(name.c_str(), &error)).isValid() != 0) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(absl::StrCat(
      "unknown encoding ", base::Quote(name),
      "; encodings: UTF-8, UTF-16LE, UTF-16BE, windows-1250 to windows-1258, ISO-8859-1 to "
      "ISO-8859-15, KOI8-R, macintosh, cp850, Shift_JIS, or any other that ICU knows"));
}

absl::StatusOr<DecodedText> DecodeFile(absl::string_view bytes, const ReadingOptions& options) {
  const absl::string_view option = options.names.encoding;
  const std::string& asked = options.encoding;
  const Detection detected = DetectEncoding(bytes);
  // A service applies one encoding to all its lists, so a file that is certainly Unicode stays so.
  DecodedText decoded = {.encoding = asked.empty() || detected.certain ? detected.name : asked};
  if (decoded.encoding.empty()) {
    return absl::FailedPreconditionError(absl::StrCat(
        "its encoding is unclear; save it as UTF-8, or name its encoding with ", option));
  }
  if (asked.empty() && !detected.certain && detected.name != "UTF-8") {
    decoded.notes = {absl::StrCat("The encoding ", detected.name,
                                  " is a guess; if letters look wrong, name it with ", option,
                                  ".")};
  } else if (!asked.empty() && ucnv_compareNames(asked.c_str(), decoded.encoding.c_str()) != 0) {
    decoded.notes = {
        absl::StrCat("The file is plainly ", detected.name, ", so ", option, " was not applied.")};
  }
  if (decoded.encoding == "UTF-8" && base::ValidUtf8Length(bytes) == bytes.size()) return decoded;

  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(decoded.encoding.c_str(), &error));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &error);
  const auto size = static_cast<int32_t>(bytes.size());
  std::string& text = decoded.converted.emplace();
  icu::UnicodeString(bytes.data(), size, converter.getAlias(), error).toUTF8String(text);
  if (U_SUCCESS(error) != 0) return decoded;
  // Converted again without stopping, it has a replacement character where it is damaged.
  icu::UnicodeString(bytes.data(), size, decoded.encoding.c_str()).toUTF8String(text);
  const size_t damage = std::min(text.find("\uFFFD"), text.size());
  return absl::FailedPreconditionError(
      absl::StrCat("line ", LineNumber(text, damage), " is not valid ", decoded.encoding,
                   "; mend it, or name the right encoding with ", option));
}

}  // namespace hangman::word_files
