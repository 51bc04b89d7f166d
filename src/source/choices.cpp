#include "source/choices.h"

#include "source/beaten_overrides.h"
#include "source/carrying.h"

namespace seedmap {
namespace {

bool sets_size(const Names& overrides) {
  return std::ranges::any_of(overrides, [](const std::string& assignment) {
    return equal_ignoring_case(split(assignment, "=.[")[0], "size");
  });
}

}  // namespace

WorldKey chosen_key(const Source& source, const Choices& choices, Seed seed) {
  const WorldKey usual = source.recorded() ? source.recorded()->key : WorldKey{};
  return {seed, choices.tick.value_or(usual.tick), choices.floor ? choices.floor : usual.floor};
}

World world_of(const Source& source, const Recipe& recipe, WorldKey key) {
  const Provenance* recorded = source.recorded();
  if (!recorded) return World(key);
  if (!recorded->edits.empty() && key.seed != recorded->key.seed)
    refuse("the edits in {} belong to seed {}, not {}", source.name, recorded->key.seed, key.seed);
  World world(key);
  if (recipe.carried) {
    world.edits_elsewhere = recipe.carried->floors;
  } else {
    for (const auto& [floor, edits] : recorded->edits)
      world.edits_elsewhere[floor] = Overlay(edits, recipe, {source.name, "edits"});
  }
  if (auto own = world.edits_elsewhere.extract(key.floor.value_or(0)))
    world.edits = std::move(own.mapped());
  world.is_recorded = key == recorded->key;
  return world;
}

GameState game_of(const Source& source, Seed seed) {
  return source.save && source.save->world.key.seed == seed ? source.save->game : GameState{};
}

Baselines known_baselines(const Source& source, const Recipe& recipe, Seed seed) {
  const bool is_as_saved = source.save && source.save->world.key.seed == seed && !recipe.carried;
  return is_as_saved ? source.save->baselines : Baselines{};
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

Names choice_warnings(const Source& source, const Choices& choices, const Recipe& recipe,
                      const std::vector<std::optional<int>>& floors) {
  return cropping_warnings(source, choices, recipe, floors) +
         BeatenOverrides(recipe, choices.overrides.size()).warnings_on(floors);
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
