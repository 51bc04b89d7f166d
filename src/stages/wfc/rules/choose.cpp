#include "stages/wfc/rules/choose.h"

#include "algorithms/wfc/endless/trial.h"

namespace seedmap::wfc {
namespace {

const Tileset& chosen_tileset(const Value& settings, const Catalog& catalog) {
  if (settings.has("tileset")) {
    const Value name = settings["tileset"];
    const Tileset& tileset =
        catalog.tilesets()[name.index_in(catalog.tileset_names(), name.text(), "tileset")];
    if (tileset.rules.empty()) {
      name.fail(
          "\"{}\" does not say which tiles may touch; it needs terrains, <neighbors>, or tiles "
          "with \"edges\" or \"corners\", or else give an \"example\"",
          tileset.name);
    }
    return tileset;
  }
  std::vector<const Tileset*> ruled;
  for (const Tileset& tileset : catalog.tilesets()) {
    if (!tileset.rules.empty()) ruled.push_back(&tileset);
  }
  if (ruled.size() != 1) {
    settings.fail(
        "{} tilesets in the catalog say which tiles may touch; name one as \"tileset\", or give an "
        "\"example\"",
        ruled.size());
  }
  return *ruled[0];
}

}  // namespace

Example choose_rules(const Value& settings, StageBuilder& builder) {
  if (settings.has("example")) {
    for (const char* key : {"tileset", "wangset", "follow"}) {
      if (settings.has(key))
        settings[key].fail("this needs a tileset's rules; leave out \"example\"");
    }
    return read_example(settings, builder);
  }
  const Tileset& tileset = chosen_tileset(settings, builder.catalog());
  if (!settings.has("wangset")) return {tileset.rules[0]};
  Names names;
  for (const Adjacency& rules : tileset.rules) names.push_back(rules.name);
  const Value name = settings["wangset"];
  return {tileset.rules[name.index_in(names, name.text(), "Wang set")]};
}

std::optional<int> named_terrain(const Value& settings, const Names& terrains) {
  if (!settings.has("background")) return std::nullopt;
  const std::string& text = settings["background"].text();
  const std::optional<int> index = find_name(terrains, text.substr(text.rfind('/') + 1));
  return index ? std::optional(1 + *index) : std::nullopt;
}

std::optional<ShapeId> named_background(const Value& settings, const Names& terrains,
                                        const std::vector<Shape>& shapes, const Catalog& catalog) {
  if (!settings.has("background")) return std::nullopt;
  const Value name = settings["background"];
  const std::string& text = name.text();
  const int terrain = named_terrain(settings, terrains).value_or(-1);
  std::vector<TileId> tiles;
  if (terrain < 0) tiles = catalog.matches(text);
  if (terrain < 0 && tiles.empty()) tiles = {catalog.find_tile_or_terrain(text, name.path())};

  // Many patterns show the same tile, and the commonest is the plainest.
  std::optional<ShapeId> found;
  for (ShapeId id = 0; const Shape& shape : shapes) {
    const bool named = whole_terrain(shape) == terrain ||
                       std::ranges::find_first_of(shape.tiles, tiles) != shape.tiles.end();
    if (named && (!found || shape.weight > shapes[*found].weight)) found = id;
    ++id;
  }
  if (!found) {
    name.fail("\"{}\" can never be placed: it has no weight, or nothing fits one of its sides",
              text);
  }
  return found;
}

std::optional<Background> choose_background(const Setup& setup, const Example& source,
                                            std::optional<ShapeId> named) {
  std::vector<Background> candidates = find_backgrounds(setup.rules->model, named);
  if (!source.shapes.empty()) candidates.push_back({source.period, source.shapes});
  if (candidates.empty()) return std::nullopt;
  if (candidates.size() == 1 || named) return candidates[0];
  return best_background({setup.rules, setup.phases}, candidates);
}

void refuse_without_background(const Value& settings, bool named) {
  settings.fail(
      "a world without an edge needs a background, but no repeating pattern of up to {0} x {0} "
      "tiles was found{1}; {2}, or give the stage a \"size\"",
      max_background_period, named ? " that has the tile named as \"background\"" : "",
      settings.has("example") ? "fill a patch of the example with one plain tile"
                              : "add a tile that fits itself on all sides");
}

}  // namespace seedmap::wfc
