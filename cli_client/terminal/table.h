#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hangman::terminal {

// One bar of a chart. It is coloured on a terminal, unless NO_COLOR is set.
class Bar {
 public:
  Bar() = default;
  // Both from 0 to 1. The colour goes from red through yellow to green with `goodness`.
  Bar(double length, double goodness);

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// Rows of text in aligned columns.
class Table {
 public:
  enum class Align : uint8_t { kLeft, kRight };
  struct Heading {
    std::string text;
    Align align = Align::kRight;
  };

  explicit Table(const std::vector<Heading>& headings);

  // One cell for each heading, and perhaps a bar beside them.
  void AddRow(const std::vector<std::string>& cells, const Bar& bar = {});

  // Prints the rows that are new since the last time.
  void Print();

 private:
  std::vector<Align> aligns_;
  std::vector<size_t> widths_;
  std::vector<std::vector<std::string>> rows_;  // Each ends with its bar.
};

// "93.8%", and "-" for a share of nothing.
std::string Percent(int64_t part, int64_t whole);

}  // namespace hangman::terminal
