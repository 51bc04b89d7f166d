// Measures one world, computing only the layers that are asked about.
#pragma once

#include "jobs/search/condition.h"

namespace seedmap {

/// The layers of one floor of one world, each made when it is first asked for.
class LazyLayers {
 public:
  LazyLayers(const Recipe& recipe, WorldKey key, Rect window)
      : generator_(recipe, World(key)), window_(window) {}

  const MapLayer& operator[](int stage);
  Objects objects(const Things& things);

 private:
  Generator generator_;
  Rect window_;
  std::map<int, MapLayer> layers_;
};

class MeasuredWorld {
 public:
  MeasuredWorld(const Recipe& recipe, WorldKey key, Rect window)
      : recipe_(recipe), key_(key), window_(window) {}

  /// A number of cells, objects or steps. Nothing if a distance has no way.
  std::optional<std::int64_t> figure(const Measure& measure);

 private:
  const Recipe& recipe_;
  WorldKey key_;
  Rect window_;
  std::map<std::optional<int>, LazyLayers> floors_;
};

/// The figure of each condition, or nothing as soon as one is not met.
std::optional<std::vector<double>> measure_world(const Recipe& recipe, WorldKey key, Rect window,
                                                 const std::vector<Condition>& conditions);

}  // namespace seedmap
