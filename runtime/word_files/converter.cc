#include "runtime/word_files/converter.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <cstring>

namespace hangman::word_files {
namespace {

size_t AsciiLength(absl::string_view bytes) {
  size_t length = 0;
  for (uint64_t eight = 0; length + sizeof eight <= bytes.size(); length += sizeof eight) {
    std::memcpy(&eight, bytes.data() + length, sizeof eight);
    if ((eight & 0x8080808080808080) != 0) break;
  }
  while (length < bytes.size() && static_cast<uint8_t>(bytes[length]) < 0x80) ++length;
  return length;
}

}  // namespace

Conversion ConvertToUtf8(absl::string_view bytes, const std::string& encoding) {
  if (bytes.empty()) return {.complete = true};
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUConverterPointer from(ucnv_open(encoding.c_str(), &error));
  const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &error));
  ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &error);
  ucnv_setFromUCallBack(to.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &error);
  if (U_FAILURE(error) != 0) return {};

  Conversion conversion;
  std::array<char, 1 << 14> chunk{};
  std::array<UChar, 1 << 10> pivot{};
  UChar* pivot_source = pivot.data();
  UChar* pivot_target = pivot.data();
  const char* source = bytes.begin();
  do {
    error = U_ZERO_ERROR;
    char* target = chunk.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &target, chunk.end(), &source, bytes.end(),
                   pivot.data(), &pivot_source, &pivot_target, pivot.end(), /*reset=*/0,
                   /*flush=*/1, &error);
    conversion.text.append(chunk.data(), target);
  } while (error == U_BUFFER_OVERFLOW_ERROR);
  conversion.complete = U_SUCCESS(error) != 0;
  // After an error, the last of the good text is still half-way.
  icu::UnicodeString(pivot_source, static_cast<int32_t>(pivot_target - pivot_source))
      .toUTF8String(conversion.text);
  return conversion;
}

size_t ValidUtf8Length(absl::string_view bytes) {
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  for (size_t next = AsciiLength(bytes); next < bytes.size();) {
    const size_t start = next;
    UChar32 character = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): within ICU's macro.
    U8_NEXT(data, next, bytes.size(), character);
    if (character < 0) return start;
  }
  return bytes.size();
}

bool IsAllAscii(absl::string_view bytes) { return AsciiLength(bytes) == bytes.size(); }

}  // namespace hangman::word_files
