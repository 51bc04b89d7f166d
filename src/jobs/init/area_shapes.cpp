#include "jobs/init/area_shapes.h"

namespace seedmap::init {
namespace {

/// About two cells of a noise's slope, which keeps the rims of two areas apart.
constexpr int clearance = 4;

class Shaper {
 public:
  explicit Shaper(const WorldPlan& plan) : plan_(plan), ends_(plan.areas.size()) {
    shapes_.bands.resize(plan.areas.size());
    for (int area = 0; area < std::ssize(plan.areas); ++area) divide(area);
  }

  const AreaShapes& shapes() const { return shapes_; }

 private:
  /// One end of a noise, from so far off its middle. 5 leaves a third of the world, and 10 a fifth.
  struct End {
    int noise;
    bool is_high;
    int from;
  };

  std::vector<int> within(int parent) const {
    std::vector<int> found;
    for (int area = 0; area < std::ssize(plan_.areas); ++area) {
      if (plan_.areas[area].parent == parent && !plan_.is_line(plan_.areas[area]))
        found.push_back(area);
    }
    return found;
  }

  static void narrow(Bands& bands, int noise, bool from_below, int level) {
    Band& band = bands[noise];
    (from_below ? band.above : band.below) = level;
  }

  /// Gives the area that end of what is free, and leaves the rest free.
  void take(int area, End end, Bands& free) {
    const int sign = end.is_high ? 1 : -1;
    ends_[area] = end;
    shapes_.bands[area] = free;
    shapes_.bands[area].erase(end.noise);
    narrow(shapes_.bands[area], end.noise, end.is_high, 50 + sign * end.from);
    narrow(free, end.noise, !end.is_high, 50 + sign * (end.from - clearance));
  }

  /// How far off the middle an area starts, among so many in the same parent.
  int start_of(int area, std::size_t count) const {
    const Area& parent = plan_.areas[plan_.areas[area].parent];
    // Islands and platforms want more room than ponds and patches.
    const bool is_empty_around = !parent.terrain || (parent.is_water() && parent.parent < 0);
    const int start = count == 1 ? 6 : count == 2 ? 9 : 12;
    return start - (is_empty_around ? 5 : 0) - (within(area).empty() ? 0 : 4);
  }

  void divide(int parent) {
    std::vector<int> areas = within(parent);
    Bands free = shapes_.bands[parent];
    if (const std::optional<End> end = ends_[parent]; end && !areas.empty()) {
      // A shore is narrow, and a lake's shallows are wide.
      const bool is_shore = plan_.areas[areas[0]].is_water() != plan_.areas[parent].is_water() &&
                            plan_.areas[parent].terrain->material == detect::Material::Sand;
      const int width = areas.size() > 1 ? 17 : is_shore ? 6 : 11;
      take(areas[0], {end->noise, end->is_high, end->from + width}, free);
      narrow(free, end->noise, end->is_high,
             50 + (end->is_high ? 1 : -1) * (end->from + clearance));
      areas.erase(areas.begin());
    }
    for (std::size_t i = 0; i < areas.size(); ++i) {
      if (i % 2 == 0)
        shapes_.periods.push_back(!shapes_.periods.empty() ? 13 : plan_.areas.size() > 3 ? 24 : 17);
      const auto noise = static_cast<int>(shapes_.periods.size()) - 1;
      take(areas[i], {noise, i % 2 == 1, start_of(areas[i], areas.size())}, free);
    }
  }

  const WorldPlan& plan_;
  AreaShapes shapes_;
  std::vector<std::optional<End>> ends_;
};

}  // namespace

AreaShapes shape_areas(const WorldPlan& plan) { return Shaper(plan).shapes(); }

}  // namespace seedmap::init
