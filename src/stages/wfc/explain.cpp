#include "stages/wfc/explain.h"

#include <set>

#include "algorithms/wfc/endless/trial.h"

namespace seedmap::wfc {
namespace {

Names tile_names(const std::set<int>& tiles, const Catalog& catalog) {
  Names names;
  for (const int tile : tiles) names.push_back(catalog.reference(static_cast<TileId>(tile)));
  return names;
}

void explain_absent_tiles(const Setup& setup, const Catalog& catalog, Explanation& said) {
  std::set<int> placed;
  for (const Shape& shape : setup.rules->model.shapes()) {
    for (const int tile : shape.tiles) {
      if (shape.tiles.size() == 1 || catalog.weight(static_cast<TileId>(tile)) > 0)
        placed.insert(tile);
    }
  }
  said.tiles.assign(placed.begin(), placed.end());

  for (const Stamp& stamp : setup.stamps)
    placed.insert(stamp.tiles->values().begin(), stamp.tiles->values().end());

  std::map<int, std::string> reasons;
  for (const Shape& shape : setup.strays) {
    for (const int tile : shape.tiles)
      reasons.emplace(tile, "the set has too few other tiles between their terrains");
  }
  for (const auto& [shape, side] : setup.dead_ends) {
    for (const int tile : shape.tiles) {
      reasons.emplace(
          tile, fmt::format("nothing that can be placed fits their {} side", side_names[side]));
    }
  }
  for (const Shape& shape : setup.written.shapes) {
    for (const int tile : shape.tiles) {
      const bool left_out = tile != 0 && catalog.tile(static_cast<TileId>(tile)).outside_subset;
      reasons.emplace(tile, left_out ? "the subset leaves them out" : "their weight is 0");
    }
  }
  if (const int last = reasons.rbegin()->first; last != 0) {
    const Tileset& tileset = catalog.tileset_of(static_cast<TileId>(last));
    for (int index = 0; index < tileset.original_count(); ++index) {
      if (!tileset.tiles[index].picture.is_clear())
        reasons.emplace(tileset.id(index), "these rules do not name them");
    }
  }

  std::map<std::string, std::set<int>> absent;
  for (const auto& [tile, reason] : reasons) {
    if (!placed.contains(tile)) absent[reason].insert(tile);
  }
  for (const auto& [reason, tiles] : absent) {
    said.lines.push_back(
        fmt::format("never placed, because {}: {}", reason, abridged(tile_names(tiles, catalog))));
  }
}

/// A full set has 14 tiles between two terrains, or 45 if it is mixed.
void explain_pair(int first, int second, const Setup& setup, const TerrainGraph& graph,
                  Names& lines) {
  const Names& names = setup.written.terrains;
  const std::string pair = fmt::format("{} and {}", names[first - 1], names[second - 1]);
  if (graph.hops(first, second) == TerrainGraph::no_path) {
    lines.push_back(fmt::format("no transitions lead between {}", pair));
  } else if (graph.hops(first, second) > 1) {
    // Longer ways are made of these, and would bury the other lines.
    if (graph.hops(first, second) > 2) return;
    lines.push_back(fmt::format("{} have no transition, so {} lies between them", pair,
                                names[graph.step_toward(first, second) - 1]));
  } else if (setup.terrains && !graph.may_touch(first, second)) {
    lines.push_back(
        fmt::format("{} have transitions, but none with {} as well, so that lies between them; "
                    "another \"background\" may help",
                    pair, names[graph.step_toward(first, graph.hub()) - 1]));
  } else if (const auto missing = graph.missing_transitions(first, second); !missing.empty()) {
    Names tiles;
    for (const TerrainGraph::Wanted& wanted : missing) {
      Names around;
      for (int turn = 0; turn < 8; ++turn) {
        const int terrain = wanted[(TopLeft + turn) % 8];
        if (terrain != 0) around.push_back(names[terrain - 1]);
      }
      tiles.push_back(fmt::format("[{}]", join(around, " ")));
    }
    lines.push_back(fmt::format("{} lack {}, clockwise from the top left: {}", pair,
                                counted(missing.size(), "transition"), abridged(tiles)));
  }
}

void explain_transitions(const Setup& setup, Names& lines) {
  const auto count = static_cast<int>(setup.written.terrains.size());
  // Without a layout, edge labels mark parts of structures, which are not meant to meet freely.
  if (count == 0 || count > max_terrains || (setup.written.on_edges && !setup.terrains)) return;
  const TerrainGraph graph =
      setup.terrains.value_or(TerrainGraph(setup.rules->model, setup.written));
  for (int first = 1; first <= count; ++first) {
    for (int second = first + 1; second <= count; ++second) {
      if (graph.whole_shape(first) == open_cell || graph.whole_shape(second) == open_cell) continue;
      explain_pair(first, second, setup, graph, lines);
    }
  }
}

}  // namespace

Explanation explain(const Setup& setup, const Catalog& catalog) {
  const Model& model = setup.rules->model;
  Explanation said;
  said.lines.push_back(
      setup.written.pattern_side > 1
          ? fmt::format("{0} of {1} x {1}", counted(model.count(), "pattern"),
                        setup.written.pattern_side)
          : fmt::format("{} with different sides", counted(model.count(), "tile")));
  if (setup.background) {
    std::set<int> tiles;
    for (const ShapeId shape : setup.background->shapes)
      tiles.insert(model.shapes()[shape].tiles[0]);
    said.lines.push_back(fmt::format(
        "the background repeats every {} x {} cells: {}", setup.background->period.width,
        setup.background->period.height, abridged(tile_names(tiles, catalog))));
  }
  if (!setup.is_bounded && !setup.layout && model.count() > 1 &&
      stays_background({setup.rules, setup.phases}, setup.background.value())) {
    said.lines.emplace_back(
        "these rules are so rigid that a trial block stayed as the background, and every seed may; "
        "give the stage a \"size\"");
  }
  said.falls_short = !setup.gaps.empty();
  explain_absent_tiles(setup, catalog, said);
  explain_transitions(setup, said.lines);
  return said;
}

}  // namespace seedmap::wfc
