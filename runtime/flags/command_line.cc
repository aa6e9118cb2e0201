#include "runtime/flags/command_line.h"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <new>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"
#include "runtime/flags/advice.h"
#include "runtime/system/aborts.h"
#include "runtime/system/descriptor.h"
#include "runtime/system/folders.h"

namespace hangman::flags {
namespace {

constexpr int kExitFailed = 1;
constexpr int kExitWrongUsage = 2;

// The manual page and the shell's completion read the help, so it must have one layout with every
// version of CLI11. Its own layout changed in version 2.5.
class HelpLayout final : public CLI::Formatter {
 public:
  HelpLayout() { label("POSITIONALS", "Positionals"); }

  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    const std::string usage =
        absl::StrReplaceAll(make_usage(app, ""), {{"Usage:", "Usage: " + name}});
    return absl::StrCat(app->get_description(), "\n", absl::StripAsciiWhitespace(usage), "\n",
                        make_positionals(app), make_groups(app, mode), make_subcommands(app, mode),
                        "\n", app->get_footer(), "\n");
  }

  std::string make_option(const CLI::Option* option, bool positional) const override {
    return Row(make_option_name(option, positional) + make_option_opts(option),
               option->get_description());
  }

  std::string make_subcommand(const CLI::App* command) const override {
    return Row(command->get_name(), command->get_description());
  }

 private:
  static std::string Row(const std::string& name, const std::string& description) {
    constexpr size_t kNameWidth = 26;
    const std::string new_line = "\n  " + std::string(kNameWidth, ' ');
    return absl::StrCat(
        "  ", name,
        name.size() < kNameWidth ? std::string(kNameWidth - name.size(), ' ') : new_line,
        absl::StrReplaceAll(description, {{"\n", new_line}}), "\n");
  }
};

std::shared_ptr<CLI::App> NewApp(const std::string& name, const std::string& summary,
                                 const std::string& examples) {
  auto app = std::make_shared<CLI::App>(summary, name);
  app->footer(examples);
  app->formatter(std::make_shared<HelpLayout>());
  app->group("Subcommands");
  app->option_defaults()->group("Options");
  app->get_help_ptr()->group("Options")->description("Print the short help, or all of it");
  return app;
}

std::string HelpFor(const Flag& flag) {
  return flag.variable.empty() ? flag.help : absl::StrCat(flag.help, "\n[", flag.variable, "]");
}

}  // namespace

absl::StatusOr<uint64_t> ParseSeed(absl::string_view text) {
  uint64_t seed = 0;
  if (absl::SimpleAtoi(text, &seed)) return seed;
  return absl::InvalidArgumentError(
      absl::StrCat(base::Quote(text), " is not a whole number from 0 to 2^64 - 1"));
}

absl::StatusOr<std::string> ParseText(absl::string_view text) {
  if (text.empty()) return absl::InvalidArgumentError("the value is empty");
  return std::string(text);
}

struct Command::Option {
  absl::Status Read() const {
    std::vector<std::string> values = parsed->results();
    std::string source = flag.name;
    if (const auto variable = system::Environment(flag.variable.c_str());
        variable && values.empty()) {
      source = flag.variable;
      values = {*variable};
      if (repeated) values = absl::StrSplit(*variable, ':', absl::SkipEmpty());
    }
    for (const std::string& value : values) {
      if (const absl::Status status = reader(value); !status.ok()) {
        return absl::InvalidArgumentError(absl::StrCat(source, ": ", status.message()));
      }
    }
    return absl::OkStatus();
  }

  Flag flag;
  bool repeated;
  Reader reader;
  const CLI::Option* parsed;
};

Command::Command(const std::string& name, const std::string& summary, const std::string& examples)
    : Command(NewApp(name, summary, examples)) {
  app_->set_version_flag("--version", name + " " HANGMAN_VERSION, "Print the version and exit");
  app_->require_subcommand(0, 1);
}

Command::Command(std::shared_ptr<CLI::App> app) : app_(std::move(app)) {}

Command::~Command() = default;

Command& Command::AddCommand(const std::string& name, const std::string& summary,
                             const std::string& examples) {
  commands_.emplace_back(new Command(NewApp(name, summary, examples)));
  app_->add_subcommand(commands_.back()->app_);
  return *commands_.back();
}

void Command::StartGroup(const std::string& heading) { app_->option_defaults()->group(heading); }

void Command::StartRareGroup(const std::string& heading) {
  StartGroup(heading);
  rare_groups_.insert(heading);
}

void Command::AddExternalCommand(const std::string& name, const std::string& summary) {
  external_commands_.insert(name);
  AddCommand(name, summary, "").SetAction([name] {
    return absl::InvalidArgumentError(absl::StrCat("put \"", name, "\" before every flag"));
  });
}

