// A game's start and its state in the API's terms, for whatever plays the chooser.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "engine/words/phrase.h"
#include "hangman/v1/chooser.pb.h"
#include "runtime/rpc/positions.h"
#include "runtime/word_files/catalog.h"

namespace hangman::rpc {

// The list that `request` is to be played on.
v1::DictionaryRef ListToPlay(const v1::StartGameRequest& request);

// Whether `request` leaves its length to the chooser.
bool NeedsDeal(const v1::StartGameRequest& request);
// Turns such a request into one that any chooser takes: with a length, and with a seed if it must
// be repeatable.
absl::Status FillInDeal(const v1::DictionaryInfo& list, absl::Time now,
                        v1::StartGameRequest& request);

absl::Status CheckEntrySize(const v1::Entry& entry);

struct GameStart {
  static absl::StatusOr<GameStart> Read(const v1::StartGameRequest& request,
                                        const word_files::NamedDictionary& list);

  rules::Position opening;
  words::Phrase given;  // Empty if the chooser is to pick.
};

// What a chooser knows of a game, beside its position.
struct GameFacts {
  std::string id;
  std::string strategy;
  v1::DictionaryRef dictionary;  // Without a name if the game has no list.
  std::string hint_category;     // The part of that list which the player knows to hold the word.
  v1::WordOrigin origin = v1::WORD_ORIGIN_UNSPECIFIED;  // If it is not known, the label tells.
  int misses_allowed = 0;
  std::string label;
  Moves moves;
  bool resigned = false;
  int candidates = 0;
  std::string shown;     // As in v1::Game.
  std::string category;  // As far as it may be told during the game.
  bool offers_clue = false;
  bool clue_asked = false;
  v1::PlayerChoices choices;

  // These are secret until the game is over.
  std::string word;
  std::string spelling;
  std::string salt;  // With it, the message has a commitment to `word`.
  std::string played_as;
  bool cheated = false;
  int settled_at_turn = 0;
  v1::Entry entry;  // Of `word`. Its clue is told earlier if it is asked for.
};

// The one place that makes a v1::Game, and so the one that keeps its secrets.
v1::Game WriteGame(GameFacts facts, const rules::Position& position);

// Adds what a bot or an earlier release leaves out of a game. It leaves a whole one as it is.
void CompleteGame(v1::Game& game);

// Whether a person gave the game its word, rather than the chooser dealing it.
inline bool WordWasGiven(const v1::Game& game) {
  return game.origin() == v1::WORD_ORIGIN_GIVEN || game.origin() == v1::WORD_ORIGIN_CHALLENGE;
}

}  // namespace hangman::rpc
