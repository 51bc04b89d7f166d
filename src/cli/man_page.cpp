// seedmap(1), in roff.
#include <fmt/format.h>

#include "cli/manual.h"

namespace seedmap::cli {
namespace {

/// Left alone, roff would print typographic dashes and quotes, which a shell does not take.
std::string roff(std::string_view text) {
  std::string result = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        result += "\\e";
        break;
      case '-':
        result += "\\-";
        break;
      case '\'':
        result += "\\(aq";
        break;
      case '^':
        result += "\\(ha";
        break;
      default:
        result += letter;
    }
  }
  return result;
}

std::string bold(std::string_view text) { return "\\fB" + roff(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + roff(text) + "\\fR"; }

std::string item(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n{}\n{}\n", term, roff(meaning));
}

std::string term_of(const Option& option) {
  if (is_positional(option)) return italic(option.names) + (repeats(option) ? "..." : "");
  const std::string names = bold(join(split(option.names, ","), ", "));
  return option.count == Option::Count::Flag ? names : names + " " + italic(option.placeholder);
}

std::string usage_of(const Command& command) {
  std::string usage = bold("seedmap " + command.name);
  bool has_more = false;
  for (const Option& option : command.options) {
    if (option.count == Option::Count::Required || option.count == Option::Count::OneOrMore) {
      usage += " " + term_of(option);
    } else if (is_positional(option)) {
      usage += " [" + term_of(option) + "]";
    } else {
      has_more = true;
    }
  }
  return has_more ? usage + " [" + italic("OPTION") + "...]" : usage;
}

std::string section_of(const Command& command) {
  std::string text = fmt::format(".SS {}\n{}\n.PP\n.RS\n.EX\n{}\n.EE\n.RE\n", command.name,
                                 roff(command.summary), roff(command.example));
  for (const Option& option : command.options) text += item(term_of(option), option.help);
  return text;
}

}  // namespace

std::string man_page() {
  const std::vector<Command> commands = all_commands();
  // No date, so that two builds give the same page.
  std::string page = fmt::format(".TH SEEDMAP 1 \"\" \"{}\"\n.nh\n.ad l\n", name_and_version());
  page += fmt::format(".SH NAME\nseedmap \\- {}\n", roff(program_summary));

  Names usages;
  for (const Command& command : commands) usages.push_back(usage_of(command));
  usages.push_back(bold("seedmap") + " [" + italic("COMMAND") + "] " + bold("--help"));
  usages.push_back(bold("seedmap --version"));
  page += ".SH SYNOPSIS\n" + join(usages, "\n.br\n") + "\n";

  page += ".SH COMMANDS\nData goes to standard output, and messages to standard error.\n";
  for (const Command& command : commands) page += section_of(command);

  page += ".SH EXIT STATUS\n";
  page += item(std::to_string(Done), "Done");
  page += item(std::to_string(Negative), "A check or a search came out negative");
  page += item(std::to_string(BadInput), "Bad usage or input");
  page += item(std::to_string(SystemFailure), "A failure of the system, such as a full disk");

  page += ".SH FILES\nIt reads:\n";
  for (const InputKind& kind : input_kinds()) page += item(roff(kind.name), kind.forms);
  return page + ".SH SEE ALSO\n" + bold("seedmap schema --markdown") +
         "\nprints every key of a parameter file.\nThe whole manual is installed in\n" +
         italic("share/doc/seedmap") + ".\n";
}

}  // namespace seedmap::cli
