#include "catalog/detect/findings.h"

#include <set>

#include "catalog/detect/grounds.h"
#include "catalog/detect/search.h"

namespace seedmap::detect {
namespace {

using autotiles::Autotile;

constexpr std::size_t most_sightings = 100;
/// Paths come after areas, and take what room is left.
constexpr std::size_t most_chosen_areas = 6;
constexpr std::size_t most_chosen = 7;

/// Stands for the terrain "none" among the numbers of terrains.
constexpr int nothing = -1;

/// How sure it is to be a terrain: from 0 to about 100.
int merit_of(const Sighting& sighting) {
  const int merit = (70 - std::max({12, sighting.fit.doubt, sighting.unevenness * 3 / 2})) *
                    (sighting.lacks_inner_corners() ? 3 : 5) / 3;
  return std::max(4, sighting.shows_outside() ? merit : merit / 2);
}

/// How much the autotiles explain, each weighted by how sure it is.
std::int64_t evidence_of(const Tileset& tileset, int sharpness) {
  const auto trust = [](int percent) {
    return std::int64_t{std::clamp(percent, 50, 300)} * std::clamp(percent, 50, 150);
  };
  std::int64_t evidence = 0;
  for (const Sighting& sighting : search_sheet(SheetLooks(tileset))) {
    // In a grid of half its tiles' size a box is still a box, so its size must not count. The other
    // layouts fit no grid but their own, even where they hide its borders.
    const auto tiles =
        std::max<std::int64_t>(12, std::ssize(indexes_of(sighting.autotile, tileset.columns)));
    evidence +=
        merit_of(sighting) * (sighting.autotile.layout == "box"
                                  ? (sighting.autotile.rim.empty() ? 9 : 5) * trust(sharpness)
                                  : tiles * trust(std::max(200, sharpness)));
  }
  return evidence * (tileset.tile_size.width + tileset.tile_size.height);
}

struct Terrain {
  Image picture;
  Material material;
  /// Where it lies, and whether that is a plain tile outside of any autotile's middle.
  int index;
  bool is_plain_tile = false;
  /// A crossing is no tile for an area, so a path shares its terrain with none.
  bool is_path = false;
  std::string name{};
};

/// An autotile, with the numbers of its terrains.
struct Border {
  const Sighting* sighting;
  int inside = nothing;
  int outside = nothing;

  bool is_path() const { return layout_of(sighting->autotile).joins == autotiles::Joins::Edges; }
  bool is_overlay() const { return inside == nothing || outside == nothing; }
};

class Proposal {
 public:
  explicit Proposal(const Tileset& tileset)
      : sheet_(tileset), sightings_(search_sheet(sheet_)), taken_(sheet_.looks.size()) {
    for (const Sighting& sighting : sightings_) {
      for (const int index : indexes_of(sighting.autotile, sheet_.columns)) taken_[index] = true;
    }
    std::ranges::stable_sort(sightings_, {},
                             [](const Sighting& sighting) { return -merit_of(sighting); });
    sightings_.resize(std::min(sightings_.size(), most_sightings));
    for (const Sighting& sighting : sightings_)
      borders_.push_back({&sighting, inside_of(sighting)});
    for (Border& border : borders_) border.outside = outside_of(*border.sighting);
    std::erase_if(borders_, [](const Border& border) { return border.inside == border.outside; });
    complete_borders_ = std::ranges::count_if(borders_, [](const Border& border) {
      return !border.sighting->lacks_inner_corners() && !border.is_path();
    });
  }

  Findings findings() {
    if (borders_.empty()) return {};
    std::vector<Border> chosen = best_world();
    Findings found;
    found.is_doubtful = std::ranges::all_of(chosen, [](const Border& border) {
      const Sighting& sighting = *border.sighting;
      return sighting.autotile.layout == "box" && sighting.fit.doubt + sighting.unevenness > 32;
    });
    std::set<int> described;
    const auto describe = [&](int terrain, Autotile* drawn_by) {
      if (terrain == nothing || !described.insert(terrain).second) return;
      const Terrain& known = terrains_[terrain];
      if (known.is_plain_tile)
        drawn_by = &found.chosen.emplace_back(Autotile{"plain", known.index, name(terrain)});
      if (drawn_by) drawn_by->variants = take_variants(known);
    };
    const auto is_drawn = [&](int terrain) {
      return std::ranges::count(chosen, terrain, &Border::inside) > 0;
    };
    if (const std::optional<int> base = base_under(chosen)) describe(*base, nullptr);
    for (const Border& border : chosen) {
      if (border.outside != nothing && !is_drawn(border.outside)) {
        Terrain& outside = terrains_[border.outside];
        outside.is_plain_tile = outside.picture == sheet_.picture(outside.index);
        describe(border.outside, nullptr);
      }
      Autotile autotile = named(border);
      if (!border.is_path()) describe(border.inside, &autotile);
      found.chosen.push_back(autotile);
    }
    for (const Border& border : borders_) {
      if (std::ranges::count(chosen, border.sighting, &Border::sighting) == 0)
        found.others.push_back(named(border));
    }
    return found;
  }

