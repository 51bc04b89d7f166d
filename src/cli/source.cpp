#include "cli/source.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "params/conform.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

Json read_json(const fs::path& path, const FileReader& read = read_file) {
  return parse_json(read(path), path.string());
}

std::optional<std::string> changes_since(const Source& source) {
  if (source.save) {
    return changed_recipe(*source.save,
                          load_recipe(source.parameters, source.save->world.overrides));
  }
  const Names changes = changed_inputs(*source.manifest);
  if (changes.empty()) return std::nullopt;
  return "since the manifest was written, " + join(changes, " and ");
}

}  // namespace

Source find_source(const std::string& text, const FileReader& read) {
  std::error_code ignored;
  fs::path path = text;
  if (!fs::is_regular_file(path, ignored)) {
    const Names presets = preset_names();
    if (const auto preset = find_name(presets, text)) {
      return {text, ParameterFile::preset(presets[*preset])};
    }
    path /= manifest_name;
    if (text.empty() || !fs::is_regular_file(path, ignored)) {
      refuse("\"{}\" is neither a file nor a preset (the presets are: {})", text,
             join(presets, ", "));
    }
  }
  if (extension_of(path) != ".json" && is_tileset_file(path)) {
    refuse("{0} is art, not a parameter file; `seedmap init --from {0}` writes one for it", text);
  }
  Source source{text, {path}};
  Json document = read_json(path, read);
  if (document.contains("origin") && document.contains("tiles")) {
    refuse("{} is a finished map; give the {} beside it", text, manifest_name);
  }
  if (is_save(document)) {
    source.save = read_save(std::move(document), path);
  } else if (is_manifest(document)) {
    source.manifest = read_manifest(std::move(document), path);
  }
  if (source.recorded()) source.parameters = source.recorded()->parameters;
  source.parameters.own_reader = read;
  return source;
}

bool is_tileset_file(const fs::path& path) {
  if (extension_of(path) == ".json") return read_json(path).contains("tilewidth");
  return extension_of(path) == ".png" || is_document(path);
}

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

bool is_save_file(const fs::path& path) { return is_save(read_json(path)); }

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
