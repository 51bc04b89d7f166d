#include "source/choices.h"

namespace seedmap {
namespace {

Names recorded_overrides(const Source& source) {
  return source.recorded() ? source.recorded()->overrides : Names{};
}

std::optional<std::string> changes_since(const Source& source) {
  if (source.save) return changed_recipe(*source.save, reload_source(source, {}));
  const Names changes = source.manifest ? changed_inputs(*source.manifest) : Names{};
  if (changes.empty()) return std::nullopt;
  return "since the manifest was written, " + join(changes, " and ");
}

bool sets_size(const Names& overrides) {
  return std::ranges::any_of(overrides, [](const std::string& assignment) {
    return equal_ignoring_case(split(assignment, "=.[")[0], "size");
  });
}

}  // namespace

Recipe load_source(const Source& source, const Choices& choices, CatalogCache* catalogs) {
  const std::optional<std::string> changes = changes_since(source);
  if (changes && !choices.accepts_changes)
    refuse("{}: {}; restore the old, or pass --accept-changes to use the new", source.name,
           *changes);
  Recipe recipe = reload_source(source, choices.overrides, catalogs);
  if (changes) recipe.notes.push_back(*changes);
  return recipe;
}

Recipe reload_source(const Source& source, const Names& overrides, CatalogCache* catalogs) {
  const Names recorded = recorded_overrides(source);
  return load_recipe(source.parameters, recorded + overrides, {catalogs, recorded.size()});
}

WorldKey chosen_key(const Source& source, const Choices& choices, Seed seed) {
  const WorldKey usual = source.recorded() ? source.recorded()->key : WorldKey{};
  return {seed, choices.tick.value_or(usual.tick), choices.floor ? choices.floor : usual.floor};
}

World world_of(const Source& source, const Recipe& recipe, WorldKey key) {
  const Provenance* recorded = source.recorded();
  if (!recorded) return World(key);
  if (!recorded->edits.empty() && key.seed != recorded->key.seed)
    refuse("the edits in {} belong to seed {}, not {}", source.name, recorded->key.seed, key.seed);
  if (!recorded->edits.empty() && key.floor != recorded->key.floor)
    refuse("the edits in {} belong to one floor; make a save for each", source.name);
  World world(key, Overlay(recorded->edits, recipe, {source.name, "edits"}));
  world.is_recorded = key == recorded->key;
  return world;
}

std::pair<Choices::Pair, Choices::Pair> chosen_origin_and_size(const Source& source,
                                                               const Choices& choices,
                                                               const Recipe& recipe) {
  const Rect usual = source.recorded() ? source.recorded()->window : Rect{};
  const Size size = !source.recorded() || sets_size(choices.overrides) ? recipe.size : usual.size();
  return {choices.origin.value_or(Choices::Pair(usual.x, usual.y)),
          choices.size.value_or(Choices::Pair(size.width, size.height))};
}

Rect chosen_window(const Source& source, const Choices& choices, const Recipe& recipe) {
  const auto [origin, size] = chosen_origin_and_size(source, choices, recipe);
  return checked_window(origin.first, origin.second, size.first, size.second);
}

Names cropping_warnings(const Source& source, const Choices& choices, const Recipe& recipe,
                        const std::vector<std::optional<int>>& floors) {
  if (choices.size || choices.origin) return {};
  const Rect window = chosen_window(source, choices, recipe);
  Rect whole;
  for (const std::optional<int> floor : floors)
    whole = recipe.graph.bounds(recipe.exported, floor.value_or(1)).joined(whole);
  // A recorded window may have been chosen as a part, so only other floors can surprise.
  const bool is_as_recorded =
      source.recorded() && floors.size() == 1 && floors[0] == source.recorded()->key.floor;
  if (is_as_recorded || whole.empty() || window.overlap(whole) == whole) return {};
  return {
      fmt::format("the map has {0} x {1} cells, but its window only {2} x {3}, so the rest is left "
                  "out; give --size {0}x{1}, or raise the file's \"size\"",
                  whole.width, whole.height, window.width, window.height)};
}

OutputOptions chosen_output(const Source& source, const Choices& choices) {
  OutputOptions output = source.manifest ? source.manifest->output : OutputOptions{};
  if (choices.split && !source.manifest) output.formats = {"tmj"};
  if (choices.split) output.split = choices.split;
  if (choices.formats) output.formats = *choices.formats;
  if (choices.scale) output.scale = choices.scale;
  output.extrusion = choices.extrusion.value_or(output.extrusion);
  if (choices.extrusion && !output.has_tiled())
    refuse("--extrude changes the atlases of a Tiled map; add --format tmj or tmx");
  output.links_tilesets |= choices.links_tilesets;
  if (choices.links_tilesets && !output.has_tiled())
    refuse("--link-tilesets changes a Tiled map; add --format tmj or tmx");
  return output;
}

}  // namespace seedmap
