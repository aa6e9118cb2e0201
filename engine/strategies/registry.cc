#include "engine/strategies/registry.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/error.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"

namespace hangman::strategies {
namespace {

struct Registry {
  Registry() {
#define CHOOSER(function) choosers.push_back(function());
#define GUESSER(function) guessers.push_back(function());
#include "engine/strategies/registry.def"
#undef CHOOSER
#undef GUESSER
  }

  std::vector<Chooser> choosers;
  std::vector<Guesser> guessers;
};

const Registry& TheRegistry() {
  // Never destroyed, since a handler may still be running while the process exits.
  static const Registry* const kRegistry = new Registry();
  return *kRegistry;
}

template <typename Strategy>
absl::StatusOr<Strategy> MakeStrategy(std::span<const Strategy> registered, absl::string_view side,
                                      absl::string_view text) {
  std::vector<absl::string_view> names;
  for (const Strategy& known : registered) {
    names.push_back(known.name);
    if (known.name != BareName(text)) continue;
    Strategy strategy = known;
    RETURN_IF_ERROR(ReadParameters(text, strategy.parameters));
    return strategy;
  }
  return UnknownStrategyError(side, BareName(text), names);
}

}  // namespace

std::span<const Chooser> Choosers() { return TheRegistry().choosers; }
std::span<const Guesser> Guessers() { return TheRegistry().guessers; }

absl::StatusOr<Chooser> MakeChooser(absl::string_view strategy) {
  return MakeStrategy(Choosers(), "chooser", strategy);
}
absl::StatusOr<Guesser> MakeGuesser(absl::string_view strategy) {
  return MakeStrategy(Guessers(), "guesser", strategy);
}

absl::Status UnknownStrategyError(absl::string_view side, absl::string_view name,
                                  std::span<const absl::string_view> names) {
  const std::string known = absl::StrJoin(names, ", ");
  return base::Error(
      base::Reason::kUnknownStrategy,
      absl::StrCat("unknown ", side, " ", base::Quote(name), "; ", side, "s: ", known),
      {{"strategy", name}, {"strategies", known}});
}

}  // namespace hangman::strategies
