#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

struct sqlite3;  // NOLINT(readability-identifier-naming)

namespace hangman {

// One connection to an SQLite file, for one thread at a time.
class Sqlite {
 public:
  struct Blob {
    absl::string_view bytes;
  };
  using Parameter = std::variant<int64_t, absl::string_view, Blob>;

  // A column's value, read both ways.
  struct Cell {
    int64_t integer = 0;
    std::string bytes;
  };
  using Row = std::vector<Cell>;

  // A new file is readable by its owner only. ":memory:" opens no file.
  static absl::StatusOr<Sqlite> Open(const std::string& file);

  // Runs one statement to its end, and returns its last row, which is empty if it had none.
  absl::StatusOr<Row> Run(const char* statement, std::initializer_list<Parameter> parameters = {});

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
  };

  absl::Status LastError() const;

  std::unique_ptr<sqlite3, Closer> connection_;
};

}  // namespace hangman
