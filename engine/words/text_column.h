#pragma once

#include <vector>

#include "absl/strings/string_view.h"
#include "engine/base/shared_array.h"
#include "engine/words/word_set.h"

namespace hangman::words {

// A text for each word of a WordTable. It takes no memory if they are all empty. Immutable.
class TextColumn {
 public:
  class Builder {
   public:
    // In ascending order of `id`.
    void Set(WordId id, absl::string_view text) {
      if (text.empty()) return;
      starts_.resize(id + 1, characters_.size());
      characters_.insert(characters_.end(), text.begin(), text.end());
    }

    TextColumn Finish() && {
      TextColumn column;
      column.starts_ = base::SharedArray(std::move(starts_));
      column.characters_ = base::SharedArray(std::move(characters_));
      return column;
    }

   private:
    std::vector<size_t> starts_;
    std::vector<char> characters_;
  };

  bool empty() const { return characters_.empty(); }

  absl::string_view operator[](WordId id) const {
    if (id >= std::ssize(starts_)) return "";
    const size_t end = id + 1 < std::ssize(starts_) ? starts_[id + 1] : characters_.size();
    return {characters_.data() + starts_[id], end - starts_[id]};
  }

  void Transfer(auto& image) { image(starts_, characters_); }

 private:
  base::SharedArray<size_t> starts_;  // Up to the last word that has a text.
  base::SharedArray<char> characters_;
};

}  // namespace hangman::words
