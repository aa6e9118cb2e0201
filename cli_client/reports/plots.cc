#include "cli_client/reports/plots.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli_client/reports/html.h"

namespace hangman::reports {
namespace {

constexpr double kPlotWidth = 640;
constexpr double kPlotLeft = 48;
constexpr double kPlotRight = kPlotWidth - 24;
constexpr const char* kGridColour = "#ddd";

// From Okabe and Ito's colours, which colour-blind readers can tell apart.
const char* ColourOf(size_t number) {
  constexpr std::array<const char*, 7> kColours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                   "#e69f00", "#56b4e9", "#000000"};
  return kColours[number % kColours.size()];
}

// Maps the values from `low` to `high` onto the coordinates from `from` to `to`.
struct Axis {
  double At(double value) const {
    return from + ((to - from) * (value - low) / std::max(1, high - low));
  }

  // About ten round values at most.
  std::vector<int> Ticks() const {
    constexpr std::array<int, 5> kSteps = {1, 2, 5, 10, 20};
    const int step = *std::find_if(kSteps.begin(), kSteps.end() - 1,
                                   [&](int size) { return high - low <= size * 10; });
    std::vector<int> ticks;
    for (int tick = (low + step - 1) / step * step; tick <= high; tick += step)
      ticks.push_back(tick);
    return ticks;
  }

  int low;
  int high;
  double from;
  double to;
};

std::string Segment(double x1, double y1, double x2, double y2, const char* colour, int width) {
  return absl::StrFormat(
      R"(<line x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f" stroke="%s" stroke-width="%d"/>)", x1, y1,
      x2, y2, colour, width);
}

std::string Dot(double x, double y, const char* colour, int radius) {
  return absl::StrFormat(R"(<circle cx="%.1f" cy="%.1f" r="%d" fill="%s"/>)", x, y, radius, colour);
}

std::string Label(double x, double y, const char* anchor, absl::string_view text) {
  return absl::StrFormat(R"(<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>)", x, y, anchor,
                         HtmlText(text));
}

std::string Figure(absl::string_view caption, double height, absl::string_view marks) {
  return absl::StrFormat(
      R"(<figure><figcaption>%1$s</figcaption><svg viewBox="0 0 %2$.0f %3$.0f" role="img" aria-label="%1$s" font-size="13">%4$s</svg></figure>
)",
      HtmlText(caption), kPlotWidth, height, marks);
}

}  // namespace

std::string RatePlot(absl::string_view caption, std::span<const PlottedRate> rates) {
  constexpr double kRowHeight = 44;
  Axis across = {.low = 100, .high = 0, .from = kPlotLeft, .to = kPlotRight};
  for (const PlottedRate& rate : rates) {
    across.low = std::min(across.low, static_cast<int>(std::floor(rate.interval.low * 100)));
    across.high = std::max(across.high, static_cast<int>(std::ceil(rate.interval.high * 100)));
  }
  const double bottom = kRowHeight * static_cast<double>(rates.size());
  std::string marks;
  for (const int tick : across.Ticks()) {
    absl::StrAppend(&marks, Segment(across.At(tick), 0, across.At(tick), bottom, kGridColour, 1),
                    Label(across.At(tick), bottom + 18, "middle", absl::StrCat(tick, "%")));
  }
  for (size_t row = 0; row < rates.size(); ++row) {
    const PlottedRate& rate = rates[row];
    const double y = (kRowHeight * static_cast<double>(row)) + 30;
    absl::StrAppend(&marks, Label(kPlotLeft + 4, y - 12, "start", rate.label),
                    Segment(across.At(rate.interval.low * 100), y,
                            across.At(rate.interval.high * 100), y, ColourOf(row), 3),
                    Dot(across.At(rate.rate * 100), y, ColourOf(row), 6));
  }
  return Figure(caption, bottom + 26, marks);
}

std::string LinePlot(absl::string_view caption, std::span<const PlottedLine> lines, int top,
                     absl::string_view unit) {
  constexpr double kBottom = 240;
  const Axis up = {.low = 0, .high = top, .from = kBottom, .to = 10};
  Axis across = {.low = lines.front().points.begin()->first,
                 .high = 0,
                 .from = kPlotLeft + 10,
                 .to = kPlotRight};
  for (const PlottedLine& line : lines) {
    across.low = std::min(across.low, line.points.begin()->first);
    across.high = std::max(across.high, line.points.rbegin()->first);
  }
  std::string marks;
  for (const int tick : up.Ticks()) {
    absl::StrAppend(&marks,
                    Segment(kPlotLeft, up.At(tick), kPlotRight, up.At(tick), kGridColour, 1),
                    Label(kPlotLeft - 6, up.At(tick) + 4, "end", absl::StrCat(tick, unit)));
  }
  for (const int tick : across.Ticks())
    marks += Label(across.At(tick), kBottom + 18, "middle", absl::StrCat(tick));
  double legend = kBottom + 20;
  for (size_t number = 0; const PlottedLine& line : lines) {
    const char* colour = ColourOf(number++);
    std::string path;
    for (const auto& [x, y] : line.points) {
      absl::StrAppendFormat(&path, "%.1f,%.1f ", across.At(x), up.At(y));
      marks += Dot(across.At(x), up.At(y), colour, 3);
    }
    legend += 20;
    absl::StrAppendFormat(&marks,
                          R"(<polyline points="%s" fill="none" stroke="%s" stroke-width="2"/>)",
                          path, colour);
    absl::StrAppend(&marks, Dot(kPlotLeft + 6, legend - 4, colour, 6),
                    Label(kPlotLeft + 18, legend, "start", line.label));
  }
  return Figure(caption, legend + 10, marks);
}

}  // namespace hangman::reports
