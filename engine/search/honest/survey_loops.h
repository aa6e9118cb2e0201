// The inner loops of a survey. They are compiled for each set of vector instructions, and the best
// that the processor has is chosen at run time.
#pragma once

#include <cstdint>
#include <span>

#include "engine/search/honest/survey.h"

namespace hangman::search {

// These loops read and write whole vectors, so their arrays need this many spare elements.
inline constexpr int kSpareLanes = 64;

// Copies to `kept` each of `items` whose element of `answers` is `answer`.
void KeepWithAnswer(std::span<const Item> items, const int32_t* answers, int32_t answer,
                    Item* kept);

// Fills in the rest of a survey that has its words, their sum and their hidden places.
void TallyAnswers(const WeightedIndex& weighted, Surveyor::Scratch& scratch, Survey& survey);

}  // namespace hangman::search
