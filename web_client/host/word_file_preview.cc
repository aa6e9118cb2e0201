#include "web_client/host/word_file_preview.h"

#include <algorithm>
#include <string>

#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/entries.h"
#include "runtime/word_files/reader.h"

namespace hangman::host {
namespace {

constexpr size_t kMostEntriesSent = 500;
constexpr size_t kMostSkippedSent = 100;

// The two enums have the same numbers.
static_assert(static_cast<int>(word_files::ColumnUse::kWeight) == v1::ColumnUse_MAX);

void WritePreview(const word_files::Preview& preview, v1::ReadWordFileResponse& response) {
  for (const word_files::Preview::Column& column : preview.columns) {
    v1::ReadWordFileResponse::Column& shown = *response.add_columns();
    shown.set_name(column.name);
    shown.mutable_examples()->Add(column.examples.begin(), column.examples.end());
    shown.set_used_as(static_cast<v1::ColumnUse>(column.used_as));
  }
  for (const std::string& sheet : preview.sheets) response.add_sheets(sheet);
}

void WriteFile(const word_files::WordFile& file, v1::ReadWordFileResponse& response) {
  for (size_t i = 0; i < std::min(file.words.size(), kMostEntriesSent); ++i)
    *response.add_entries() = rpc::WriteEntry(words::EntryAt(file, i));
  response.set_entry_count(static_cast<int>(file.words.size()));
  for (const std::string& entry : file.skipped_examples) response.add_skipped(base::AsUtf8(entry));
  response.set_skipped_count(static_cast<int>(file.skipped));
  for (const std::string& note : file.notes) response.add_notes(note);
}

}  // namespace

absl::Status PreviewWordFile(const v1::ReadWordFileRequest& request,
                             v1::ReadWordFileResponse& response) {
  word_files::ReadingOptions options = {
      .layout = request.layout(), .phrases = true, .most_skipped_examples = kMostSkippedSent};
  for (const int use : request.uses()) {
    if (!v1::ColumnUse_IsValid(use))
      return absl::InvalidArgumentError("a column has an unknown use");
    options.uses.push_back(static_cast<word_files::ColumnUse>(use));
  }
  RETURN_IF_ERROR(word_files::CheckReadingOptions(options));
  word_files::Preview preview;
  const absl::StatusOr<word_files::WordFile> file =
      word_files::ParseWordList(request.content(), options, preview);
  WritePreview(preview, response);
  if (file.ok()) {
    WriteFile(*file, response);
  } else {
    response.set_problem(base::Printable(file.status().message()));
  }
  return absl::OkStatus();
}

}  // namespace hangman::host
