#include "stages/dungeon/layout.h"

#include "stages/dungeon/growth.h"

namespace seedmap::dungeon {
namespace {

Sketch sketch_floor(const Design& design, const Survey& survey, Stream& stream, FloorPlan& floor) {
  const Direction& direction = design.direction.value();
  std::optional<Stairs> stairs;
  if (direction.aligns_stairs) stairs = aligned_stairs(design.size, survey);
  for (int attempt = 0; attempt < direction.attempts; ++attempt) {
    std::optional<Sketch> sketch = grow_floor(design, stairs, stream.next());
    if (!sketch) continue;
    if (stairs) floor.marks = {{"entrance", stairs->entrance}, {"exit", stairs->exit}};
    return std::move(*sketch);
  }
  floor.shortfalls.push_back(fmt::format(
      "the rooms found no place in {} attempts, so this floor has a spare layout{}; give it a "
      "larger \"size\"",
      direction.attempts, stairs ? ", whose stairs do not line up" : ""));
  return grow_floor(design, std::nullopt, direction.spare).value();
}

}  // namespace

Layout dig_packed(const Design& design, Stream& stream, FloorPlan& floor) {
  const auto count = static_cast<int>(stream.between(design.least_rooms, design.most_rooms));
  const Partition plots = partition(design.size, count, design.smallest, stream);
  std::vector<Chamber> chambers;
  chambers.reserve(count);
  for (const Rect plot : plots.plots)
    chambers.push_back(carve_chamber(plot, design, stream, floor));

  Corridors corridors(plots, chambers, stream, floor.cells);
  corridors.dig_tree();
  const Walk walk = walk_from_an_end(count, corridors.links(), stream);
  const Quest quest = plan_quest(walk, walk.order.back(), chambers, corridors.links(),
                                 static_cast<int>(design.fittings.locks.size()), stream);
  corridors.dig_loops(quest.zones, design.loops);
  return {chambers, corridors.links(), quest};
}

Layout dig_directed(const Design& design, const Survey& survey, Stream& stream, FloorPlan& floor) {
  Sketch sketch = sketch_floor(design, survey, stream, floor);
  for (const Chamber& chamber : sketch.layout.chambers) chamber.carve(stream, floor);
  for (const Rect stretch : sketch.corridors) dig_area(stretch, Corridor, floor.cells);
  for (const Link& link : sketch.layout.links) {
    for (const int end : {0, 1})
      sketch.layout.chambers[link.rooms[end]].dig_way_in(link.doorways[end], design.width,
                                                         floor.cells);
  }
  return std::move(sketch.layout);
}

}  // namespace seedmap::dungeon
