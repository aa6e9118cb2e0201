#include "runtime/solution_files/solution_file.h"

#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/solution_files/solution_file.pb.h"
#include "runtime/system/digest.h"
#include "runtime/system/mapped_file.h"

namespace hangman::solution_files {
namespace {

using Stored = storage::SolutionFile;
static_assert(static_cast<int>(search::Picking::kByWeight) == Stored::BY_WEIGHT &&
              static_cast<int>(search::Picking::kByEquilibrium) == Stored::BY_EQUILIBRIUM);

// The first line is this and the version. The second is the SHA-256 of all that follows it.
constexpr absl::string_view kHeading = "hangman solution ";
constexpr int kFileVersion = 1;
constexpr uintmax_t kMostBytes = 512 << 20;
// In one draw, so that their sum is an int.
constexpr int64_t kMostTickets = 1 << 30;

absl::Status Refusal(const std::filesystem::path& path, absl::string_view cause) {
  return absl::FailedPreconditionError(
      absl::StrCat("the solution file ", base::Quote(path.string()), " ", cause));
}

absl::Status Damaged(const std::filesystem::path& path,
                     absl::string_view cause = "is damaged or cut short") {
  return base::Error(base::Reason::kBadSolutionFile, Refusal(path, cause).message());
}

absl::string_view TakeLine(absl::string_view& bytes) {
  const absl::string_view line = bytes.substr(0, bytes.find('\n'));
  bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  return line;
}

absl::StatusOr<absl::string_view> BodyOf(const std::filesystem::path& path,
                                         absl::string_view bytes) {
  if (!absl::ConsumePrefix(&bytes, kHeading)) return Damaged(path, "is some other kind of file");
  const absl::string_view written = TakeLine(bytes);
  if (int version = 0; absl::SimpleAtoi(written, &version) && version > kFileVersion) {
    return Refusal(path, "comes from a newer release; upgrade hangman");
  }
  const absl::string_view digest = TakeLine(bytes);
  if (written != absl::StrCat(kFileVersion) || digest != system::Sha256(bytes))
    return Damaged(path);
  return bytes;
}

// Whether play from it is safe, whoever wrote it.
bool IsSound(const Stored::Length& length) {
  const auto drawable = [](const auto& tickets, int64_t most) {
    return std::ranges::all_of(
        tickets, [&](uint32_t count) { return count > 0 && std::cmp_less_equal(count, most); });
  };
  int64_t picks = 0;
  for (const uint32_t tickets : length.word_tickets()) picks += tickets;
  for (int i = words::kMaxLetters; i < length.positions_size(); ++i) {
    if (length.positions(i) == length.positions(i - words::kMaxLetters)) return false;
  }
  return length.letters_size() == length.positions_size() &&
         length.letter_tickets_size() == length.positions_size() &&
         length.word_tickets_size() == length.words_size() &&
         std::ranges::is_sorted(length.positions()) &&
         std::ranges::all_of(length.letters(),
                             [](uint32_t letter) { return letter < words::kMaxLetters; }) &&
         drawable(length.letter_tickets(), kMostTickets / words::kMaxLetters) &&
         drawable(length.word_tickets(), kMostTickets) && picks <= kMostTickets;
}

search::Solution FromStored(const Stored::Length& length) {
  search::Solution solution = {.win_low = length.win_low(), .win_high = length.win_high()};
  solution.guesses.reserve(length.positions_size());
  for (int i = 0; i < length.positions_size(); ++i) {
    solution.guesses[length.positions(i)].push_back({static_cast<words::Letter>(length.letters(i)),
                                                     static_cast<int>(length.letter_tickets(i))});
  }
  for (int i = 0; i < length.words_size(); ++i) {
    solution.picks.push_back(
        {static_cast<words::WordId>(length.words(i)), static_cast<int>(length.word_tickets(i))});
  }
  return solution;
}

Stored::Length ToStored(int word_length, const search::Solution& solution) {
  Stored::Length length;
  length.set_length(word_length);
  length.set_win_low(solution.win_low);
  length.set_win_high(solution.win_high);
  for (const auto& [position, letters] :
       std::map(solution.guesses.begin(), solution.guesses.end())) {
    for (const auto& [letter, tickets] : letters) {
      length.add_positions(position);
      length.add_letters(letter);
      length.add_letter_tickets(tickets);
    }
  }
  for (const auto& [word, tickets] : solution.picks) {
    length.add_words(word);
    length.add_word_tickets(tickets);
  }
  return length;
}

}  // namespace

search::Picking PickingIn(const word_files::NamedDictionary& list, search::Picking picking) {
  return picking == search::Picking::kByWeight && !list.dictionary.has_weights()
             ? search::Picking::kEvenly
             : picking;
}

SolutionFile SolutionFile::For(const word_files::NamedDictionary& list, search::Picking picking,
                               int misses) {
  return {
      .dictionary_name = list.name,
      .fingerprint = list.fingerprint,
      .weights_fingerprint = picking == search::Picking::kByWeight ? list.weights_fingerprint : "",
      .picking = PickingIn(list, picking),
      .misses = misses};
}

absl::StatusOr<SolutionFile> SolutionFile::Read(const std::filesystem::path& path) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return Refusal(path, "cannot be read: " + error.message());
  if (size == 0 || size > kMostBytes)
    return Refusal(path, size == 0 ? "is empty" : "is larger than the limit of 512 MB");
  ASSIGN_OR_RETURN(const system::MappedFile mapped, system::MapFile(path));
  ASSIGN_OR_RETURN(const absl::string_view body, BodyOf(path, mapped.bytes));

