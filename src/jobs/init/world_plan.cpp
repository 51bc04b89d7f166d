#include "jobs/init/world_plan.h"

#include <tuple>

namespace seedmap::init {
namespace {

/// More than this makes a jumble.
constexpr int most_areas = 9;
constexpr int most_within_one = 6;
constexpr int most_lines = 2;

class Planner {
 public:
  explicit Planner(const std::vector<SurveyedSet>& sets) : sets_(sets) {}

  /// The world that has this terrain at the bottom; or a plain colour, if it is null.
  WorldPlan founded_on(const SurveyedSet* set, const SurveyedTerrain* bottom) {
    plan_ = {{{bottom}}, {}};
    if (bottom && !bottom->is_unset() && !set->draws_lines && add_layer(*set, *bottom, 0))
      plan_.areas[0].layer = 0;
    // Lines run over the areas, so they come last.
    for (const bool lines : {false, true}) {
      while (add_next_layer(lines)) {
      }
    }
    return plan_.layers.empty() ? WorldPlan{} : plan_;
  }

 private:
  bool add_next_layer(bool lines) {
    for (const bool on_clear : {false, true}) {
      for (const SurveyedSet& set : sets_) {
        if (set.draws_lines != lines) continue;
        for (const SurveyedTerrain& outside : set.terrains) {
          if (outside.is_clear != on_clear || (lines && !outside.is_outside)) continue;
          const std::optional<int> host =
              on_clear ? host_for_overlay(set, outside) : area_like(outside);
          if (host && add_layer(set, outside, *host)) return true;
        }
      }
    }
    return false;
  }

  std::optional<int> area_like(const SurveyedTerrain& terrain) const {
    for (int area = 0; area < std::ssize(plan_.areas); ++area) {
      const Area& known = plan_.areas[area];
      if (known.terrain && !plan_.is_line(known) && known.terrain->looks_like(terrain)) return area;
    }
    return std::nullopt;
  }

  /// On dry land if there is any, and where it can be seen. Water without a bank is the deep or
  /// the shallow part of other water.
  std::optional<int> host_for_overlay(const SurveyedSet& set,
                                      const SurveyedTerrain& outside) const {
    const auto lake = std::ranges::find_if(plan_.areas, &Area::is_water);
    const auto is_water = [&](int inner) {
      return set.terrains[inner].material == detect::Material::Water;
    };
    if (lake != plan_.areas.end() && !plan_.is_line(*lake) && !set.has_banks && !set.draws_lines &&
        std::ranges::all_of(outside.can_hold, is_water))
      return static_cast<int>(lake - plan_.areas.begin());
    const int land = plan_.mainland();
    const bool is_seen = std::ranges::any_of(
        outside.can_hold, [&](int inner) { return can_show(set.terrains[inner], land); });
    return is_seen ? land : 0;
  }

  /// A terrain has one area, and none within itself.
  bool can_show(const SurveyedTerrain& terrain, int parent) const {
    if (plan_.uses(terrain) ||
        std::ranges::count(plan_.layers, &terrain, &PlannedLayer::outside) > 0)
      return false;
    const auto is_drawn_there = [&](const Area& area) {
      return area.parent == parent && !terrain.tiles.empty() &&
             std::ranges::count(area.terrain->tiles, terrain.tiles[0]) > 0;
    };
    if (std::ranges::any_of(plan_.areas, is_drawn_there)) return false;
    for (int area = parent; area >= 0; area = plan_.areas[area].parent) {
      const SurveyedTerrain* around = plan_.areas[area].terrain;
      if (!around || !around->looks_like(terrain)) continue;
      // A plateau looks like the plain below it, but has tiles of its own.
      if (area != parent || around->tiles[0] == terrain.tiles[0]) return false;
    }
    return true;
  }

  bool has_room(const SurveyedSet& set, int parent) const {
    const auto lines =
        std::ranges::count_if(plan_.areas, [&](const Area& area) { return plan_.is_line(area); });
    if (set.draws_lines) return lines < most_lines;
    return std::ssize(plan_.areas) < most_areas &&
           std::ranges::count(plan_.areas, parent, &Area::parent) < most_within_one;
  }

