#include "runtime/word_files/collector.h"

#include <unicode/uchar.h>
#include <unicode/uloc.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "engine/words/letters.h"
#include "runtime/word_files/layouts.h"
#include "runtime/word_files/lines.h"
#include "runtime/word_files/sorting.h"
#include "runtime/word_files/stray_letters.h"

namespace hangman::word_files {
namespace {

constexpr size_t kLongestExample = 256;
constexpr ptrdiff_t kPreviewedEntries = 500;

// "tr" of "tr_TR.UTF-8" or "tr-TR".
std::string LanguageOf(const std::string& locale) {
  return absl::AsciiStrToLower(locale.substr(0, locale.find_first_of("_-.@")));
}

bool HasDotlessI(const std::string& locale) {
  const std::string language = LanguageOf(locale);
  return language == "tr" || language == "az";
}

bool HasTurkishLetter(absl::string_view entry) {
  return std::ranges::any_of(
      std::initializer_list<absl::string_view>{"İ", "I\u0307", "ı", "ğ", "Ğ"},
      [&](absl::string_view letter) { return absl::StrContains(entry, letter); });
}

bool HasCapital(absl::string_view entry) {
  bool found = false;
  base::ForEachCharacter(entry, [&](char32_t c) {
    found =
        found || u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_CHANGES_WHEN_LOWERCASED) != 0;
  });
  return found;
}

// Cut to the limit between two characters, and with the same line breaks on every system.
std::string FittedText(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text).substr(0, words::kMaxTextBytes);
  text = text.substr(0, base::ValidUtf8Length(text));
  if (!absl::StrContains(text, '\r')) return std::string(text);
  return absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
}

}  // namespace

absl::Status CheckLocale(const std::string& locale) {
  const std::string language = LanguageOf(locale);
  for (const char* const* code = uloc_getISOLanguages(); *code != nullptr; ++code) {
    if (language == *code) return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("unknown locale ", base::Quote(locale),
                   "; locales: a language's ISO 639 code, such as en, de, tr or az"));
}

void RecordSkipped(absl::string_view entry, const ReadingOptions& options, WordFile& list) {
  if (std::cmp_greater(++list.skipped, options.most_skipped_examples)) return;
  entry = entry.substr(0, kLongestExample);
  list.skipped_examples.emplace_back(entry.substr(0, base::ValidUtf8Length(entry)));
}

Collector::Collector(const ReadingOptions& options, Preview& preview)
    : options_(options),
      preview_(preview),
      rules_{.dotless_i = HasDotlessI(options.locale),
             .fold_accents = options.fold_accents,
             .phrases = options.phrases},
      spelled_(options.fold_accents || options.phrases) {
  list_.accents_folded = options.fold_accents;
}

void Collector::Reserve(size_t entries) {
  list_.words.reserve(std::min(entries, words::kMaxWords + 1));
  if (spelled_) list_.spellings.reserve(list_.words.capacity());
}

void Collector::SetCategory(absl::string_view category) { category_ = FittedText(category); }

bool Collector::AddIfPlain(absl::string_view entry) {
  if (entry.empty() || entry.size() > words::kMaxLength ||
      !std::ranges::all_of(entry, [](char c) { return c >= 'a' && c <= 'z'; })) {
    return false;
  }
  list_.words.emplace_back(entry);
  if (spelled_) list_.spellings.emplace_back(entry);
  if (!category_.empty()) Describe("", {});
  return true;
}

void Collector::Add(absl::string_view entry, const Details& details) {
  if (AddIfPlain(entry)) {
    Describe("", details);
    return;
  }
  entry = absl::StripAsciiWhitespace(entry);
  if (!entry.empty() && !absl::ascii_isalpha(entry.back())) entry = Unquoted(entry);
  Entry read = ReadEntry(entry, rules_);
  if (read.verdict == Entry::Verdict::kEmpty) return;
  if (read.verdict != Entry::Verdict::kPlayable) {
    if (read.verdict == Entry::Verdict::kLooseAccents && ++loose_accent_entries_ == 1) {
      loose_accent_example_ = std::string(entry);
    }
    skipped_pieces_ += 1 + std::max(std::ranges::count(entry, ' '), std::ranges::count(entry, ','));
    Skip(entry);
    return;
  }
  if (!base::IsAscii(entry)) {
    beyond_ascii_ = true;
    if (HasTurkishLetter(entry)) ++turkish_entries_;
  }
  beyond_ascii_ = beyond_ascii_ || rules_.dotless_i;
  if (capital_i_example_.empty() && absl::StrContains(entry, 'I'))
    capital_i_example_ = std::string(entry);
  list_.words.push_back(std::move(read.word));
  if (spelled_) list_.spellings.push_back(std::move(read.spelling));
  Describe(HasCapital(entry) ? entry : "", details);
}