 private:
  int terrain_like(const Image& picture, int index, bool is_path = false) {
    for (std::size_t known = 0; known < terrains_.size(); ++known) {
      if (terrains_[known].is_path == is_path && is_same_ground(terrains_[known].picture, picture))
        return static_cast<int>(known);
    }
    terrains_.push_back({picture, material_of(tone_of(picture)), index, false, is_path});
    return static_cast<int>(terrains_.size()) - 1;
  }

  int inside_of(const Sighting& sighting) {
    if (is_clear(tone_of(sighting.filling))) return nothing;
    const std::vector<autotiles::Place> places = drawn_places(sighting.autotile, sheet_.columns);
    const auto whole = std::ranges::find(places, autotiles::all_inside, &autotiles::Place::mask);
    return terrain_like(sighting.filling,
                        whole == places.end() ? sighting.autotile.at : whole->index,
                        Border{&sighting}.is_path());
  }

  int outside_of(const Sighting& sighting) {
    const Fit& fit = sighting.fit;
    if (!is_opaque(fit.outside) || !sighting.shows_outside() || sighting.autotile.layout == "a4")
      return nothing;
    if (const std::optional<int> ground =
            find_ground(fit.outer_sides, sighting.autotile.at, sheet_))
      return terrain_like(sheet_.picture(*ground), *ground);
    // Without a tile of it, only a colour that ground has is taken for more than an outline.
    if (material_of(fit.outside) > Material::Water) return nothing;
    const auto channel = [&](int i) { return static_cast<std::uint8_t>(fit.outside[i]); };
    return terrain_like(Image(sheet_.tileset.tile_size, {channel(0), channel(1), channel(2), 255}),
                        sighting.autotile.at);
  }

  /// Where the artist drew inner corners for some boxes, one without them is often a carpet, with
  /// straight rims; a tree or a roof, with an uneven middle; or a piece of some other picture.
  bool is_likely_a_thing(const Border& border) const {
    const Sighting& sighting = *border.sighting;
    if (complete_borders_ == 0 || !sighting.lacks_inner_corners()) return false;
    return sighting.is_ruled || sighting.unevenness > 10 ||
           (border.is_overlay() && complete_borders_ > 1);
  }

  /// As a percentage: a wood adds more to grass than another shade of grass does.
  int novelty_of(int added, const std::vector<int>& present) const {
    int least = 90;
    for (const int terrain : present) {
      if (terrains_[terrain].material != terrains_[added].material) continue;
      least = std::min(least, difference(tone_of(terrains_[terrain].picture),
                                         tone_of(terrains_[added].picture)));
    }
    return std::max(50, least);
  }

  /// How much the border adds to a world that has these terrains; nothing if it has no place there.
  int gain_of(const Border& border, const std::vector<int>& present) const {
    const auto has = [&](int terrain) { return std::ranges::count(present, terrain) > 0; };
    const int added =
        border.inside == nothing || has(border.inside) ? border.outside : border.inside;
    if (added == nothing || has(added)) return 0;
    if (is_likely_a_thing(border)) return 0;
    if (!border.is_overlay() && !has(border.inside) && !has(border.outside)) return 0;
    const Material material = terrains_[added].material;
    const bool is_repeat = std::ranges::any_of(present, [&](int terrain) {
      return terrains_[terrain].material == material &&
             terrains_[terrain].is_path == border.is_path();
    });
    const auto is_its_frame = [&](int terrain) {
      return has_same_colors(terrains_[terrain].picture, terrains_[added].picture);
    };
    if (is_repeat && border.is_overlay() && std::ranges::any_of(present, is_its_frame)) return 0;
    int gain = merit_of(*border.sighting);
    if (border.is_overlay()) gain = gain * 3 / 4;
    // A first lake does much for a map. Paths run straight, which suits a road better than a
    // stream.
    if (material == Material::Water && !is_repeat) gain = gain * 3 / (border.is_path() ? 4 : 2);
    if (is_repeat) gain = gain * novelty_of(added, present) / 100;
    // A terrain that was drawn to lie around another looks odd within it.
    if (!border.is_overlay() && added == border.outside)
      gain = terrains_[border.inside].material == Material::Rock ? 0 : gain / 2;
    if (!is_opaque(tone_of(terrains_[added].picture))) gain /= 2;
    return material > Material::Water ? gain / 3 : gain;
  }

