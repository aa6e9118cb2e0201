// The programs' command lines. CLI11 does the parsing; it is kept behind this header because it
// takes longer to compile than all the commands together.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}  // namespace CLI

namespace hangman::flags {

absl::StatusOr<uint64_t> ParseSeed(absl::string_view text);
absl::StatusOr<std::string> ParseText(absl::string_view text);

struct Flag {
  std::string name;   // "--misses"; without dashes, a positional argument.
  std::string value;  // What the help calls its value, such as "N".
  std::string help;
  std::string variable;  // The environment variable that stands in for it, if any.
};

// A flag without a value.
struct Switch {
  std::string name;
  std::string help;
  std::string variable;
};

// A program or one of its commands. The variables that its flags fill must outlive Run.
class Command {
 public:
  // Returns INVALID_ARGUMENT for wrong usage.
  using Action = std::function<absl::Status()>;

  Command(const std::string& name, const std::string& summary, const std::string& examples);
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  ~Command();

  Command& AddCommand(const std::string& name, const std::string& summary,
                      const std::string& examples);

  // A command that another program carries out: "PROGRAM-NAME", in the same folder as this one.
  void AddExternalCommand(const std::string& name, const std::string& summary);

  // The heading in the help of the flags that are added next.
  void StartGroup(const std::string& heading);
  // The same, for flags that the short help of "-h" and "help COMMAND" leaves out.
  void StartRareGroup(const std::string& heading);

  // `parse` takes text and returns a StatusOr.
  template <typename Target, typename Parse>
  void AddOption(const Flag& flag, Target& target, Parse parse) {
    AddReader(flag, /*repeated=*/false, [&target, parse](absl::string_view text) {
      auto value = parse(text);
      if (value.ok()) target = *value;
      return value.status();
    });
  }

  // Takes several values, and may be repeated. In its variable, colons separate them.
  template <typename Item, typename Parse>
  void AddList(const Flag& flag, std::vector<Item>& target, Parse parse) {
    AddReader(flag, /*repeated=*/true, [&target, parse](absl::string_view text) {
      auto value = parse(text);
      if (value.ok()) target.push_back(*value);
      return value.status();
    });
  }

  void AddSwitch(const Switch& given, bool& target);

  void SetAction(Action action) { action_ = std::move(action); }

  // Runs the chosen command, reports any error, and returns the exit status: 0 done, 1 failed,
  // 2 wrong usage. `arguments` do not include the program's name.
  int Run(std::vector<std::string> arguments);

 private:
  using Reader = std::function<absl::Status(absl::string_view)>;
  struct Option;

  explicit Command(std::shared_ptr<CLI::App> app);
  void AddReader(const Flag& flag, bool repeated, Reader reader);
  absl::Status ReadOptionsAndAct();
  absl::Status RunExternal(std::vector<std::string> arguments) const;
  void PrepareHelp(std::vector<std::string>& arguments);
  void ShortenHelp(const std::string& more);

  std::shared_ptr<CLI::App> app_;
  std::vector<Option> options_;
  std::vector<std::unique_ptr<Command>> commands_;
  std::set<std::string> external_commands_;
  std::set<std::string> rare_groups_;
  Action action_;
};

}  // namespace hangman::flags
