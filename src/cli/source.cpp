#include "cli/source.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "params/conform.h"
namespace seedmap::cli {

Catalog load_tilesets(const std::string& path, const std::string& more_keys, Console& console) {
  const JsonPath place{"the command line"};
  Json entries =
      parse_json(fmt::format(R"([{{"file": {}{}}}])", json_string(path), more_keys), place.file);
  conform(entries, catalog_type(), place);
  Assets assets(read_file, {});
  try {
    Catalog catalog = read_catalog({entries, place}, {}, assets);
    report_warnings(assets.warnings(), console);
    return catalog;
  } catch (const InputError& error) {
    // The user wrote no entry, so its place would only confuse.
    std::string_view problem = error.what();
    const std::string entry = place.item(0).key("file").text() + ": ";
    refuse("{}", problem.starts_with(entry) ? problem.substr(entry.size()) : problem);
  }
}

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
