// seedmap manual
#include "cli/manual.h"

#include "core/staged_files.h"

namespace seedmap::cli {
namespace {

const std::map<std::string, std::string (*)()> writers = {{"bash", bash_completion},
                                                          {"fish", fish_completion},
                                                          {"man", man_page},
                                                          {"zsh", zsh_completion}};

ExitStatus run_manual(const Arguments& arguments) {
  write_standard_output(writers.at(arguments.choice("FORM", manual_forms()).value_or("man"))());
  return Done;
}

}  // namespace

Names manual_forms() {
  Names forms;
  for (const auto& [form, writer] : writers) forms.push_back(form);
  return forms;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

Command manual_command() {
  return {"manual",
          "Print the man page, or the completions for a shell.",
          "seedmap manual bash > seedmap.bash",
          {{"FORM", Option::Count::Required, "", "One of " + join(manual_forms(), ", ")}},
          run_manual};
}

}  // namespace seedmap::cli
