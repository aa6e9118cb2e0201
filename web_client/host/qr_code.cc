#include "web_client/host/qr_code.h"

#include <qrencode.h>

#include <memory>

#include "engine/base/error.h"
#include "engine/base/status_macros.h"

namespace hangman::host {

absl::StatusOr<std::vector<std::string>> QrCodeOf(const std::string& text) {
  constexpr int kMargin = 4;  // As the standard asks.
  RETURN_IF_ERROR(base::CheckTextSize(text, 500, "text", "a QR code's text"));
  const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
      QRcode_encodeData(static_cast<int>(text.size()),
                        reinterpret_cast<const unsigned char*>(text.data()),
                        /*version=*/0, QR_ECLEVEL_L),
      QRcode_free);
  if (code == nullptr) return absl::InvalidArgumentError("a QR code needs some text");
  const int side = code->width + (2 * kMargin);
  std::vector<std::string> rows(side, std::string(side, ' '));
  for (int square = 0; square < code->width * code->width; ++square) {
    if ((code->data[square] & 1) != 0)
      rows[kMargin + (square / code->width)][kMargin + (square % code->width)] = '#';
  }
  return rows;
}

}  // namespace hangman::host
