// Finds the objects of a world by their ids, and remembers what it has listed.
#pragma once

#include "world/map.h"

namespace seedmap {

struct Sighting {
  Cell cell;
  std::string id;
};

/// Where the objects with these ids lie.
using ObjectCells = std::map<std::string, Cell>;

/// Those that are like the object with this id, in the order of their numbers.
std::vector<Sighting> alike_among(const ObjectCells& objects, const std::string& id);

class ObjectFinder {
 public:
  ObjectFinder(const Recipe& recipe, const World& world, PatchCache* cache = nullptr)
      : graph_(recipe.graph),
        floor_(world.floor.value_or(1)),
        generator_(recipe, world, 1, cache) {}

  /// The object itself need not be there.
  std::vector<Sighting> alike(int stage, const Sighting& object);

 private:
  const StageGraph& graph_;
  int floor_;
  Generator generator_;
  /// By stage and rectangle.
  std::map<std::array<int, 5>, ObjectCells> listed_;
};

}  // namespace seedmap