  Stored stored;
  if (!stored.ParseFromArray(body.data(), static_cast<int>(body.size())) ||
      !Stored::Picking_IsValid(stored.picking()))
    return Damaged(path);
  SolutionFile file = {.path = path,
                       .dictionary_name = stored.dictionary_name(),
                       .fingerprint = stored.fingerprint(),
                       .weights_fingerprint = stored.weights_fingerprint(),
                       .picking = static_cast<search::Picking>(stored.picking()),
                       .misses = stored.misses()};
  for (const Stored::Length& length : stored.lengths()) {
    if (!IsSound(length)) return Damaged(path);
    file.lengths[length.length()] = std::make_shared<const search::Solution>(FromStored(length));
  }
  return file;
}

std::string SolutionFile::Bytes() const {
  Stored stored;
  stored.set_dictionary_name(dictionary_name);
  stored.set_fingerprint(fingerprint);
  stored.set_weights_fingerprint(weights_fingerprint);
  stored.set_picking(static_cast<Stored::Picking>(picking));
  stored.set_misses(misses);
  for (const auto& [length, solution] : lengths)
    *stored.add_lengths() = ToStored(length, *solution);
  const std::string body = stored.SerializeAsString();
  return absl::StrCat(kHeading, kFileVersion, "\n", system::Sha256(body), "\n", body);
}

absl::Status SolutionFile::CheckIsFor(const word_files::NamedDictionary& list) const {
  if (fingerprint != list.fingerprint) {
    return Refusal(
        path, absl::StrCat("was made for the words that ", base::Quote(dictionary_name),
                           " had then (fingerprint ", base::Printable(fingerprint.substr(0, 12)),
                           "), and ", base::Quote(list.name), " has other words"));
  }
  if (picking == search::Picking::kByWeight && weights_fingerprint != list.weights_fingerprint) {
    return Refusal(path, absl::StrCat("was made for the words of ", base::Quote(list.name),
                                      " with other weights"));
  }
  return absl::OkStatus();
}

absl::StatusOr<search::Solutions::Pointer> SolutionFile::Find(
    const word_files::NamedDictionary& list, const search::HonestGame& game) const {
  const auto found = lengths.find(game.length);
  if (PickingIn(list, game.picking) != picking || game.misses != misses || found == lengths.end())
    return nullptr;
  const int words = list.dictionary.words(game.length).size();
  if (!std::ranges::all_of(found->second->picks, [&](const auto& pick) {
        return pick.outcome >= 0 && pick.outcome < words;
      }))
    return Damaged(path);
  return found->second;
}

}  // namespace hangman::solution_files
