#include "runtime/store/sqlite.h"

#include <sqlite3.h>

#include <system_error>

#include "absl/strings/str_cat.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"

namespace hangman::store {
namespace {

constexpr int kBusyMilliseconds = 5000;

int Bind(sqlite3_stmt* statement, int index, const Sqlite::Parameter& parameter) {
  if (const auto* integer = std::get_if<int64_t>(&parameter)) {
    return sqlite3_bind_int64(statement, index, *integer);
  }
  if (const auto* text = std::get_if<absl::string_view>(&parameter)) {
    return sqlite3_bind_text64(statement, index, text->data(), text->size(), nullptr, SQLITE_UTF8);
  }
  const absl::string_view bytes = std::get<Sqlite::Blob>(parameter).bytes;
  return sqlite3_bind_blob64(statement, index, bytes.data(), bytes.size(), nullptr);
}

Sqlite::Row ReadRow(sqlite3_stmt* statement) {
  Sqlite::Row row(sqlite3_column_count(statement));
  for (int column = 0; Sqlite::Cell & cell : row) {
    cell.integer = sqlite3_column_int64(statement, column);
    if (const void* bytes = sqlite3_column_blob(statement, column)) {
      cell.bytes.assign(static_cast<const char*>(bytes), sqlite3_column_bytes(statement, column));
    }
    ++column;
  }
  return row;
}

}  // namespace

absl::Status DamagedFileError(absl::string_view how) {
  return base::Error(base::Reason::kStoreDamaged,
                     absl::StrCat("the file is damaged (", how,
                                  "); restore a backup, or move it away to start afresh"));
}

void Sqlite::Closer::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }
void Sqlite::Closer::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

absl::StatusOr<Sqlite> Sqlite::Open(const std::string& name) {
  sqlite3* connection = nullptr;
  const int result = sqlite3_open_v2(
      name.c_str(), &connection,
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
  Sqlite database;
  database.connection_.reset(connection);
  if (result != SQLITE_OK) return database.LastError();
  sqlite3_busy_timeout(connection, kBusyMilliseconds);
  return database;
}

absl::StatusOr<std::vector<Sqlite::Row>> Sqlite::Select(const char* statement,
                                                        Parameters parameters) {
  auto& kept = statements_[statement];
  sqlite3_stmt* prepared = kept.get();
  if (prepared == nullptr) {
    if (sqlite3_prepare_v2(connection_.get(), statement, -1, &prepared, nullptr) != SQLITE_OK) {
      return LastError();
    }
    kept.reset(prepared);
  }
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> resets(prepared, sqlite3_reset);
  for (int index = 0; const Parameter& parameter : parameters) {
    if (Bind(prepared, ++index, parameter) != SQLITE_OK) return LastError();
  }
  std::vector<Row> rows;
  int result = sqlite3_step(prepared);
  for (; result == SQLITE_ROW; result = sqlite3_step(prepared)) rows.push_back(ReadRow(prepared));
  if (result != SQLITE_DONE) return LastError();
  return rows;
}

absl::StatusOr<Sqlite::Row> Sqlite::Run(const char* statement, Parameters parameters) {
  ASSIGN_OR_RETURN(std::vector<Row> rows, Select(statement, parameters));
  return rows.empty() ? Row() : std::move(rows.back());
}

absl::Status Sqlite::RunScript(const std::string& statements) {
  const int result = sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr);
  return result == SQLITE_OK ? absl::OkStatus() : LastError();
}

void Sqlite::RollBack() { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

void Sqlite::AllowCheckpointOnClose(bool allowed) {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allowed ? 0 : 1, nullptr);
}

int Sqlite::changes() const { return sqlite3_changes(connection_.get()); }

absl::Status Sqlite::LastError() const {
  const int code = sqlite3_errcode(connection_.get());
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
    return DamagedFileError(sqlite3_errmsg(connection_.get()));
  return base::Error(base::Reason::kStoreUnavailable,
                     absl::StrCat("SQLite: ", sqlite3_errmsg(connection_.get())));
}

}  // namespace hangman::store