  /// Takes all that the set can draw within `outside`, and within that, and so on.
  bool add_layer(const SurveyedSet& set, const SurveyedTerrain& outside, int host) {
    const auto layer = static_cast<int>(plan_.layers.size());
    plan_.layers.push_back({&set, &outside, host});
    const std::size_t first = plan_.areas.size();
    fill(set, outside, host, layer);
    for (std::size_t area = first; area < plan_.areas.size() && !set.draws_lines; ++area)
      fill(set, *plan_.areas[area].terrain, static_cast<int>(area), layer);
    if (plan_.areas.size() == first) plan_.layers.pop_back();
    return plan_.areas.size() > first;
  }

  void fill(const SurveyedSet& set, const SurveyedTerrain& around, int parent, int layer) {
    std::vector<int> waiting = around.can_hold;
    while (has_room(set, parent)) {
      std::erase_if(waiting, [&](int inner) { return !can_show(set.terrains[inner], parent); });
      if (waiting.empty()) return;
      const int next =
          std::ranges::min(waiting, {}, [&](int inner) { return dullness(set.terrains[inner]); });
      plan_.areas.push_back({&set.terrains[next], parent, layer});
      if (set.draws_lines) return;
    }
  }

  /// Water does most for a map, and a second terrain of one material least.
  std::tuple<std::ptrdiff_t, bool, detect::Material> dullness(
      const SurveyedTerrain& terrain) const {
    const auto alike = std::ranges::count_if(plan_.areas, [&](const Area& area) {
      return area.terrain && area.terrain->material == terrain.material;
    });
    return {alike + (terrain.material > detect::Material::Water ? 2 : 0),
            terrain.material != detect::Material::Water, terrain.material};
  }

  const std::vector<SurveyedSet>& sets_;
  WorldPlan plan_;
};

int merit_of(const WorldPlan& plan) {
  const SurveyedTerrain* bottom = plan.areas[0].terrain;
  const auto drawn =
      std::ranges::count_if(plan.areas, [](const Area& area) { return area.terrain != nullptr; });
  const auto within_first = std::ranges::count(plan.areas, 0, &Area::parent);
  const auto merit = static_cast<int>(20 * std::min<std::ptrdiff_t>(drawn, 7) +
                                      4 * std::min<std::ptrdiff_t>(within_first, 3));
  if (!bottom) return merit;
  // By Material: how well it serves as the ground of a whole world.
  constexpr std::array as_ground = {12, 8, 8, 6, 6, 5, 1, 1, 0};
  const bool serves_only_as_base = plan.has_base() && !bottom->makes_patches;
  // Lines over one plain tile make a dull world, where that terrain could have shores.
  const auto is_line = [&](const Area& area) { return plan.is_line(area); };
  if (bottom->makes_patches && std::ranges::count_if(plan.areas, is_line) == drawn - 1)
    return merit - 1;
  // Earth or rock that is drawn on nothing was meant to lie on something.
  if (plan.has_base() && !serves_only_as_base && bottom->material > detect::Material::Sand &&
      drawn < 4)
    return merit - 1;
  return merit + as_ground[static_cast<std::size_t>(bottom->material)] +
         (bottom->is_outside ? 8 : 0) +
         (plan.has_base()           ? (serves_only_as_base ? 3 : 0)
          : bottom->is_listed_first ? 7
                                    : 4);
}

}  // namespace

bool WorldPlan::uses(const SurveyedTerrain& terrain) const {
  return std::ranges::count(areas, &terrain, &Area::terrain) > 0;
}

int WorldPlan::mainland() const {
  const auto is_land = [&](const Area& area) {
    return area.terrain && area.terrain->is_solid && !area.is_water() && !is_line(area);
  };
  const auto land = std::ranges::find_if(areas, is_land);
  return land == areas.end() ? 0 : static_cast<int>(land - areas.begin());
}

WorldPlan plan_world(const std::vector<SurveyedSet>& sets) {
  Planner planner(sets);
  WorldPlan best = planner.founded_on(nullptr, nullptr);
  for (const SurveyedSet& set : sets) {
    for (const SurveyedTerrain& terrain : set.terrains) {
      if (!terrain.is_solid) continue;
      WorldPlan plan = planner.founded_on(&set, &terrain);
      if (!plan.areas.empty() && (best.areas.empty() || merit_of(plan) > merit_of(best)))
        best = std::move(plan);
    }
  }
  return best;
}

}  // namespace seedmap::init
