#include "stages/wfc/layout/gap_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace seedmap::wfc {
namespace {

/// Enough for a plain tile and the four inner corners.
constexpr std::size_t most_named_tiles = 5;

int plain_terrain(const WangId& id) { return whole_terrain({.tiles = {}, .terrains = id}); }

/// A set of edges draws lines, such as thin walls, and its plain tile is where four of them meet.
bool is_crossing(const WangId& id) { return plain_terrain(id) != 0 && id[TopLeft] == 0; }

/// By the terrain that it has less of.
std::string tile_text(const WangId& id, const Gap& gap, const Names& terrains) {
  if (is_crossing(id)) return "the four-way crossing of " + terrains[plain_terrain(id) - 1];
  if (plain_terrain(id) != 0) return "plain " + terrains[plain_terrain(id) - 1];
  constexpr std::array places = {"top",    "top right",   "right", "bottom right",
                                 "bottom", "bottom left", "left",  "top left"};
  const bool mostly_inside =
      std::ranges::count(id, gap.inside) > std::ranges::count(id, gap.outside);
  const int rarer = mostly_inside ? gap.outside : gap.inside;
  Names where;
  for (int turn = 0; turn < 8; ++turn) {
    if (id[(TopLeft + turn) % 8] == rarer) where.emplace_back(places[(TopLeft + turn) % 8]);
  }
  return fmt::format("{} only at the {}", terrains[rarer - 1], join(where, " and "));
}

std::string what_is_drawn(const Gap& gap, const Names& terrains) {
  Names effects;
  std::size_t accounted = 0;
  if (gap.is_boxed) {
    effects.push_back(fmt::format("{} is drawn as rectangles", terrains[gap.inside - 1]));
    accounted += 4;
  }
  for (const WangId& id : gap.missing) {
    if (plain_terrain(id) == 0) continue;
    effects.push_back(is_crossing(id)
                          ? fmt::format("cells with {} on all four sides stay empty",
                                        terrains[plain_terrain(id) - 1])
                          : fmt::format("cells of {} stay empty", tile_text(id, gap, terrains)));
    ++accounted;
  }
  if (accounted < gap.missing.size()) effects.emplace_back("the nearest tile stands in");
  return join(effects, ", and ");
}

}  // namespace

std::string gap_text(const Gap& gap, const Adjacency& rules, bool is_mended) {
  std::vector<WangId> missing = gap.missing;
  std::ranges::stable_sort(missing, {}, [](const WangId& id) { return plain_terrain(id) == 0; });
  Names tiles;
  for (std::size_t i = 0; i < std::min(missing.size(), most_named_tiles); ++i)
    tiles.push_back(tile_text(missing[i], gap, rules.terrains));
  if (missing.size() > tiles.size())
    tiles.push_back(fmt::format("{} more", missing.size() - tiles.size()));
  return fmt::format(
      "the set \"{}\" lacks {} for {} on {} ({}), so {}", rules.name,
      counted(missing.size(), "tile"), rules.terrains[gap.inside - 1],
      rules.terrains[gap.outside - 1], join(tiles, "; "),
      is_mended
          ? what_is_drawn(gap, rules.terrains)
          : R"(the map may be far from its layout; "incomplete": "mend" draws the nearest shapes)");
}

}  // namespace seedmap::wfc
