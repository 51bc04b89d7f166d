#include "jobs/init/set_survey.h"

#include <bit>
#include <set>

#include "algorithms/wfc/model/terrain_graph.h"

namespace seedmap::init {
namespace {

using detect::Material;

/// A terrain's name says more than its colour.
std::optional<Material> material_named(const std::string& name) {
  const std::vector<std::pair<Material, Names>> words = {
      {Material::Water, {"water", "ocean", "sea", "lake", "river", "pond"}},
      {Material::Lava, {"lava"}},
      {Material::Rock, {"wall", "cliff", "hole", "mountain"}},
      {Material::Grass, {"grass"}},
      {Material::Sand, {"sand", "desert", "beach"}},
      {Material::Dirt, {"dirt", "earth", "mud"}}};
  for (const std::string& word : split(name, " _-")) {
    for (const auto& [material, names] : words) {
      if (find_name(names, word)) return material;
    }
  }
  return std::nullopt;
}

class Surveyor {
 public:
  Surveyor(const Catalog& catalog, const Tileset& tileset, const Adjacency& rules)
      : catalog_(catalog), set_{&tileset, &rules} {
    for (const std::string& name : rules.terrains)
      set_.terrains.push_back({.name = name, .is_listed_first = set_.terrains.empty()});
    for (const Shape& shape : rules.shapes) {
      if (shape.weight > 0) note_shape(shape);
    }
  }

  SurveyedSet survey(const std::function<const detect::SheetLooks&()>& sheet) {
    for (int terrain = 0; terrain < std::ssize(set_.terrains); ++terrain) {
      if (set_.terrains[terrain].is_unset()) find_stand_in(terrain, sheet);
      describe(set_.terrains[terrain]);
    }
    for (const auto& [pair, patterns] : patterns_) {
      const auto [outer, inner] = pair;
      if (set_.rules->on_corners) {
        consider_patch(outer, inner, patterns);
      } else {
        consider_line(outer, inner, patterns);
      }
    }
    set_.has_cliffs = detect::difference(rim_tones_[0], rim_tones_[1]) > 14;
    return std::move(set_);
  }

 private:
  /// Which of a tile's four corners, or else edges, have the inner of two terrains.
  using Patterns = std::set<unsigned>;

  void note_shape(const Shape& shape) {
    std::set<int> present(shape.terrains.begin(), shape.terrains.end());
    present.erase(0);
    for (const int terrain : present) {
      SurveyedTerrain& known = set_.terrains[terrain - 1];
      for (const int tile : shape.tiles) {
        const auto id = static_cast<TileId>(tile);
        if (id == 0 || catalog_.weight(id) == 0) continue;
        if (present.size() == 1) known.tiles.push_back(id);
        if (known.picture.pixels().empty()) known.picture = catalog_.tile(id).picture;
      }
    }
    if (present.size() != 2) return;
    const int first = set_.rules->on_corners ? 1 : 0;
    for (const int inner : present) {
      const int outer = *present.begin() + *present.rbegin() - inner;
      unsigned pattern = 0;
      for (int i = 0; i < 4; ++i)
        pattern |= (shape.terrains[first + 2 * i] == inner ? 1U : 0U) << i;
      patterns_[{outer - 1, inner - 1}].insert(pattern);
      if (inner == *present.begin() && (pattern == 6 || pattern == 9))
        note_rim(shape, pattern == 6 ? 0 : 1);
      const auto& around = shape.terrains;
      if (around[TopRight] == outer && around[2 * Top] == inner && around[2 * Right] == inner)
        set_.terrains[outer - 1].is_outside = true;
    }
  }

  void note_rim(const Shape& shape, int which) {
    const Image& picture = catalog_.tile(static_cast<TileId>(shape.tiles[0])).picture;
    const auto is_land = [](Rgba color) {
      return color.alpha >= 128 &&
             detect::material_of({color.red, color.green, color.blue, 255}) <= Material::Dirt;
    };
    set_.has_banks |= 25 * std::ranges::count_if(picture.pixels(), is_land) > picture.size().area();
    const detect::Tone tone = detect::tone_of(picture);
    for (int channel = 0; channel < 3; ++channel)
      rim_tones_[which][channel] = tone[channel] * 255 / std::max(1, tone[3]);
  }

  /// Artists often leave the ground around a terrain unmarked, though they drew it.
  void find_stand_in(int unset, const std::function<const detect::SheetLooks&()>& sheet) {
    std::array<detect::MeanStrip, 4> sums;
    int near = 0;
    for (const Shape& shape : set_.rules->shapes) {
      if (shape.tiles[0] == 0) continue;
      const auto id = static_cast<TileId>(shape.tiles[0]);
      const detect::Look look(catalog_.tile(id).picture);
      for (const Side side : all_sides) {
        const auto is_unset = [&](int position) {
          return shape.terrains[position % 8] == 0 || shape.terrains[position % 8] == unset + 1;
        };
        if (is_unset(2 * side + 7) && is_unset(2 * side) && is_unset(2 * side + 1))
          sums[side].add(look.sides[side]);
      }
      near = id - set_.tileset->first_id;
    }
    std::array<detect::Strip, 4> outer_sides{};
    std::ranges::transform(sums, outer_sides.begin(), &detect::MeanStrip::mean);
    if (!detect::is_opaque(detect::tone_of(outer_sides[Top]))) return;
    if (const std::optional<int> ground = find_ground(outer_sides, near, sheet()))
      set_.terrains[unset].tiles = {set_.tileset->id(*ground)};
  }

