#include "cli/source.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

Json read_json(const fs::path& path) { return parse_json(read_file(path), path.string()); }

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

Source find_source(const std::string& text) {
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
  Source source{text, {path}};
  Json document = read_json(path);
  if (is_save(document)) {
    source.save = read_save(std::move(document), path);
  } else if (is_manifest(document)) {
    source.manifest = read_manifest(std::move(document), path);
  }
  if (source.recorded()) source.parameters = source.recorded()->parameters;
  return source;
}

bool is_save_file(const fs::path& path) { return is_save(read_json(path)); }

Recipe load_source(const Source& source, const Arguments& arguments, Console& console) {
  Names overrides = arguments.all("--set");
  if (const Provenance* recorded = source.recorded()) {
    if (const std::optional<std::string> changes = changes_since(source)) {
      if (!arguments.has("--accept-changes")) {
        refuse("{}: {}; restore the old, or pass --accept-changes to use the new", source.name,
               *changes);
      }
      console.say("note: " + *changes);
    }
    overrides.insert(overrides.begin(), recorded->overrides.begin(), recorded->overrides.end());
  }
  return load_recipe(source.parameters, overrides);
}

}  // namespace seedmap::cli
