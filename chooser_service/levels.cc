#include "chooser_service/levels.h"

#include <string>

#include "engine/rules/position.h"
#include "engine/strategies/registry.h"
#include "runtime/word_files/bundled.h"

namespace hangman::chooser_service {

void AddLevels(v1::DescribeChooserResponse& offer) {
  const auto add = [&](const char* name, const strategies::Chooser& chooser, absl::string_view list,
                       int misses) {
    v1::Level& level = *offer.add_levels();
    level.set_name(name);
    level.set_strategy(std::string(chooser.name));
    level.set_dictionary(std::string(list));
    level.set_misses(misses);
  };
  offer.set_everyday_dictionary(std::string(word_files::kEveryday));
  offer.set_given_word_dictionary(std::string(word_files::kCommon));
  add("easy", strategies::FamiliarChooser(), word_files::kEveryday, 8);
  add("medium", strategies::HardChooser(), word_files::kEveryday, rules::kDefaultMisses);
  // The bundled solution files are for this list and these misses.
  add("hard", strategies::NashChooser(), word_files::kCommon, rules::kDefaultMisses);
  // With the usual misses, a person would hardly ever win.
  add("cheat", strategies::EvilChooser(), word_files::kCommon, 10);
}

}  // namespace hangman::chooser_service
