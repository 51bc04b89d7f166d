#include "source/source.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "params/presets.h"
#include "records/batch_index.h"

namespace seedmap {

Source find_source(const std::string& text, const FileReader& read) {
  std::error_code ignored;
  fs::path path = text;
  if (!fs::is_regular_file(path, ignored)) {
    if (const auto preset = preset_path(text)) return {text, {.path = *preset, .built_in = true}};
    // A batch's folder may hold a map of its own too.
    const bool only_batch =
        !fs::exists(path / manifest_name, ignored) && fs::exists(path / batch_index_name, ignored);
    path /= only_batch ? batch_index_name : manifest_name;
    if (text.empty() || !fs::is_regular_file(path, ignored)) {
      refuse("\"{}\" is neither a file nor a preset (the presets are: {})", text,
             join(preset_names(), ", "));
    }
  }
  Source source = read_source(path, read);
  source.name = text;
  return source;
}

Source read_source(const fs::path& path, const FileReader& read) {
  Source source{path.string(), {path, false, read}};
  if (extension_of(path) != ".json" && is_tileset_file(path)) {
    refuse("{0} is art, not a parameter file; `seedmap init --from {0}` shows how to start from it",
           source.name);
  }
  Json document = parse_json(read(path), source.name);
  if (document.contains("origin") && document.contains("tiles")) {
    refuse("{} is a finished map; give the {} beside it", source.name, manifest_name);
  }
  if (document.contains("maps") && document.contains("failed")) {
    refuse("{} lists a batch; give the folder of one of its maps", source.name);
  }
  const auto follow = [&](Provenance& recorded) {
    recorded.parameters.own_reader = read;
    source.parameters = recorded.parameters;
  };
  if (is_save(document)) {
    follow(source.save.emplace(read_save(std::move(document), path)).world);
  } else if (is_manifest(document)) {
    follow(source.manifest.emplace(read_manifest(std::move(document), path)).world);
  }
  return source;
}

std::optional<std::string> changes_since(const Source& source) {
  if (source.save) {
    return changed_recipe(*source.save,
                          load_recipe(source.parameters, source.save->world.overrides));
  }
  const Names changes = source.manifest ? changed_inputs(*source.manifest) : Names{};
  if (changes.empty()) return std::nullopt;
  return "since the manifest was written, " + join(changes, " and ");
}

World world_of(const Source& source, const Recipe& recipe, WorldKey key) {
  const Provenance* recorded = source.recorded();
  if (!recorded || recorded->edits.empty()) return World(key);
  if (key.seed != recorded->key.seed) {
    refuse("the edits in {} belong to seed {}, not {}", source.name, recorded->key.seed, key.seed);
  }
  if (key.floor != recorded->key.floor) {
    refuse("the edits in {} belong to one floor; make a save for each", source.name);
  }
  return World(key, Overlay(recorded->edits, recipe, {source.name, "edits"}));
}

Rect usual_window(const Source& source, const Recipe& recipe) {
  return source.recorded() ? source.recorded()->window
                           : Rect{0, 0, recipe.size.width, recipe.size.height};
}

bool is_tileset_file(const fs::path& path) {
  if (extension_of(path) != ".json") return extension_of(path) == ".png" || is_document(path);
  return parse_json(read_file(path), path.string()).contains("tilewidth");
}

}  // namespace seedmap
