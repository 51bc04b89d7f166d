// Woods and rocks in every season and weather. Guises share their dice, so trees stay put.
#include "cliffs.h"
#include "tilesets.h"
#include "woods.h"

namespace art {
namespace {

using namespace palette;

void add_broadleaves(std::vector<Terrain>& terrains, const std::string& name, const Woodland& wood,
                     const Ramp& old_leaves) {
  terrains.push_back({name, "open", woods(wood), 16, "", "forest"});
  terrains.push_back({"old_" + name, name, elders(old_leaves, wood.habit), 1, "", "old_forest"});
}

void add_pines(std::vector<Terrain>& terrains, const std::string& name, const Woodland& wood) {
  terrains.push_back({name, "open", woods(wood), 12, "", "pine"});
}

void add_rocks(std::vector<Terrain>& terrains, const std::string& prefix, const Ramp& lower,
               const Ramp& upper) {
  const std::string foot = prefix + "rock";
  terrains.push_back({foot, "open", cliff({{lower, Marks::stones}, rock, lower}), 8, "", "rock"});
  terrains.push_back(
      {prefix + "crag", foot, cliff({{upper, Marks::stones}, rock, upper}), 8, "", "crag"});
}

}  // namespace

Tileset season_woods() {
  constexpr Habit leafy = Habit::broadleaf;
  std::vector<Terrain> terrains{{"open", "", nothing(), 1}};
  add_broadleaves(terrains, "budding", {leafy, {budding, budding, birch, blossom}}, blossom);
  add_broadleaves(terrains, "green", {leafy, {oak, oak, oak, birch}}, oak);
  add_broadleaves(terrains, "golden", {leafy, {maple, gold, gold, red}}, maple);
  add_broadleaves(terrains, "bare", {Habit::bare, {snowy_bark}}, snowy_bark);
  add_broadleaves(terrains, "withered", {leafy, {withered, withered, withered, gold}}, withered);
  add_broadleaves(terrains, "charred", {Habit::bare, {charcoal}}, charcoal);
  add_pines(terrains, "pine", {Habit::conifer, {pine, pine, oak}});
  add_pines(terrains, "snowy_pine", {Habit::conifer, {snowy_pine}});
  add_pines(terrains, "withered_pine", {Habit::conifer, {dry_pine, dry_pine, withered}});
  add_pines(terrains, "charred_pine", {Habit::conifer, {burnt_pine}});
  add_rocks(terrains, "", rock, crag);
  add_rocks(terrains, "snowy_", old_snow, snow);
  return corner_set("season_woods", terrains);
}

}  // namespace art
