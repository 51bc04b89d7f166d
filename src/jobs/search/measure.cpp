#include "jobs/search/measure.h"

#include "algorithms/distances/walking.h"

namespace seedmap {
namespace {

/// The layers of one floor of one world, each made when it is first asked for.
class LazyLayers {
 public:
  LazyLayers(const Recipe& recipe, WorldKey key, Rect window)
      : generator_(recipe, World(key)), window_(window) {}

  const MapLayer& operator[](int stage) {
    if (!layers_.contains(stage))
      layers_.emplace(stage, std::move(generator_.map_of({stage}, window_).layers[0]));
    return layers_.at(stage);
  }

  std::vector<Cell> cells_of(const std::pair<std::string, std::vector<int>>& objects) {
    std::vector<Cell> cells;
    for (const int stage : objects.second) {
      for (const Object& object : (*this)[stage].objects) {
        if (object.is_called(objects.first)) cells.push_back(object.cell);
      }
    }
    return cells;
  }

 private:
  Generator generator_;
  Rect window_;
  std::map<int, MapLayer> layers_;
};

std::optional<double> figure_of(const Condition& condition, LazyLayers& layers, Rect window) {
  if (condition.measure == Condition::Measure::Distance) {
    return walking_distance(layers[condition.stage].cells, condition.selected,
                            layers.cells_of(condition.objects[0]),
                            layers.cells_of(condition.objects[1]));
  }
  const std::ptrdiff_t count =
      condition.objects.empty()
          ? std::ranges::count_if(layers[condition.stage].cells.values(),
                                  [&](int value) { return condition.selected[value] != 0; })
          : std::ssize(layers.cells_of(condition.objects[0]));
  return static_cast<double>(count) /
         static_cast<double>(condition.measure == Condition::Measure::Share ? window.area() : 1);
}

}  // namespace

std::optional<std::vector<double>> measure_world(const Recipe& recipe, WorldKey key, Rect window,
                                                 const std::vector<Condition>& conditions) {
  std::map<std::optional<int>, LazyLayers> floors;
  const auto layers_on = [&](std::optional<int> floor) -> LazyLayers& {
    return floors.try_emplace(floor, recipe, WorldKey{key.seed, key.tick, floor}, window)
        .first->second;
  };
  std::vector<double> figures;
  for (const Condition& condition : conditions) {
    double sum = 0;
    const FloorRange range = condition.floors.value_or(FloorRange{1, 1});
    for (int floor = range.first; floor <= range.last; ++floor) {
      const std::optional<double> figure =
          figure_of(condition, layers_on(condition.floors ? floor : key.floor), window);
      if (!figure) return std::nullopt;
      sum += *figure;
    }
    if (!condition.accepts(sum)) return std::nullopt;
    figures.push_back(sum);
  }
  return figures;
}

}  // namespace seedmap