  void describe(SurveyedTerrain& terrain) const {
    // A tile with a hole in it cannot be the plain one, however smooth.
    std::map<TileId, std::pair<Weight, int>> ranks;
    for (const TileId id : terrain.tiles) {
      const Image& picture = catalog_.tile(id).picture;
      ranks[id] = {~catalog_.weight(id),
                   detect::roughness(picture) + 255 - detect::tone_of(picture)[3]};
    }
    std::ranges::stable_sort(terrain.tiles, {}, [&](TileId id) { return ranks[id]; });
    if (!terrain.tiles.empty()) terrain.picture = catalog_.tile(terrain.tiles[0]).picture;
    const detect::Tone tone = detect::tone_of(terrain.picture);
    terrain.material = material_named(terrain.name).value_or(detect::material_of(tone));
    terrain.is_clear = terrain.tiles.empty() ? terrain.is_unset() : tone[3] == 0;
    const bool fills_its_picture =
        !set_.tileset->layout.isometric && set_.tileset->layout.size == terrain.picture.size();
    terrain.is_solid = !terrain.tiles.empty() &&
                       (fills_its_picture ? detect::is_opaque(tone) : !detect::is_clear(tone));
  }

  static int count_of(const Patterns& patterns, std::initializer_list<unsigned> wanted) {
    return static_cast<int>(std::ranges::count_if(
        wanted, [&](unsigned pattern) { return patterns.contains(pattern); }));
  }

  void allow(int outer, int inner) {
    SurveyedTerrain& around = set_.terrains[outer];
    SurveyedTerrain& patch = set_.terrains[inner];
    if ((!around.is_clear && around.tiles.empty()) || patch.is_clear || patch.is_unset()) return;
    around.can_hold.push_back(inner);
    patch.makes_patches = true;
  }

  /// A patch needs a filling, four corners and four sides. The solver makes do without one of them.
  void consider_patch(int outer, int inner, const Patterns& patterns) {
    if (count_of(patterns, {1, 2, 4, 8, 3, 6, 12, 9}) >= 7 && !set_.terrains[inner].tiles.empty())
      allow(outer, inner);
  }

  void consider_line(int outer, int inner, const Patterns& patterns) {
    const SurveyedTerrain& line = set_.terrains[inner];
    const SurveyedTerrain& around = set_.terrains[outer];
    if (line.is_clear || line.is_unset() || count_of(patterns, {3, 6, 12, 9}) < 3) return;
    // Where lines cross, the corners of the tile still show what lies around them.
    const detect::Look crossing(line.picture);
    const detect::Tone beside = around.is_clear ? detect::Tone{} : detect::tone_of(around.picture);
    const detect::Tone middle = crossing.rows[0][4];
    const bool is_thin = line.tiles.empty() || (around.is_clear && crossing.tone[3] < 224) ||
                         2 * detect::difference(crossing.corner(TopLeft), beside) <
                             detect::difference(middle, beside);
    if (is_thin && count_of(patterns, {5, 10}) == 2) {
      set_.draws_lines = true;
      set_.has_line_ends = count_of(patterns, {1, 2, 4, 8}) == 4;
      set_.terrains[outer].is_outside = true;
      allow(outer, inner);
    } else if (!is_thin && count_of(patterns, {7, 14, 13, 11}) == 4) {
      allow(outer, inner);
    }
  }

  const Catalog& catalog_;
  SurveyedSet set_;
  /// Of an upper rim and a lower one, without their clear parts.
  std::array<detect::Tone, 2> rim_tones_{};
  /// By the outer and the inner terrain.
  std::map<std::pair<int, int>, Patterns> patterns_;
};

}  // namespace

bool SurveyedTerrain::looks_like(const SurveyedTerrain& other) const {
  if (tiles.empty() || other.tiles.empty()) return false;
  return std::ranges::find_first_of(tiles, other.tiles) != tiles.end() ||
         detect::is_same_ground(picture, other.picture);
}

std::vector<SurveyedSet> survey_sets(const Catalog& catalog) {
  std::vector<SurveyedSet> sets;
  for (const Tileset& tileset : catalog.tilesets()) {
    std::optional<detect::SheetLooks> looks;
    const auto sheet = [&]() -> const detect::SheetLooks& {
      return looks ? *looks : looks.emplace(tileset);
    };
    for (const Adjacency& rules : tileset.rules) {
      if (rules.terrains.size() <= wfc::max_terrains)
        sets.push_back(Surveyor(catalog, tileset, rules).survey(sheet));
    }
  }
  return sets;
}

}  // namespace seedmap::init