  /// Starts from one terrain, and adds the best border that touches what it has, again and again.
  std::pair<int, std::vector<Border>> world_around(int first) const {
    std::vector<int> present;
    if (first != nothing) present.push_back(first);
    std::vector<Border> chosen;
    int total = 0;
    int first_gain = 0;
    const auto add_best = [&](bool of_paths) {
      const auto gain_here = [&](const Border& border) {
        return border.is_path() == of_paths ? gain_of(border, present) : 0;
      };
      const Border best = std::ranges::max(borders_, {}, gain_here);
      const int gain = gain_here(best);
      // A doubtful find spoils a world that has sure ones.
      if (gain == 0 || gain * 4 < first_gain) return false;
      first_gain = std::max(first_gain, std::min(gain, 90));
      total += gain;
      chosen.push_back(best);
      for (const int terrain : {best.inside, best.outside}) {
        if (terrain != nothing) present.push_back(terrain);
      }
      return true;
    };
    while (chosen.size() < most_chosen_areas && add_best(false)) {
    }
    while (chosen.size() < most_chosen && add_best(true)) {
    }
    if (first == nothing) return {total, chosen};
    const auto has_first = [&](const Border& border) {
      return border.inside == first || border.outside == first;
    };
    if (std::ranges::none_of(chosen, has_first)) {
      // Overlays can lie on the filling of another.
      const auto own = std::ranges::find_if(borders_, [&](const Border& border) {
        return has_first(border) && border.is_overlay() && !is_likely_a_thing(border);
      });
      if (own == borders_.end() || chosen.size() < 2) return {};
      chosen.insert(chosen.begin(), *own);
    }
    total += first_gain;
    // The sheet's main ground is the one that most was drawn on, whether that is of use or not.
    for (const Border& border : borders_)
      total += border.outside == first ? merit_of(*border.sighting) : 0;
    const Material material = terrains_[first].material;
    return {material == Material::Grass  ? total * 3 / 2
            : material > Material::Water ? total / 2
                                         : total,
            chosen};
  }

  std::vector<Border> best_world() const {
    std::pair<int, std::vector<Border>> best = world_around(nothing);
    for (int first = 0; first < std::ssize(terrains_); ++first) {
      auto world = world_around(first);
      if (world.first > best.first) best = std::move(world);
    }
    return best.second;
  }

  /// Plain ground for overlays that have none, if the sheet has some that stands out from them.
  std::optional<int> base_under(const std::vector<Border>& chosen) {
    if (!std::ranges::all_of(chosen, &Border::is_overlay)) return std::nullopt;
    std::optional<std::pair<int, int>> best;
    for (int index = 0; index < sheet_.count(); ++index) {
      if (taken_[index] || !is_ground(sheet_[index])) continue;
      const auto blends = [&](const Border& border) {
        return difference(sheet_[index].tone,
                          tone_of(terrains_[std::max(border.inside, border.outside)].picture)) < 90;
      };
      const Material material = material_of(sheet_[index].tone);
      const bool is_needed = chosen.size() == 1
                                 ? material <= Material::Water
                                 : material == Material::Grass || material == Material::Water;
      if (!is_needed || roughness(sheet_.picture(index)) > 60 ||
          std::ranges::any_of(chosen, blends))
        continue;
      const std::pair rank(static_cast<int>(material) * 8 + sheet_[index].unevenness(), index);
      best = best ? std::min(*best, rank) : rank;
    }
    if (!best) return std::nullopt;
    terrains_.push_back(
        {sheet_.picture(best->second), material_of(sheet_[best->second].tone), best->second, true});
    return static_cast<int>(terrains_.size()) - 1;
  }

  std::vector<int> take_variants(const Terrain& terrain) {
    // What is drawn on a dark void does not belong to it.
    if (terrain.material == Material::Rock && roughness(terrain.picture) == 0) return {};
    const std::vector<int> variants = find_variants(terrain.picture, terrain.index, sheet_, taken_);
    for (const int index : variants) taken_[index] = true;
    return variants;
  }

  std::string name(int terrain) {
    if (terrain == nothing) return no_terrain;
    Terrain& known = terrains_[terrain];
    if (known.name.empty()) {
      std::string stem = name_of(known.material);
      if (known.is_path && named_.contains(stem)) stem += " path";
      const int number = ++named_[stem];
      known.name = stem + (number == 1 ? "" : fmt::format(" {}", number));
    }
    return known.name;
  }

  Autotile named(const Border& border) {
    Autotile autotile = border.sighting->autotile;
    autotile.outside = name(border.outside);
    autotile.inside = name(border.inside);
    return autotile;
  }

  SheetLooks sheet_;
  std::vector<Sighting> sightings_;
  std::vector<bool> taken_;
  std::vector<Terrain> terrains_;
  std::vector<Border> borders_;
  std::ptrdiff_t complete_borders_ = 0;
  std::map<std::string, int> named_;
};

}  // namespace

std::optional<SheetLayout> find_grid(const Image& sheet, const KnownGrid& known) {
  std::optional<SheetLayout> best;
  std::int64_t most = 0;
  for (const auto& [layout, sharpness] : likely_grids(sheet, known)) {
    const std::int64_t evidence = evidence_of(slice_sheet(sheet, layout, ""), sharpness);
    if (evidence <= most) continue;
    most = evidence;
    best = layout;
  }
  return best;
}

Findings find_autotiles(const Tileset& sheet) { return Proposal(sheet).findings(); }

}  // namespace seedmap::detect
