#include "cli/source.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace seedmap::cli {

bool is_save_file(const fs::path& path) {
  return is_save(parse_json(read_file(path), path.string()));
}

void report_warnings(const Names& warnings, Console& console) {
  for (const std::string& warning : warnings) console.say("warning: " + warning);
}

Names chosen_overrides(const Source& source, const Arguments& arguments, Console& console) {
  if (!source.recorded()) return arguments.all("--set");
  if (const std::optional<std::string> changes = changes_since(source)) {
    if (!arguments.has("--accept-changes")) {
      refuse("{}: {}; restore the old, or pass --accept-changes to use the new", source.name,
             *changes);
    }
    console.say("note: " + *changes);
  }
  return source.recorded()->overrides + arguments.all("--set");
}

Recipe load_source(const Source& source, const Arguments& arguments, Console& console) {
  Recipe recipe = load_recipe(source.parameters, chosen_overrides(source, arguments, console));
  report_warnings(recipe.warnings, console);
  return recipe;
}

}  // namespace seedmap::cli
