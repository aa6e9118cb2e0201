#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

struct sqlite3;       // NOLINT(readability-identifier-naming)
struct sqlite3_stmt;  // NOLINT(readability-identifier-naming)

namespace hangman::store {

absl::Status DamagedFileError(absl::string_view how);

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

  // `name` is a path, a "file:" URI or ":memory:".
  static absl::StatusOr<Sqlite> Open(const std::string& name);

  // Whether closing the last connection may move the write-ahead log into the file.
  void AllowCheckpointOnClose(bool allowed);

  using Parameters = std::initializer_list<Parameter>;

  // These run one statement to its end. It is compiled once, and kept for the next time.
  absl::StatusOr<std::vector<Row>> Select(const char* statement, Parameters parameters = {});
  // Returns the last row, which is empty if there was none.
  absl::StatusOr<Row> Run(const char* statement, Parameters parameters = {});
  absl::Status Do(const char* statement, Parameters parameters = {}) {
    return Select(statement, parameters).status();
  }

  // Any number of statements.
  absl::Status RunScript(const std::string& statements);

  // Undoes the open transaction, if there is one: after some errors SQLite has done so already.
  // It never throws.
  void RollBack();

  // How many rows the last write changed.
  int changes() const;

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  absl::Status LastError() const;

  std::unique_ptr<sqlite3, Closer> connection_;
  std::unordered_map<std::string, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

}  // namespace hangman::store
