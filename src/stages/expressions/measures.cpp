#include "stages/expressions/measures.h"

#include <bit>

#include "algorithms/distances/straight.h"
#include "core/roots.h"

namespace seedmap {
namespace {

/// An inexact root is made odd, so that it compares rightly with whole numbers.
std::uint16_t distance_value(std::int64_t squared, int places) {
  const std::int64_t scaled = squared << 2 * places;
  const std::int64_t root = whole_root(scaled);
  return static_cast<std::uint16_t>(root | (root * root != scaled));
}

/// The true border lies somewhere in the last step. A chance place in it gives a narrow shore its
/// right share of the nodes.
void estimate_distances(const SquaredDistances& steps, int limit, const Job& job) {
  const int places = distance_places(limit);
  const std::int64_t step = job.lattice.step;
  const int far = job.lattice.steps_over(limit) + 1;
  for_each_in(job.area, [&](int x, int y) {
    const std::int64_t slack = scale_draw(cell_value(0, x, y), step << places);
    const std::int64_t guess = whole_root(std::int64_t{steps(x, y)} << 2 * places) * step - slack;
    job.out(x, y) = static_cast<std::uint16_t>(
        steps(x, y) == far * far ? limit << places
                                 : std::clamp<std::int64_t>(guess, 0, limit << places));
  });
}

/// From far off, listing all the objects between the nodes would cost much and show little.
bool is_left_out(const Layer& layer, int limit, Lattice lattice) {
  if (lattice.step <= faithful_step || (layer.listing && layer.listing->count)) return false;
  return lattice.step > limit + layer.largest_object ||
         (layer.listing && layer.listing->most_in(lattice.step) > 4);
}

}  // namespace

std::vector<Rect> ObjectChoice::boxes_over(Rect area, const Survey& survey) const {
  const int reach = layer.largest_object - 1;
  std::vector<Rect> boxes;
  for (const Object& object :
       survey.objects(layer.pass,
                      Rect::between(area.x - reach, area.y - reach, area.right(), area.bottom()))) {
    if (names.empty() ||
        std::ranges::any_of(names, [&](const std::string& name) { return object.is_called(name); }))
      boxes.push_back(object.box());
  }
  return boxes;
}

PassId add_covered_cells(const ObjectChoice& choice, StageBuilder& builder) {
  const auto mark = [choice](const Job& job) {
    job.out.fill(job.area, 0);
    if (is_left_out(choice.layer, 0, job.lattice)) return;
    for (const Rect box : choice.boxes_over(job.lattice.cells_of(job.area), job.survey)) {
      const Rect covered = job.lattice.nodes_over(box).overlap(job.area);
      if (!covered.empty()) job.out.fill(covered, 1);
    }
  };
  return builder.add(
      {.reads = {}, .compute = mark, .coarse = Coarse::Scaled, .lookups = {choice.layer.pass}});
}

int distance_places(int limit) { return std::countl_zero(static_cast<std::uint16_t>(limit)); }

PassId add_distance(PassId condition, int limit, StageBuilder& builder) {
  std::vector<std::uint16_t> by_square(limit * limit + 1);
  for (int squared = 0; squared <= limit * limit; ++squared)
    by_square[squared] = distance_value(squared, distance_places(limit));
  const auto measure = [limit, by_square](const Job& job) {
    if (job.lattice.step > 1) {
      Cells marks(job.area.padded(job.lattice.steps_over(limit) + 1), 0);
      marks.copy(job.input(0), marks.rect().padded(-1));
      return estimate_distances(
          distances_to_marks(marks, job.area, job.lattice.steps_over(limit) + 1), limit, job);
    }
    const SquaredDistances squared = distances_to_marks(job.input(0), job.area, limit);
    for_each_in(job.area, [&](int x, int y) { job.out(x, y) = by_square[squared(x, y)]; });
  };
  return builder.add({.reads = {{condition, limit}}, .compute = measure, .coarse = Coarse::Scaled});
}

PassId add_distance(const ObjectChoice& choice, int limit, StageBuilder& builder) {
  const auto measure = [choice, limit](const Job& job) {
    const int places = distance_places(limit);
    if (is_left_out(choice.layer, limit, job.lattice))
      return job.out.fill(job.area, static_cast<std::uint16_t>(limit << places));
    // In parts, so that the products of the sweep fit in 64 bits at any step.
    const BlockGrid parts{std::max(1, (1 << 18) / job.lattice.step)};
    for_each_in(parts.blocks_over(job.area), [&](int column, int row) {
      const Rect nodes = job.area.overlap(parts.cells_of({column, row}));
      const Rect cells =
          square_around(job.lattice.cell_of({nodes.x, nodes.y}), limit)
              .joined(square_around(job.lattice.cell_of({nodes.right() - 1, nodes.bottom() - 1}),
                                    limit));
      const SquaredDistances squared =
          distances_to_boxes(choice.boxes_over(cells, job.survey), nodes, job.lattice, limit);
      for_each_in(nodes, [&](int x, int y) {
        job.out(x, y) = squared(x, y) == limit * limit ? static_cast<std::uint16_t>(limit << places)
                                                       : distance_value(squared(x, y), places);
      });
    });
  };
  return builder.add(
      {.reads = {}, .compute = measure, .coarse = Coarse::Scaled, .lookups = {choice.layer.pass}});
}

std::vector<int> rank_table(const std::vector<std::uint16_t>& census) {
  // Straight lines between a few marks keep a smooth field smooth.
  constexpr int marks = 256;
  const auto mark = [&](int index) -> int { return census[(census.size() - 1) * index / marks]; };
  std::vector<int> table(field_max + 1);
  for (int value = mark(0) + 1, above = 1; value <= field_max; ++value) {
    while (above <= marks && mark(above) < value) ++above;
    constexpr int share = (field_max + 1) / marks;
    table[value] = above > marks ? field_max + 1
                                 : (above - 1) * share + share * (value - mark(above - 1)) /
                                                             (mark(above) - mark(above - 1));
  }
  return table;
}

}  // namespace seedmap
