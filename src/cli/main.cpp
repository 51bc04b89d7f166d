// Parses the command line, runs a command, and turns errors into exit statuses.
#include <CLI/CLI.hpp>

#include "cli/console.h"
#include "cli/process.h"
#include "cli/program.h"
#include "core/error.h"

namespace seedmap::cli {
namespace {

using Count = Option::Count;

void add_option(CLI::App& app, const Option& option) {
  if (option.count == Count::Flag) {
    app.add_flag(option.names)->description(option.help);
    return;
  }
  CLI::Option* added =
      app.add_option(option.names)->description(option.help)->type_name(option.placeholder);
  added->required(option.count == Count::Required || option.count == Count::OneOrMore);
  if (option.count == Count::Any) added->take_all();
  if (option.count == Count::OneOrMore) added->expected(1, -1)->allow_extra_args();
}

Arguments parsed_arguments(const CLI::App& app) {
  Arguments arguments;
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() > 0) arguments.set(option->get_name(), option->results());
  }
  return arguments;
}

/// Only the command that the first word names, if it names one. The parser is slow to set up.
std::vector<Command> possible_commands(const Names& words) {
  std::vector<Command> commands = all_commands();
  for (Command& command : commands) {
    if (!words.empty() && command.name == words[0]) return {std::move(command)};
  }
  return commands;
}

int run(const Names& words) {
  const std::vector<Command> commands = possible_commands(words);
  CLI::App app(program_summary, "seedmap");
  app.set_version_flag("--version", version_text());
  app.require_subcommand(0, 1);
  // Or else a path that starts with / would be an option there.
  app.allow_windows_style_options(false);
  Names names;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    subcommand->footer("Example: " + command.example);
    names.push_back(command.name);
    for (const Option& option : command.options) add_option(*subcommand, option);
  }
  if (!words.empty() && !words[0].starts_with('-') && std::ranges::count(names, words[0]) == 0) {
    refuse("unknown command \"{}\"{}", words[0], suggestion(words[0], names));
  }

  try {
    app.parse(Names(words.rbegin(), words.rend()));
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    refuse("{} (--help lists the options)", error.what());
  }
  for (const Command& command : commands) {
    const CLI::App& subcommand = *app.get_subcommand(command.name);
    if (subcommand.parsed()) return command.run(parsed_arguments(subcommand));
  }
  std::fputs(app.help().c_str(), stderr);
  return BadInput;
}

}  // namespace
}  // namespace seedmap::cli

int main(int argc, char** argv) {
  using namespace seedmap::cli;
  try {
    return run(start_process(argc, argv));
  } catch (const seedmap::InputError& error) {
    Console::report(error.what());
    return BadInput;
  } catch (const std::bad_alloc&) {
    Console::report("out of memory; try a smaller window or scale");
  } catch (const std::exception& error) {
    Console::report(error.what());
  }
  return SystemFailure;
}
