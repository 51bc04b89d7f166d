#include "algorithms/quilt/cutter.h"

namespace seedmap::quilt {
namespace {

constexpr std::uint32_t taken_mark = UINT32_MAX;

}  // namespace

Cutter::Node& Cutter::node(Cell cell) {
  Node& found = nodes_(cell.x, cell.y);
  if (found.cut != cut_) found = {.cut = cut_};
  return found;
}

bool Cutter::is_taken(Cell cell) const {
  const Node& found = nodes_(cell.x, cell.y);
  return core_.contains(cell) || (found.cut == cut_ && found.search == taken_mark);
}

/// Of a cell with this motif and the canvas's on that side. A seam at the canvas's border counts
/// more, since it can be mended from one side only.
int Cutter::seam_cost(Cell cell, MotifId motif, Side side) const {
  const Cell next = neighbour_of(cell, side);
  const int misfit = fabric_->misfit(fabric_->edge(motif, side),
                                     fabric_->edge(canvas_(next.x, next.y), opposite(side)));
  return misfit == 0 || canvas_.rect().padded(-1).contains(next) ? misfit : 4 * misfit;
}

/// The capacity is what the seam would cost, were the cell taken and its neighbour not.
std::int16_t& Cutter::spare_capacity(Cell cell, Side side) {
  std::int16_t& spare = node(cell).spare[side];
  if (spare < 0) spare = static_cast<std::int16_t>(seam_cost(cell, patch_.at(cell), side));
  return spare;
}

/// Sends all that fits along the way from `start` to `last`, and on over its `side`.
int Cutter::push_along(Cell start, Cell last, Side side) {
  const auto walk_back = [&](auto step) {
    step(last, side);
    for (Cell cell = last; cell != start;) {
      const Side back = node(cell).way_back;
      cell = neighbour_of(cell, back);
      step(cell, opposite(back));
    }
  };
  std::int16_t flow = INT16_MAX;
  walk_back([&](Cell cell, Side onward) { flow = std::min(flow, spare_capacity(cell, onward)); });
  walk_back([&](Cell cell, Side onward) {
    spare_capacity(cell, onward) -= flow;
    if (cell != last) spare_capacity(neighbour_of(cell, onward), opposite(onward)) += flow;
  });
  return flow;
}

/// Seeks a way out of the window from a cell of the core over its `side`, and returns what flowed
/// along it. If there is none, all that it came by is taken.
int Cutter::drain(Cell start, Side side) {
  const std::size_t first_seen = taken_.size();
  ++search_;
  open_.clear();
  // Returns whether the step leads out.
  const auto step = [&](Cell cell, Side onward) {
    const Cell next = neighbour_of(cell, onward);
    if (core_.contains(next) || node(next).search >= search_ || spare_capacity(cell, onward) <= 0)
      return false;
    if (!can_take(next)) return true;
    node(next).search = search_;
    node(next).way_back = opposite(onward);
    open_.push_back(taken_.emplace_back(next));
    return false;
  };
  if (step(start, side)) return push_along(start, start, side);
  while (!open_.empty()) {
    const Cell cell = open_.back();
    open_.pop_back();
    ++work_;
    // The last is tried first, so the search heads outward.
    for (const int turn : {2, 1, 3, 0}) {
      const auto onward = static_cast<Side>((side + turn) & 3);
      if (!step(cell, onward)) continue;
      taken_.resize(first_seen);
      return push_along(start, cell, onward);
    }
  }
  for (std::size_t i = first_seen; i < taken_.size(); ++i) node(taken_[i]).search = taken_mark;
  return 0;
}

bool Cutter::cut(const Fabric& fabric, Patch patch, Rect core, Rect window, int limit) {
  fabric_ = &fabric;
  patch_ = patch;
  core_ = core;
  window_ = window.overlap(patch.covered());
  ++cut_;
  search_ = 0;
  taken_.clear();
  // A cut is seldom much cheaper than the rim itself, and that is far quicker to add up.

  int rim = 0;
  for_each_on_rim(core, [&](Cell cell, Side side) { rim += spare_capacity(cell, side); });
  work_ += core.width + core.height;
  if (limit > 0 && rim > 2 * limit + 100) return false;
  for_each_on_rim(core, [&](Cell cell, Side side) {
    for (int flow = 1; flow > 0 && limit >= 0; limit -= flow) flow = drain(cell, side);
  });
  if (limit < 0) return false;
  work_ += core.area() / 2;
  // The core may reach outside, if the patch is as plain there as the outside is taken to be.
  bool is_whole = true;
  for_each_in(core, [&](int x, int y) {
    const MotifId motif = patch.at({x, y});
    is_whole &= motif != 0 &&
                (canvas_(x, y) != 0 || fabric_->motifs[motif].edges == fabric_->motifs[0].edges);
    if (canvas_(x, y) != 0) taken_.push_back({x, y});
  });
  return is_whole;
}

int Cutter::change_in_seams() const {
  int change = 0;
  for (const Cell cell : taken_) {
    for (const Side side : all_sides) {
      const Cell next = neighbour_of(cell, side);
      const bool is_inner = is_taken(next);
      if (is_inner && (side == Top || side == Left) && canvas_(next.x, next.y) != 0) continue;
      change -= seam_cost(cell, canvas_(cell.x, cell.y), side);
      if (!is_inner) change += seam_cost(cell, patch_.at(cell), side);
    }
  }
  return change;
}

}  // namespace seedmap::quilt
