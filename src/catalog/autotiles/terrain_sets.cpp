#include "catalog/autotiles/terrain_sets.h"

#include <map>

#include "catalog/autotiles/composing.h"
#include "catalog/autotiles/layouts.h"
#include "core/error.h"
#include "core/free_name.h"

namespace seedmap::autotiles {
namespace {

using Group = std::vector<const Autotile*>;

bool is_plain(const Autotile& autotile) { return layout_of(autotile).form == Layout::Form::Plain; }

bool can_share_set(const Autotile& autotile) {
  return layout_of(autotile).joins != Joins::Edges && autotile.inside != no_terrain &&
         autotile.outside != no_terrain;
}

bool has_terrain(const Autotile& autotile, const std::string& terrain) {
  return autotile.inside == terrain || autotile.outside == terrain;
}

std::vector<Group> groups_of(const std::vector<Autotile>& autotiles) {
  std::vector<Group> groups;
  std::vector<bool> taken(autotiles.size());
  for (std::size_t first = 0; first < autotiles.size(); ++first) {
    if (taken[first] || is_plain(autotiles[first])) continue;
    Group& group = groups.emplace_back(Group{&autotiles[first]});
    for (std::size_t known = 0; known < group.size() && can_share_set(*group[0]); ++known) {
      for (std::size_t i = first + 1; i < autotiles.size(); ++i) {
        if (taken[i] || !can_share_set(autotiles[i])) continue;
        taken[i] = has_terrain(autotiles[i], group[known]->inside) ||
                   has_terrain(autotiles[i], group[known]->outside);
        if (taken[i]) group.push_back(&autotiles[i]);
      }
    }
  }
  // A plain terrain that nothing borders is still a base for other layers.
  for (const Autotile& plain : autotiles) {
    const auto has_it = [&](const Autotile* other) { return has_terrain(*other, plain.inside); };
    const auto holds_it = [&](const Group& group) { return std::ranges::any_of(group, has_it); };
    if (std::ranges::none_of(groups, holds_it)) groups.push_back({&plain});
  }
  return groups;
}

/// Blobs keep their thin shapes only against one outside. Otherwise their corners alone count,
/// which any mix of terrains can share.
Joins joins_of(const Group& group) {
  const Joins first = layout_of(*group[0]).joins;
  const auto is_alike = [&](const Autotile* other) {
    return layout_of(*other).joins == first && other->outside == group[0]->outside;
  };
  return std::ranges::all_of(group, is_alike) ? first : Joins::Corners;
}

class SetBuilder {
 public:
  SetBuilder(const std::vector<Autotile>& autotiles, Tileset& sheet) : sheet_(sheet) {
    for (const Autotile& autotile : autotiles) gather_places(autotile);
    for (const Autotile& autotile : autotiles) {
      if (autotile.outside != no_terrain && !whole_tiles_.contains(autotile.outside))
        fill_outside(autotile);
    }
    for (const auto& terrain : whole_tiles_) make_variants_rare(terrain.second);
  }

  void add_set(const Group& group) {
    const Joins joins = joins_of(group);
    Names terrains;
    std::vector<WangTile> tiles;
    const auto number_of = [&](const std::string& terrain) {
      if (terrain == no_terrain) return 0;
      if (const std::optional<int> known = find_name(terrains, terrain)) return *known + 1;
      terrains.push_back(terrain);
      const auto number = static_cast<int>(terrains.size());
      for (const int index : whole_tiles_[terrain])
        tiles.push_back({index, wang_id(all_inside, joins, number, 0)});
      return number;
    };
    for (const Autotile* autotile : group) {
      const int outside = number_of(autotile->outside);
      const int inside = number_of(autotile->inside);
      for (const auto [index, mask] : rims_[autotile]) {
        if (joins != Joins::Corners || mask == with_edges(mask & corner_bits))
          tiles.push_back({index, wang_id(mask, joins, inside, outside)});
      }
    }
    const std::string& name = group[0]->inside == no_terrain ? group[0]->outside : group[0]->inside;
    const auto is_taken = [&](const std::string& other) { return has_rules_called(other); };
    sheet_.rules.push_back(wang_adjacency(free_name(name, is_taken), terrains, tiles));
  }

