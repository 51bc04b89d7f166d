#include "algorithms/wfc/endless/background.h"

#include <bit>
#include <numeric>

namespace seedmap::wfc {
namespace {

constexpr std::size_t most_candidates = 6;

/// A depth-first search in row order on a torus of one size.
class TorusSearch {
 public:
  TorusSearch(const Model& model, Size period)
      : model_(model), torus_{period, std::vector<ShapeId>(period.area())} {}

  std::optional<Background> starting_with(ShapeId shape, int budget) {
    budget_ = budget;
    if (place(0, shape)) return torus_;
    return std::nullopt;
  }

 private:
  bool place(int cell, int shape) {
    torus_.shapes[cell] = static_cast<ShapeId>(shape);
    const auto [width, height] = torus_.period;
    const int x = cell % width;
    const int y = cell / width;
    if (x == width - 1 && !model_.fits(shape, Right, torus_.at(0, y))) return false;
    if (y == height - 1 && !model_.fits(shape, Bottom, torus_.at(x, 0))) return false;
    return cell + 1 == width * height || fill_from(cell + 1);
  }

  bool fill_from(int cell) {
    const int width = torus_.period.width;
    for (int word = 0; word < model_.words(); ++word) {
      Word shapes = ~Word{0};
      if (cell % width > 0) shapes &= model_.neighbours(torus_.shapes[cell - 1], Right)[word];
      if (cell >= width) shapes &= model_.neighbours(torus_.shapes[cell - width], Bottom)[word];
      for (; shapes != 0 && budget_-- > 0; shapes &= shapes - 1) {
        if (place(cell, 64 * word + std::countr_zero(shapes))) return true;
      }
    }
    return false;
  }

  const Model& model_;
  Background torus_;
  int budget_ = 0;
};

}  // namespace

void Background::fill(Rect area, Cells& out, Cell shift) const {
  const int from = floor_mod(area.x + shift.x, period.width);
  const int first_run = std::min(period.width - from, area.width);
  const int one_period = std::min(period.width, area.width);
  for (int y = area.y; y < area.bottom(); ++y) {
    const ShapeId* const pattern = &shapes[floor_mod(y + shift.y, period.height) * period.width];
    ShapeId* const row = &out(area.x, y);
    std::copy_n(pattern + from, first_run, row);
    std::copy_n(pattern, one_period - first_run, row + first_run);
    for (int done = one_period; done < area.width; done *= 2)
      std::copy_n(row, std::min(done, area.width - done), row + done);
  }
  for (const auto& patch : patches) out.copy(*patch, patch->rect().overlap(area));
}

std::vector<Background> find_backgrounds(const Model& model, std::optional<ShapeId> with) {
  std::vector<ShapeId> starts(model.count());
  std::iota(starts.begin(), starts.end(), 0);
  std::stable_sort(starts.begin(), starts.end(),
                   [&](ShapeId a, ShapeId b) { return model.weight(a) > model.weight(b); });
  if (with) starts = {*with};

  std::vector<Size> periods;
  for_each_in({1, 1, max_background_period, max_background_period}, [&](int width, int height) {
    periods.push_back({width, height});
  });
  std::stable_sort(periods.begin(), periods.end(),
                   [](Size a, Size b) { return a.area() < b.area(); });

  std::vector<Background> found;
  std::vector<bool> used(model.count());
  for (const Size period : periods) {
    // Once there is a candidate, only patterns up to 2 x 2 are worth a further search.
    if (!found.empty() && period.area() > 4) break;
    TorusSearch search(model, period);
    for (const ShapeId start : starts) {
      if (used[start] || found.size() == most_candidates) continue;
      const int budget = std::max(1000, 400'000 / static_cast<int>(starts.size()));
      if (const std::optional<Background> background = search.starting_with(start, budget)) {
        found.push_back(*background);
        for (const ShapeId shape : background->shapes) used[shape] = true;
      }
    }
  }
  return found;
}

}  // namespace seedmap::wfc
