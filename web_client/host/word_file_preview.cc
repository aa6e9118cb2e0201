#include "web_client/host/word_file_preview.h"

#include <algorithm>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/rpc/entries.h"
#include "runtime/word_files/reader.h"

namespace hangman::host {
namespace {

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

void WriteFile(const word_files::WordFile& file, const word_files::Preview& preview,
               v1::ReadWordFileResponse& response) {
  absl::flat_hash_map<absl::string_view, size_t> unwritten;
  for (size_t i = 0; i < file.spellings.size(); ++i) unwritten.emplace(file.spellings[i], i);
  for (const std::string& spelling : preview.first_spellings) {
    if (const auto entry = unwritten.extract(spelling))
      *response.add_entries() = rpc::WriteEntry(words::EntryAt(file, entry.mapped()));
  }
  response.set_entry_count(static_cast<int>(file.words.size()));
  for (const std::string& entry : file.skipped_examples) response.add_skipped(base::AsUtf8(entry));
  response.set_skipped_count(static_cast<int>(file.skipped));
  for (const std::string& note : file.notes) response.add_notes(note);
}

v1::ReadWordFileResponse ReadAs(const std::string& content,
                                const word_files::ReadingOptions& options) {
  v1::ReadWordFileResponse response;
  response.set_layout(options.layout);
  word_files::Preview preview;
  const absl::StatusOr<word_files::WordFile> file =
      word_files::ParseWordList(content, options, preview);
  WritePreview(preview, response);
  if (file.ok()) {
    WriteFile(*file, preview, response);
  } else {
    response.set_problem(base::Printable(file.status().message()));
  }
  return response;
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
  response = ReadAs(request.content(), options);
  // A teacher often gives only some of the words a clue, and detection goes by most of the lines.
  const bool has_loss = !response.problem().empty() || response.skipped_count() > 0;
  if (has_loss && options.layout.empty() && options.uses.empty() && response.columns().empty()) {
    options.layout = "definitions";
    const v1::ReadWordFileResponse other = ReadAs(request.content(), options);
    // That layout would also cut "Toy Story 2" before its number.
    const auto is_cut = [](const v1::Entry& entry) {
      return entry.has_weight() ||
             (!entry.clue().empty() && absl::ascii_isdigit(entry.clue().front()));
    };
    const auto has_clue = [](const v1::Entry& entry) { return !entry.clue().empty(); };
    if (other.entry_count() > response.entry_count() &&
        std::ranges::any_of(other.entries(), has_clue) &&
        std::ranges::none_of(other.entries(), is_cut))
      response = other;
  }
  return absl::OkStatus();
}

}  // namespace hangman::host
