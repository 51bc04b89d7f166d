// Completion scripts for bash, zsh and fish.
#include <fmt/format.h>

#include "cli/manual.h"
#include "formats/map_writer.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

/// What a shell proposes for a value.
struct Offer {
  enum class Paths { None, Folders, Files };

  Paths paths = Paths::None;
  Names words{};
};

Offer offer_for(const Option& option) {
  using Paths = Offer::Paths;
  const std::string& value = is_positional(option) ? option.names : option.placeholder;
  if (value == "SOURCE") return {Paths::Files, preset_names()};
  if (value == "PRESET") return {Paths::None, preset_names()};
  if (value == "FORM") return {Paths::None, manual_forms()};
  if (value == "DIR") return {Paths::Folders};
  if (value.find('|') != std::string::npos) return {Paths::None, split(value, "|")};
  if (option.names == "--format") return {Paths::None, format_names()};
  if (is_positional(option) || find_name({"FILE", "MAP", "TILESET"}, value)) return {Paths::Files};
  return {};
}

bool takes_value(const Option& option) { return option.count != Option::Count::Flag; }

Options with_help(const Command& command) {
  return command.options + Options{{"--help", Option::Count::Flag, "", "List the options"}};
}

std::string bash_offer(const Offer& offer) {
  std::string text;
  if (offer.paths == Offer::Paths::Files) text += "paths=-f; ";
  if (offer.paths == Offer::Paths::Folders) text += "paths=-d; ";
  return text + fmt::format("words='{}'", join(offer.words, " "));
}

std::string bash_case(const Command& command) {
  Names names;
  Offer positional;
  std::string values;
  for (const Option& option : with_help(command)) {
    if (is_positional(option)) {
      positional = offer_for(option);
      continue;
    }
    const Names own = split(option.names, ",");
    names.insert(names.end(), own.begin(), own.end());
    if (takes_value(option)) {
      values += fmt::format("        {}) {} ;;\n", join(own, " | "), bash_offer(offer_for(option)));
    }
  }
  return fmt::format(R"(    {})
      case $previous in
{}        *) if [[ $current == -* ]]; then words='{}'; else {}; fi ;;
      esac
      ;;
)",
                     command.name, values, join(names, " "), bash_offer(positional));
}

std::string zsh_quoted(std::string_view text) {
  std::string result = "'";
  for (const char letter : text) result += letter == '\'' ? "'\\''" : std::string(1, letter);
  return result + "'";
}

std::string zsh_action(const Offer& offer) {
  if (offer.paths == Offer::Paths::Folders) return "_files -/";
  std::string words = "(" + join(offer.words, " ") + ")";
  if (offer.paths == Offer::Paths::None) return offer.words.empty() ? " " : words;
  if (offer.words.empty()) return "_files";
  return fmt::format(R"(_alternative "presets:preset:{}" "files:file:_files")", words);
}

/// The words that describe `option` to _arguments.
Names zsh_specs(const Option& option) {
  const std::string star = repeats(option) ? "*" : "";
  const std::string action = zsh_action(offer_for(option));
  if (is_positional(option)) return {fmt::format("{}:{}:{}", star, option.names, action)};
  const std::string value =
      takes_value(option) ? fmt::format(":{}:{}", escaped(option.placeholder, ":"), action) : "";
  Names specs;
  for (const std::string& name : split(option.names, ",")) {
    specs.push_back(fmt::format("{}{}[{}]{}", star, name, escaped(option.help, "\\[]:"), value));
  }
  return specs;
}

std::string fish_quoted(std::string_view text) { return "'" + escaped(text, "\\'") + "'"; }

std::string fish_flags(const Option& option) {
  std::string flags;
  if (!is_positional(option)) {
    for (const std::string& name : split(option.names, ",")) {
      flags += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    flags += (takes_value(option) ? " -r -d " : " -d ") + fish_quoted(option.help);
  }
  const Offer offer = offer_for(option);
  flags += offer.paths == Offer::Paths::Files ? " -F" : " -f";
  if (offer.paths == Offer::Paths::Folders) flags += " -a '(__fish_complete_directories)'";
  if (!offer.words.empty()) flags += " -a " + fish_quoted(join(offer.words, " "));
  return flags;
}

}  // namespace

std::string bash_completion() {
  Names names;
  std::string cases;
  for (const Command& command : all_commands()) {
    names.push_back(command.name);
    cases += bash_case(command);
  }
  return fmt::format(R"sh(# Written by `seedmap manual bash`.
_seedmap() {{
  local current=$2 previous=$3 command='' words='' paths='' match
  ((COMP_CWORD == 1)) || command=${{COMP_WORDS[1]}}
  case $command in
    '') words='{} --help --version' ;;
{}  esac
  COMPREPLY=()
  while IFS= read -r match; do COMPREPLY+=("$match"); done < <(
    compgen ${{paths:+"$paths"}} -W "$words" -- "$current")
  [[ -z $paths ]] || compopt -o filenames 2>/dev/null
}}
complete -F _seedmap seedmap
)sh",
                     join(names, " "), cases);
}

std::string zsh_completion() {
  std::string summaries;
  std::string cases;
  for (const Command& command : all_commands()) {
    summaries += fmt::format("    {}\n", zsh_quoted(command.name + ":" + command.summary));
    cases += fmt::format("  {})\n    _arguments", command.name);
    for (const Option& option : with_help(command)) {
      for (const std::string& spec : zsh_specs(option)) cases += " \\\n      " + zsh_quoted(spec);
    }
    cases += "\n    ;;\n";
  }
  return fmt::format(R"sh(#compdef seedmap
# Written by `seedmap manual zsh`.
if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands || compadd -- --help --version
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)sh",
                     summaries, cases);
}

std::string fish_completion() {
  std::string script = R"(# Written by `seedmap manual fish`.
complete -c seedmap -f
complete -c seedmap -n __fish_use_subcommand -l help
complete -c seedmap -n __fish_use_subcommand -l version
)";
  for (const Command& command : all_commands()) {
    script += fmt::format("\ncomplete -c seedmap -n __fish_use_subcommand -a {} -d {}\n",
                          command.name, fish_quoted(command.summary));
    for (const Option& option : with_help(command)) {
      script += fmt::format("complete -c seedmap -n '__fish_seen_subcommand_from {}'{}\n",
                            command.name, fish_flags(option));
    }
  }
  return script;
}

}  // namespace seedmap::cli
