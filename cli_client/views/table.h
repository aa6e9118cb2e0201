#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hangman {

// Rows of text in aligned columns.
class Table {
 public:
  enum class Align : uint8_t { kLeft, kRight };
  struct Heading {
    std::string text;
    Align align = Align::kRight;
  };

  explicit Table(const std::vector<Heading>& headings);

  // One cell for each heading.
  void AddRow(const std::vector<std::string>& cells);

  // Prints the rows that are new since the last time.
  void Print();

 private:
  std::vector<Align> aligns_;
  std::vector<size_t> widths_;
  std::vector<std::vector<std::string>> rows_;
};

// "93.8%", and "-" for a share of nothing.
std::string Percent(int64_t part, int64_t whole);

}  // namespace hangman