// Fills the other columns for the word that was added last.
void Collector::Describe(absl::string_view written, const Details& details) {
  if (details.weight) {
    list_.weights.resize(list_.words.size());
    list_.weights.back() = details.weight;
  }
  const absl::string_view category = details.category.empty() ? category_ : details.category;
  if (written.empty() && details.clue.empty() && category.empty()) return;
  list_.texts.reserve(list_.words.capacity());
  list_.texts.resize(list_.words.size());
  words::EntryText& text = list_.texts.back();
  text.written = std::string(written);
  if (!details.clue.empty()) text.clue = FittedText(details.clue);
  if (!category.empty()) text.category = FittedText(category);
  text_bytes_ += text.clue.size() + text.category.size();
}

void Collector::Skip(absl::string_view entry) { RecordSkipped(entry, options_, list_); }

void Collector::Note(std::string sentence) { list_.notes.push_back(std::move(sentence)); }

absl::StatusOr<WordFile> Collector::Finish(bool layout_guessed) && {
  RETURN_IF_ERROR(CheckEntries(layout_guessed));
  if (!list_.weights.empty()) list_.weights.resize(list_.words.size());
  if (!list_.texts.empty()) list_.texts.resize(list_.words.size());
  if (beyond_ascii_) MergeSigmas();
  const auto first = list_.spellings.begin();
  preview_.first_spellings.assign(first,
                                  first + std::min(std::ssize(list_.spellings), kPreviewedEntries));
  if (const int64_t merged = SortAndMerge(rules_.phrases, list_); merged > 0)
    Note(absl::StrCat("Merged ", base::Counted(merged, "duplicate"), "."));
  const auto spaced = [](const std::string& entry) { return absl::StrContains(entry, ' '); };
  if (layout_guessed && list_.spellings.size() > 1 &&
      std::ranges::all_of(list_.spellings, spaced)) {
    Note(absl::StrCat("Took every line for one phrase; if they are separate words, give ",
                      options_.names.layout, " spaces."));
  }
  if (beyond_ascii_) RETURN_IF_ERROR(SkipStrayLetters(list_, options_));
  // The words that had a final sigma may all have been skipped, or merged with others.
  if (!rules_.phrases && !rules_.fold_accents && list_.spellings == list_.words)
    list_.spellings = {};
  // So may those that had a text or a weight.
  if (std::ranges::all_of(list_.texts, [](const auto& text) { return text == words::EntryText(); }))
    list_.texts = {};
  if (std::ranges::none_of(list_.weights, &std::optional<double>::has_value)) list_.weights = {};
  return std::move(list_);
}

absl::Status Collector::CheckEntries(bool layout_guessed) const {
  const OptionNames& names = options_.names;
  const int64_t taken = std::ssize(list_.words);
  if (text_bytes_ > kMaxWordListBytes) return TooLarge("its text", kMaxWordListBytes);
  if (full()) return TooMany(words::kMaxWords, "words");
  if (loose_accent_entries_ * 4 > taken) {
    return absl::FailedPreconditionError(
        absl::StrCat("words such as ", base::Quote(loose_accent_example_),
                     " carry combining marks that cannot be guessed; give ", names.fold_accents,
                     " to play without them"));
  }
  const bool mostly_skipped = list_.skipped > taken || skipped_pieces_ > 2 * taken;
  if (mostly_skipped && (layout_guessed || taken == 0)) {
    return absl::FailedPreconditionError(
        absl::StrCat("much of it, such as ", base::Quote(list_.skipped_examples.front()),
                     rules_.phrases ? ", is not letters only; put one word or phrase on each line"
                                    : absl::StrCat(", is not single words (phrases are for ",
                                                   names.phrases, "); put one word on each line"),
                     ", or say how to read it with ", names.layout, "; layouts: ", LayoutNames()));
  }
  if (taken == 0) return absl::FailedPreconditionError("it holds no words");
  if (options_.locale.empty() && !capital_i_example_.empty() && turkish_entries_ * 10 > taken) {
    return absl::FailedPreconditionError(absl::StrCat(
        "it looks Turkish, so the I of ", base::Quote(capital_i_example_), " may be ı or i; give ",
        names.locale, " tr for ı, or ", names.locale, " en for i"));
  }
  return absl::OkStatus();
}

// The two small sigmas share a capital, so they are one letter, which is spelt in two ways.
void Collector::MergeSigmas() {
  const auto has_final = [](const std::string& word) { return absl::StrContains(word, "ς"); };
  if (std::ranges::none_of(list_.words, has_final)) return;
  if (!std::exchange(spelled_, true)) list_.spellings = list_.words;
  for (std::string& word : list_.words) absl::StrReplaceAll({{"ς", "σ"}}, &word);
}

}  // namespace hangman::word_files