 private:
  static WangId wang_id(Mask mask, Joins joins, int inside, int outside) {
    const Mask used = joins == Joins::Corners ? corner_bits
                      : joins == Joins::Edges ? edge_bits
                                              : all_inside;
    WangId id{};
    for (int position = 0; position < 8; ++position) {
      if (is_inside(used, position)) id[position] = is_inside(mask, position) ? inside : outside;
    }
    return id;
  }

  void gather_places(const Autotile& autotile) {
    std::vector<Place> places = drawn_places(autotile, sheet_.columns);
    for (Composed& tile : composed_tiles(autotile, sheet_)) {
      places.push_back({add_tile(std::move(tile.frames)), tile.mask});
      sheet_.tiles[places.back().index].parts = std::move(tile.parts);
    }
    for (const int index : autotile.variants) places.push_back({index, all_inside});
    const Mask whole = layout_of(autotile).joins == Joins::Edges ? edge_bits : all_inside;
    for (const Place& place : places) {
      if (place.mask != 0 && (place.mask & whole) != whole) {
        rims_[&autotile].push_back(place);
        continue;
      }
      std::vector<int>& known = whole_tiles_[place.mask == 0 ? autotile.outside : autotile.inside];
      if (std::ranges::count(known, place.index) == 0) known.push_back(place.index);
    }
    whole_tiles_.erase(no_terrain);
  }

  int add_tile(std::vector<Image> frames) {
    const auto first = static_cast<int>(sheet_.tiles.size());
    if (first + frames.size() > max_tiles)
      refuse("composed tiles go past the limit of {} tiles", max_tiles);
    for (Image& frame : frames)
      sheet_.tiles.push_back({std::to_string(sheet_.tiles.size()), std::move(frame)});
    if (frames.size() == 1) return first;
    // RPG Maker plays the three frames there and back, each for half a second.
    Element& animation = sheet_.tiles[first].details.add("animation");
    for (const int frame : {0, 1, 2, 1})
      animation.add("frame").set("tileid", first + frame).set("duration", 500);
    return first;
  }

  /// With the commonest colour along the top of the tiles that have the outside there.
  void fill_outside(const Autotile& autotile) {
    std::vector<Rgba> colors;
    for (const auto [index, mask] : rims_[&autotile]) {
      const std::vector<Rgba>& pixels = sheet_.tiles[index].picture.pixels();
      if (!is_inside(mask, 2 * Top))
        colors.insert(colors.end(), pixels.begin(), pixels.begin() + sheet_.tile_size.width);
    }
    const Rgba commonest =
        std::ranges::max(colors, {}, [&](Rgba color) { return std::ranges::count(colors, color); });
    whole_tiles_[autotile.outside] = {add_tile({Image(sheet_.tile_size, commonest)})};
  }

  /// The first tile of a terrain keeps about nine cells in ten.
  void make_variants_rare(const std::vector<int>& tiles) {
    for (std::size_t i = 1; i < tiles.size(); ++i) {
      Weight& weight = sheet_.tiles[tiles[i]].weight;
      if (weight == unit_weight) weight = unit_weight / 10 / std::max<Weight>(3, tiles.size() - 1);
    }
  }

  bool has_rules_called(const std::string& name) const {
    return std::ranges::any_of(sheet_.rules, [&](const Adjacency& rules) {
      return equal_ignoring_case(rules.name, name);
    });
  }

  Tileset& sheet_;
  /// The tiles that have both of an autotile's terrains.
  std::map<const Autotile*, std::vector<Place>> rims_;
  std::map<std::string, std::vector<int>> whole_tiles_;
};

}  // namespace

void add_terrain_sets(const std::vector<Autotile>& autotiles, Tileset& sheet) {
  SetBuilder builder(autotiles, sheet);
  for (const Group& group : groups_of(autotiles)) builder.add_set(group);
}

}  // namespace seedmap::autotiles
