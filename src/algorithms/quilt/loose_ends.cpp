#include "algorithms/quilt/loose_ends.h"

#include <climits>

namespace seedmap::quilt {
namespace {

/// A course stops at this side of the cell, which is the middle one of its width.
struct LooseEnd {
  Cell cell;
  Side heading;
};

/// How far `to` lies ahead of the end, and how far to its right or below it.
std::pair<int, int> bearing(LooseEnd from, Cell to, int period) {
  const Cell step = neighbour_of({}, from.heading);
  const int ahead = (to.x - from.cell.x) * step.x + (to.y - from.cell.y) * step.y;
  const int aside = step.x == 0 ? to.x - from.cell.x : to.y - from.cell.y;
  if (period == 0) return {ahead, aside};
  return {floor_mod(ahead, period), floor_mod(aside + period / 2, period) - period / 2};
}

Cell moved(LooseEnd from, int ahead, int aside) {
  const Cell step = neighbour_of({}, from.heading);
  return {from.cell.x + ahead * step.x + (step.x == 0 ? aside : 0),
          from.cell.y + ahead * step.y + (step.x == 0 ? 0 : aside)};
}

std::vector<LooseEnd> loose_ends(Mender& mender, const TiedFabric& tied) {
  const Cells& canvas = mender.canvas();
  const auto stops = [&](Cell cell, Side side) {
    const Cell next = neighbour_of(cell, side);
    return mender.open().contains(cell) &&
           tied.fabric.edge(canvas(cell.x, cell.y), side) >= tied.first_tied_edge &&
           tied.fabric.edge(canvas(next.x, next.y), opposite(side)) < tied.first_tied_edge;
  };
  std::vector<LooseEnd> ends;
  for (const Cell cell : mender.flaws()) {
    for (const Side side : all_sides) {
      const LooseEnd first{cell, side};
      if (!stops(cell, side) || stops(moved(first, 0, -1), side)) continue;
      int width = 1;
      while (stops(moved(first, 0, width), side)) ++width;
      ends.push_back({moved(first, 0, width / 2), side});
    }
  }
  return ends;
}

/// Tries a few stretches of course, and takes the one that comes out nearest to `aside`.
void lengthen(LooseEnd end, int ahead, int aside, Mender& mender, const TiedFabric& tied,
              const Matcher& matcher, Stream& stream) {
  constexpr int reach = 8;
  constexpr int allowance = 400;
  const EdgeId edge = tied.fabric.edge(mender.canvas()(end.cell.x, end.cell.y), end.heading);
  std::optional<Patch> best;
  Rect best_core;
  int least = INT_MAX;
  for (int attempt = 0; attempt < 24; ++attempt) {
    const int length = std::min(ahead, 2 + below(8, stream));
    const Patch patch = matcher.with_edge(edge, end.cell, end.heading, stream);
    int sum = 0;
    int width = 0;
    for (int side_step = -reach; side_step <= reach; ++side_step) {
      const Cell cell = moved(end, length, side_step);
      if (!patch.covered().contains(cell) ||
          tied.fabric.edge(patch.at(cell), end.heading) < tied.first_tied_edge)
        continue;
      sum += side_step;
      ++width;
    }
    if (width == 0) continue;
    const int miss = 4 * std::abs(aside - sum / width) - length;
    const Cell from = moved(end, 1, 0);
    const Cell to = moved(end, length, sum / width);
    const Rect core = Rect{from.x, from.y, 1, 1}.joined({to.x, to.y, 1, 1});
    if (miss < least && patch.covered().overlap(mender.open()).overlap(core) == core)
      std::tie(least, best, best_core) = std::tie(miss, patch, core);
  }
  mender.count_work(24 * reach);
  if (best) mender.try_patch(*best, best_core, usual_reach(best_core), allowance, allowance);
}

}  // namespace

void lead_loose_ends(Mender& mender, const TiedFabric& tied, const Matcher& matcher, int period,
                     std::int64_t until, Stream& stream) {
  std::vector<LooseEnd> ends = loose_ends(mender, tied);
  stream.shuffle(std::span(ends));
  for (const LooseEnd end : ends) {
    if (mender.work() >= until) return;
    std::optional<std::pair<int, int>> nearest;
    const auto distance = [](std::pair<int, int> way) {
      return way.first + 2 * std::abs(way.second);
    };
    for (const LooseEnd other : ends) {
      const std::pair<int, int> way = bearing(end, other.cell, period);
      if (other.heading == opposite(end.heading) && way.first > 2 &&
          std::abs(way.second) <= way.first && (!nearest || distance(way) < distance(*nearest)))
        nearest = way;
    }
    const bool is_still_there = tied.fabric.edge(mender.canvas()(end.cell.x, end.cell.y),
                                                 end.heading) >= tied.first_tied_edge;
    if (nearest && is_still_there)
      lengthen(end, nearest->first - 1, nearest->second, mender, tied, matcher, stream);
  }
}

}  // namespace seedmap::quilt
