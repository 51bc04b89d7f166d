#include "algorithms/drainage/drainage.h"

#include <utility>
#include <vector>

#include "core/vectors.h"
#include "random/cell_values.h"

namespace seedmap::drainage {
namespace {

Grid<Draw> node_values(Seed seed, Rect area) {
  Grid<Draw> values(area);
  for (int y = area.y; y < area.bottom(); ++y)
    fill_cell_values(seed, {area.x, y}, std::span(&values(area.x, y), area.width));
  return values;
}

/// By the top left node of each square: 0 if its diagonal falls to the right, and else all ones.
/// Or-ed into a level, that puts a neighbour who is not joined out of the running.
Cells diagonals(const Grid<Draw>& values) {
  Cells rises(values.rect());
  std::ranges::transform(values.values(), rises.values().begin(), [](Draw value) {
    return static_cast<std::uint16_t>(value >> 31 ? 0xFFFF : 0);
  });
  return rises;
}

/// All nodes from the first of `area` to its last, as one run through `all`. The run also has the
/// nodes beside `area`, whose results are wrong and unused, but long runs vectorise far better.
struct Run {
  std::ptrdiff_t first;
  std::ptrdiff_t end;
  std::ptrdiff_t width;

  Run(Rect area, Rect all)
      : first(std::ptrdiff_t{area.y - all.y} * all.width + area.x - all.x),
        end(first + std::ptrdiff_t{area.height - 1} * all.width + area.width),
        width(all.width) {}

  std::ptrdiff_t stride(int way) const { return ways[way].y * width + ways[way].x; }
};

/// The level of the neighbour along `Way`, or all ones if the two are not joined.
template <int Way>
std::uint16_t beside(const std::uint16_t* level, const std::uint16_t* rises, const Run& run) {
  constexpr Cell way = ways[Way];
  const std::uint16_t other = level[run.stride(Way)];
  if constexpr (Way < 4) return other;
  const std::uint16_t square = rises[std::min(way.y, 0) * run.width + std::min(way.x, 0)];
  return static_cast<std::uint16_t>(other | (way.x == way.y ? square : ~square));
}

/// Calls `visit` with each index of `ways` as a constant, so that no loop is left to hinder
/// vectors.
template <class Visit>
void for_each_way(Visit visit) {
  [&]<int... Way>(std::integer_sequence<int, Way...>) {
    (visit(std::integral_constant<int, Way>()), ...);
  }
  (std::make_integer_sequence<int, 8>());
}

void drain(Run run, const std::uint16_t* levels, const std::uint16_t* rises,
           const std::uint16_t* heights, std::uint16_t* __restrict out) {
  for (std::ptrdiff_t i = run.first; i < run.end; ++i) {
    std::uint16_t lowest = 0xFFFE;
    for_each_way(
        [&](auto way) { lowest = std::min(lowest, beside<way>(levels + i, rises + i, run)); });
    out[i] = std::min(levels[i], std::max(heights[i], static_cast<std::uint16_t>(lowest + 1)));
  }
}

/// The steepest way down, where a diagonal is 7/5 as long as a side. Chance weighs each, or rivers
/// would run dead straight on an even slope. The last of equals wins.
void find_ways(Run run, int sea, const std::uint16_t* levels, const std::uint16_t* rises,
               const Draw* chances, std::uint8_t* __restrict out) {
  for (std::ptrdiff_t i = run.first; i < run.end; ++i) {
    int steepest = 0;
    for_each_way([&](auto way) {
      const int weight = (way < 4 ? 7 : 5) * static_cast<int>(2 + (chances[i] >> 3 * way & 7));
      steepest = std::max(steepest,
                          (levels[i] - beside<way>(levels + i, rises + i, run)) * weight * 8 + way);
    });
    const bool drains = (steepest >= 8) & (levels[i] >= sea);
    out[i] = static_cast<std::uint8_t>(drains ? steepest & 7 : no_way);
  }
}

/// One round of passing counts downstream. `gather` takes what has come so far and what one
/// neighbour brings, which is 0 if it flows elsewhere.
template <class Gather>
void pass_down(Run run, const std::uint8_t* flows_to, const std::uint8_t* counts, std::uint8_t most,
               Gather gather, std::uint8_t* __restrict out) {
  for (std::ptrdiff_t i = run.first; i < run.end; ++i) {
    std::uint8_t total = 0;
    for_each_way([&](auto way) {
      const std::ptrdiff_t above = i - run.stride(way);
      const auto brought =
          static_cast<std::uint8_t>(counts[above] & (flows_to[above] == way ? 0xFF : 0));
      total = std::min(gather(total, brought), most);
    });
    out[i] = std::min(static_cast<std::uint8_t>(total + 1), most);
  }
}

template <class Gather>
Grid<std::uint8_t> counted_upstream(const Grid<std::uint8_t>& flows_to, Rect area, int reach,
                                    Gather gather) {
  const Rect all = flows_to.rect();
  Grid<std::uint8_t> counts(all, 1);
  Grid<std::uint8_t> next(all, 1);
  vectorised([&] {
    for (int left = reach - 2; left >= 0; --left) {
      pass_down({area.padded(left), all}, flows_to.values().data(), counts.values().data(),
                static_cast<std::uint8_t>(reach), gather, next.values().data());
      std::swap(counts, next);
    }
  });
  return counts;
}

}  // namespace

Cells water_levels(const Land& land, const Cells& heights, Rect area) {
  const Rect all = heights.rect();
  const Cells rises = diagonals(node_values(land.seed, all));
  Cells levels(all);
  Cells next(all, 0);
  vectorised([&, sea = land.sea, deepest = land.deepest] {
    std::ranges::transform(heights.values(), levels.values().begin(), [=](int height) {
      return static_cast<std::uint16_t>(height < sea ? height : std::min(height + deepest, 0xFFFF));
    });
    for (int left = level_reach - 1; left >= 0; --left) {
      drain({area.padded(left), all}, levels.values().data(), rises.values().data(),
            heights.values().data(), next.values().data());
      std::swap(levels, next);
    }
  });
  Cells result(area);
  result.copy(levels, area);
  return result;
}

Grid<Flow> flows(const Land& land, const Cells& levels, Rect area, int reach) {
  const Rect all = levels.rect();
  const Grid<Draw> chances = node_values(land.seed, all);
  const Cells rises = diagonals(chances);
  Grid<std::uint8_t> flows_to(all, no_way);
  vectorised([&] {
    find_ways({area.padded(reach), all}, land.sea, levels.values().data(), rises.values().data(),
              chances.values().data(), flows_to.values().data());
  });
  const auto catchments = counted_upstream(
      flows_to, area, reach,
      [](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(a + b); });
  const auto lengths = counted_upstream(
      flows_to, area, reach, [](std::uint8_t a, std::uint8_t b) { return a < b ? b : a; });
  Grid<Flow> result(area);
  for_each_in(area, [&](int x, int y) {
    result(x, y) = {flows_to(x, y), catchments(x, y), lengths(x, y)};
  });
  return result;
}

}  // namespace seedmap::drainage
