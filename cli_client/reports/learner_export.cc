#include "cli_client/reports/learner_export.h"

#include <iostream>
#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "cli_client/reports/csv.h"
#include "engine/base/text.h"
#include "runtime/system/descriptor.h"
#include "runtime/system/json.h"

namespace hangman::reports {
namespace {

std::string EntryText(const v1::ExportLearnerResponse::Entry& entry, bool json) {
  if (!json) {
    return absl::StrCat(CsvCell(entry.position()), "\t", entry.wins(), "\t", entry.losses(), "\t",
                        entry.draws(), "\n");
  }
  return system::JsonLine({{"position", entry.position()},
                           {"wins", entry.wins()},
                           {"losses", entry.losses()},
                           {"draws", entry.draws()}});
}

}  // namespace

absl::Status ExportTable(const api::GuesserClient& guesser, v1::LearntGame game,
                         const std::optional<std::string>& file, bool json) {
  v1::ExportLearnerRequest request;
  request.set_game(game);
  // Nothing is written until all has come, so that a part never passes for the table.
  std::string text = json ? R"({"version":1,"positions":[)" : "position\twins\tlosses\tdraws\n";
  const char* separator = "";
  RETURN_IF_ERROR(guesser.Stream(&api::GuesserStub::ExportLearner, request, api::kLongCall,
                                 [&](const v1::ExportLearnerResponse& part) {
                                   for (const auto& entry : part.entries()) {
                                     absl::StrAppend(&text, separator, EntryText(entry, json));
                                     if (json) separator = ",";
                                   }
                                 }));
  if (json) text += "]}\n";
  if (!file) {
    std::cout << text;
    return absl::OkStatus();
  }
  return system::WriteNewFile(*file, text);
}

}  // namespace hangman::reports
