#include "runtime/wire.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman {
namespace {

// At most 1 MB with the longest words, well inside gRPC's 4 MB.
constexpr int kWordsPerMessage = 4096;

}  // namespace

v1::DictionaryInfo Describe(const NamedDictionary& list) {
  v1::DictionaryInfo info;
  info.set_name(list.name);
  info.set_fingerprint(list.fingerprint);
  const Alphabet& alphabet = list.dictionary.alphabet();
  info.set_alphabet(alphabet.Spell(alphabet.all()));
  info.set_folds_accents(alphabet.folds_accents());
  for (const int length : list.dictionary.lengths()) {
    v1::DictionaryInfo::Length* entry = info.add_lengths();
    entry->set_length(length);
    entry->set_words(list.dictionary.words(length).size());
    info.set_words(info.words() + entry->words());
  }
  return info;
}

// Both libraries use the same canonical codes.
grpc::Status ToGrpc(const absl::Status& status) {
  return {static_cast<grpc::StatusCode>(status.code()), std::string(status.message())};
}

absl::Status FromGrpc(const grpc::Status& status) {
  return {static_cast<absl::StatusCode>(status.error_code()), status.error_message()};
}

absl::StatusOr<Position> ReadPosition(const Alphabet& alphabet, const v1::Position& message) {
  ASSIGN_OR_RETURN(Position position, Position::Read(alphabet, message.pattern(), message.guessed(),
                                                     message.misses_left()));
  if (message.wrong_words_size() > kMostWrongWords) {
    return absl::InvalidArgumentError(
        absl::StrCat("a position has at most ", kMostWrongWords, " wrong words"));
  }
  for (const std::string& text : message.wrong_words()) {
    ASSIGN_OR_RETURN(const Word word, alphabet.ReadLetters(text));
    position.RecallWrongWord(word);
  }
  return position;
}

void WritePosition(const Position& position, v1::Position* message) {
  message->set_pattern(position.pattern());
  message->set_guessed(position.alphabet().Spell(position.guessed_in_order()));
  message->clear_wrong_words();
  for (const Word& word : position.wrong_words()) {
    message->add_wrong_words(position.alphabet().Spell(word));
  }
  message->set_misses_left(position.misses_left());
}

void WriteParameters(std::span<const Parameter> parameters,
                     google::protobuf::RepeatedPtrField<v1::StrategyParameter>* messages) {
  for (const Parameter& parameter : parameters) {
    v1::StrategyParameter& message = *messages->Add();
    message.set_name(std::string(parameter.name));
    message.set_summary(std::string(parameter.summary));
    message.set_default_value(parameter.ValueText());
    message.set_valid_values(parameter.ValidValues());
  }
}

v1::GameStatus ToWire(Outcome outcome) {
  if (outcome == Outcome::kPlaying) return v1::GAME_STATUS_PLAYING;
  return outcome == Outcome::kWon ? v1::GAME_STATUS_WON : v1::GAME_STATUS_LOST;
}

absl::Status ReplayMove(const v1::Move& move, Position& position) {
  Places places;
  for (const int place : move.places()) {
    if (place < 0 || place >= position.length() || !position.hidden().contains(place)) {
      return absl::InvalidArgumentError(
          absl::StrCat("place ", place, " is not a hidden place of ", position.pattern()));
    }
    places.insert(place);
  }
  if (move.has_word()) {
    ASSIGN_OR_RETURN(const Word word, position.alphabet().ReadLetters(move.word()));
    RETURN_IF_ERROR(position.CheckWord(word));
    position.RecordWord(word, /*right=*/!places.empty());
  } else {
    ASSIGN_OR_RETURN(const Letter letter, position.alphabet().ReadLetter(move.letter()));
    RETURN_IF_ERROR(position.CheckLetter(letter));
    position.RecordLetter(letter, places);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Position>> ReplayGame(
    const Alphabet& alphabet, int length, int misses,
    const google::protobuf::RepeatedPtrField<v1::Move>& moves) {
  if (moves.size() > kMostMoves) {
    return absl::InvalidArgumentError(
        absl::StrCat("a game has at most ", kMostMoves, " moves, not ", moves.size()));
  }
  ASSIGN_OR_RETURN(Position position, Position::Opening(alphabet, length, misses));
  std::vector<Position> positions = {position};
  for (const v1::Move& move : moves) {
    if (const absl::Status status = ReplayMove(move, position); !status.ok()) {
      return absl::InvalidArgumentError(
          absl::StrCat("move ", positions.size(), ": ", status.message()));
    }
    positions.push_back(position);
  }
  return positions;
}

absl::StatusOr<std::vector<int>> ReadLengths(
    const NamedDictionary& list, const google::protobuf::RepeatedField<int32_t>& asked) {
  std::vector<int> valid = list.dictionary.lengths();
  if (asked.empty()) return valid;
  const std::set<int> lengths(asked.begin(), asked.end());
  for (const int length : lengths) {
    if (!std::ranges::binary_search(valid, length)) {
      return NoWordsError(absl::StrCat(length), list.name, valid);
    }
  }
  return std::vector<int>(lengths.begin(), lengths.end());
}

absl::StatusOr<const NamedDictionary*> FindDictionary(const Catalog& catalog,
                                                      const v1::DictionaryRef& ref) {
  return catalog.Find(ref.name(), ref.fingerprint());
}

absl::Status DescribeDictionaries(const Catalog& catalog, const v1::DictionaryRef* only,
                                  google::protobuf::RepeatedPtrField<v1::DictionaryInfo>* infos) {
  std::vector<const NamedDictionary*> lists;
  if (only != nullptr) {
    ASSIGN_OR_RETURN(lists.emplace_back(), FindDictionary(catalog, *only));
  } else {
    ASSIGN_OR_RETURN(lists, catalog.All());
  }
  for (const NamedDictionary* list : lists) infos->Add(Describe(*list));
  return absl::OkStatus();
}

absl::Status SendDictionary(const Catalog& catalog, const v1::StreamDictionaryRequest& request,
                            grpc::ServerWriter<v1::StreamDictionaryResponse>& writer) {
  ASSIGN_OR_RETURN(const NamedDictionary* list, FindDictionary(catalog, request.dictionary()));
  v1::StreamDictionaryResponse part;
  *part.mutable_dictionary() = Describe(*list);
  for (const int length : list->dictionary.lengths()) {
    const WordTable& table = list->dictionary.words(length);
    for (WordId id = 0; id < table.size(); ++id) {
      part.add_words(list->dictionary.alphabet().Spell(table.word(id)));
      if (part.words_size() < kWordsPerMessage && id + 1 < table.size()) continue;
      if (!writer.Write(part)) return absl::CancelledError("the caller stopped reading");
      part.Clear();
    }
  }
  return absl::OkStatus();
}

}  // namespace hangman
