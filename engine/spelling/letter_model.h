#pragma once

#include <cstdint>
#include <span>

#include "engine/base/callbacks.h"
#include "engine/base/shared_array.h"
#include "engine/words/letters.h"

namespace hangman::spelling {

// The chance of a word's next letter, or of its end, given the letters before: an interpolated
// Kneser-Ney model, stored as an automaton whose states are the contexts that the words hold.
// Every letter has a chance above zero in every state. Immutable.
class LetterModel {
 public:
  using State = int32_t;

  struct Step {
    float chance;
    State next;
  };

  // A context has up to `order` - 1 letters, and `order` is from 2 to 9. If `cancelled`
  // says so, it stops early and is of no use.
  LetterModel(std::span<const words::WordView> words, int alphabet_size, int order,
              const base::Cancelled& cancelled = base::NeverCancelled);

  LetterModel() = default;  // To be filled from an image.
  void Transfer(auto& image) { image(contexts_, steps_, start_); }

  // Before a word's first letter.
  State start() const { return start_; }
  // After letters that are not known.
  static constexpr State kNoContext = 0;

  float EndChance(State state) const { return contexts_[state].end_chance; }

  // Calls `visit(letter, step)` once for each of `letters`.
  template <typename Visit>
  void ForEachStep(State state, words::LetterSet letters, Visit visit) const {
    float share = 1;
    while (!letters.empty()) {
      const Context& context = contexts_[state];
      for (const words::Letter letter : (letters & context.seen)) {
        const int rank = (context.seen & words::LetterSet::Below(letter)).size();
        const Step& step = steps_[context.first_step + rank];
        visit(letter, Step{share * step.chance, step.next});
      }
      letters -= context.seen;
      share *= context.shorter_share;
      state = context.shorter;
    }
  }

  Step StepBy(State state, words::Letter letter) const {
    Step found{};
    ForEachStep(state, words::LetterSet::Of(letter),
                [&](words::Letter, Step step) { found = step; });
    return found;
  }

 private:
  struct Context {
    words::LetterSet seen;  // The letters with a step of their own. kNoContext has them all.
    int32_t first_step = 0;
    State shorter = kNoContext;  // Without its oldest letter.
    float shorter_share = 0;     // Any other letter has this share of its chance in `shorter`.
    float end_chance = 0;
  };

  class Builder;

  base::SharedArray<Context> contexts_;
  base::SharedArray<Step> steps_;
  State start_ = kNoContext;
};

}  // namespace hangman::spelling