void Command::AddReader(const Flag& flag, bool repeated, Reader reader) {
  CLI::Option* option = app_->add_option(flag.name, CLI::callback_t(), HelpFor(flag));
  option->type_name(flag.value);
  if (repeated) {
    option->expected(1, -1)->allow_extra_args()->take_all();
  } else {
    option->take_last();
  }
  options_.push_back(
      {.flag = flag, .repeated = repeated, .reader = std::move(reader), .parsed = option});
}

void Command::AddSwitch(const Switch& given, bool& target) {
  const Flag flag = {.name = given.name, .help = given.help, .variable = given.variable};
  const auto reader = [&target](absl::string_view text) {
    if (absl::SimpleAtob(text, &target)) return absl::OkStatus();
    return absl::InvalidArgumentError(
        absl::StrCat(base::Quote(text), " is neither true nor false"));
  };
  options_.push_back({.flag = flag,
                      .repeated = false,
                      .reader = reader,
                      .parsed = app_->add_flag(flag.name)->description(HelpFor(flag))});
}

absl::Status Command::ReadOptionsAndAct() {
  for (const Option& option : options_) {
    if (absl::Status status = option.Read(); !status.ok()) return status;
  }
  for (const std::unique_ptr<Command>& command : commands_) {
    if (command->app_->parsed()) return command->ReadOptionsAndAct();
  }
  return action_();
}

absl::Status Command::RunExternal(std::vector<std::string> arguments) const {
  arguments[0] = system::ProgramFolder() / absl::StrCat(app_->get_name(), "-", arguments[0]);
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(),
                         [](std::string& text) { return text.data(); });
  execv(pointers[0], pointers.data());
  return system::SystemError("cannot run " + base::Quote(arguments[0]));
}

// `more` is the command whose --help has every flag.
void Command::ShortenHelp(const std::string& more) {
  for (CLI::Option* option : app_->get_options()) {
    if (rare_groups_.contains(option->get_group())) option->group("");
  }
  if (rare_groups_.empty()) return;
  app_->footer(absl::StrCat(app_->get_footer(), "\n\nFor every flag, see \"", more, " --help\"."));
}

// Turns "help COMMAND" into "COMMAND -h", and shortens the help if that is what is asked for.
void Command::PrepareHelp(std::vector<std::string>& arguments) {
  if (!arguments.empty() && arguments[0] == "help" &&
      (arguments.size() == 1 || !arguments[1].starts_with('-'))) {
    arguments.erase(arguments.begin());
    const auto is_asked = [&](const auto& command) {
      return command->app_->get_name() == arguments[0];
    };
    // Otherwise the parser refuses the unknown word.
    if (arguments.empty() || std::ranges::any_of(commands_, is_asked)) arguments.emplace_back("-h");
  }
  const std::string& name = app_->get_name();
  const bool asks_short_help = std::ranges::count(arguments, "-h") > 0;
  // The help of a program with commands is a newcomer's first sight of it, and so is always short.
  if (asks_short_help || !commands_.empty())
    ShortenHelp(commands_.empty() ? name : name + " COMMAND");
  for (const std::unique_ptr<Command>& command : commands_) {
    if (asks_short_help) command->ShortenHelp(absl::StrCat(name, " ", command->app_->get_name()));
  }
}

int Command::Run(std::vector<std::string> arguments) {
  system::ExplainAborts();
  PrepareHelp(arguments);
  absl::Status status;
  try {
    if (!arguments.empty() && external_commands_.contains(arguments[0])) {
      status = RunExternal(arguments);
    } else {
      std::ranges::reverse(arguments);  // CLI11 takes them from the back.
      app_->parse(arguments);
      status = ReadOptionsAndAct();
    }
  } catch (const CLI::Success& help) {
    app_->exit(help);
  } catch (const std::bad_alloc&) {
    status = system::OutOfMemoryError();
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app_->get_subcommands();
    status = absl::InvalidArgumentError(
        absl::StrCat(error.what(), "; see \"", app_->get_name(),
                     chosen.empty() ? "" : " " + chosen.front()->get_name(), " --help\""));
  }
  if (std::cin.bad()) status = absl::DataLossError("cannot read the input");
  if (!std::cout.flush() && status.ok()) status = absl::DataLossError("cannot write the output");
  if (status.ok()) return 0;
  std::cerr << app_->get_name() << ": " << base::Printable(WithAdvice(status).message()) << '\n';
  return absl::IsInvalidArgument(status) ? kExitWrongUsage : kExitFailed;
}

}  // namespace hangman::flags
