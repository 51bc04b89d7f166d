#include "algorithms/quilt/mender.h"

#include <bit>

namespace seedmap::quilt {
namespace {

constexpr int largest_mending_core = 24;
constexpr int places_tried = 16;
/// A fainter flaw gets its turn less often.
constexpr int plain_flaw = 16;

}  // namespace

Rect box_over(Cell cell, int side, Stream& stream) {
  const Size size{side - below(side / 2 + 1, stream), side - below(side / 2 + 1, stream)};
  return {cell.x - below(size.width, stream), cell.y - below(size.height, stream), size.width,
          size.height};
}

Mender::Mender(const Fabric& fabric, const Matcher& matcher, const Cells& square, bool wraps,
               Stream& stream, Shares* shares)
    : fabric_(&fabric),
      matcher_(&matcher),
      stream_(stream),
      shares_(shares),
      square_(square.rect()),
      wraps_(wraps),
      canvas_(wraps ? repeated(square, square_.padded(largest_core + cut_reach + 2))
                    : cropped(square, square_)),
      cutter_(canvas_),
      common_count_(std::ranges::max(fabric.drawn) / 16) {}

Cell Mender::wrapped(Cell cell) const {
  return wraps_ ? Cell{floor_mod(cell.x, square_.width), floor_mod(cell.y, square_.height)} : cell;
}

int Mender::flaw_at(Cell cell) const {
  int sum = 0;
  for (const Side side : all_sides) sum += fabric_->seam(canvas_, cell, side);
  return canvas_(cell.x, cell.y) == 0 ? 0 : sum;
}

std::vector<Cell> Mender::flaws() {
  std::vector<Cell> found;
  for_each_in(square_.overlap(open()), [&](int x, int y) {
    if (flaw_at({x, y}) > 0) found.push_back({x, y});
  });
  work_ += square_.area() / 4;
  return found;
}

void Mender::put(Cell cell, MotifId motif) {
  const Cell own = wrapped(cell);
  if (shares_) shares_->replace(own, canvas_(own.x, own.y), motif);
  canvas_(own.x, own.y) = motif;
  for_each_in(wraps_ ? Rect{-1, -1, 3, 3} : Rect{}, [&](int across, int down) {
    const Cell copy{own.x + across * square_.width, own.y + down * square_.height};
    if (canvas_.rect().contains(copy)) canvas_(copy.x, copy.y) = motif;
  });
}

bool Mender::try_patch(Patch patch, Rect core, int reach, int gain, int allowance) {
  Rect window = core.padded(reach).overlap(open());
  // A patch must not meet itself around the square.
  window = window.overlap({window.x, window.y, square_.width - 1, square_.height - 1});
  if (window.overlap(core) != core || !cutter_.cut(*fabric_, patch, core, window, gain + allowance))
    return false;
  work_ += std::ssize(cutter_.taken());
  const std::int64_t price =
      shares_ ? shares_->price(middle_of(core), canvas_, patch, cutter_.taken()) : 0;
  if (cutter_.change_in_seams() + price * share_weight / (256 * Shares::unit_price) > allowance)
    return false;
  for (const Cell cell : cutter_.taken()) put(cell, patch.at(cell));
  return true;
}

void Mender::nudge() {
  constexpr int looks = 8;
  constexpr int longest_step = 3;
  constexpr int reach = 28;
  const int step = 1 + below(1 + below(longest_step, stream_), stream_);
  const Side side = all_sides[below(4, stream_)];
  const Cell way = neighbour_of({}, side);
  const Patch patch{&canvas_, {step * way.x, step * way.y}};
  const Rect room = open().padded(-step);
  const auto changes = [&](Cell cell) {
    return fabric_->motifs[patch.at(cell)].edges != fabric_->motifs[canvas_(cell.x, cell.y)].edges;
  };
  Cell cell = cell_in(square_.overlap(room), stream_);
  for (int look = 0; look < looks && !changes(cell); ++look)
    cell = cell_in(square_.overlap(room), stream_);
  const Rect window = square_around(cell, std::min(reach, square_.width / 2 - 1)).overlap(room);
  work_ += looks;
  const auto source_of = [&](Cell place) {
    return Cell{place.x + patch.shift.x, place.y + patch.shift.y};
  };
  const Rect core =
      Rect{cell.x, cell.y, 1, 1}.joined({source_of(cell).x, source_of(cell).y, 1, 1}).padded(1);
  if (window.overlap(core) != core || !cutter_.cut(*fabric_, patch, core, window, 0)) return;

  // Only what lies in a run may be doubled or lost, or things would breed in rows.
  const auto is_spare = [&](Cell place) {
    const auto stack_at = [&](Cell each) { return fabric_->motifs[canvas_(each.x, each.y)].stack; };
    const int stack = stack_at(place);
    return canvas_(place.x, place.y) != 0 &&
           (fabric_->drawn[stack] >= common_count_ ||
            stack == stack_at(neighbour_of(place, side)) ||
            stack == stack_at(neighbour_of(place, opposite(side))));
  };
  std::vector<MotifId> moved;
  for (const Cell each : cutter_.taken()) {
    const Cell source = source_of(each);
    const bool is_lost = !cutter_.is_taken({each.x - patch.shift.x, each.y - patch.shift.y});
    if ((is_lost && !is_spare(each)) || (!cutter_.is_taken(source) && !is_spare(source)) ||
        flaw_at(source) > 0)
      return;
    moved.push_back(patch.at(each));
  }
  work_ += 2 * std::ssize(moved);
  if (shares_ && shares_->price(cell, canvas_, patch, cutter_.taken()) > 4 * Shares::unit_price)
    return;
  for (auto motif = moved.begin(); const Cell each : cutter_.taken()) put(each, *motif++);
}

void Mender::vary() {
  constexpr int looks = 4;
  const Rect room = square_.overlap(open());
  const auto price_at = [&](Cell cell) { return shares_->price(cell, canvas_(cell.x, cell.y)); };
  Cell scarcest = cell_in(room, stream_);
  for (int look = 0; shares_ && look < looks; ++look) {
    const Cell other = cell_in(room, stream_);
    if (price_at(other) < price_at(scarcest)) scarcest = other;
  }
  const Rect core = core_over(scarcest);
  if (const std::optional<Patch> patch = matcher_->find(canvas_, core, places_tried, stream_))
    try_patch(*patch, core, usual_reach(core), 0);
}

Rect Mender::core_over(Cell cell) {
  const int side = 2 + below(1 + below(largest_mending_core, stream_), stream_);
  const Rect core = box_over(cell, side, stream_).overlap(open());
  work_ += places_tried * (4 + core.width + core.height) / 4;
  return core;
}

void Mender::mend(std::vector<Cell> flaws, std::int64_t until) {
  while (!flaws.empty() && work() < until) {
    ++work_;
    Cell& flaw = flaws[below(static_cast<int>(flaws.size()), stream_)];
    const int cost = flaw_at(flaw);
    if (cost == 0) {
      flaw = flaws.back();
      flaws.pop_back();
    }
    if (cost == 0 || cost <= below(plain_flaw, stream_)) continue;

    const Rect core = core_over(flaw);
    std::optional<Patch> patch;
    if (may_erase && below(8, stream_) == 0) patch = matcher_->eraser(canvas_, core, stream_);
    if (!patch || (shares_ && shares_->is_crowding(flaw, patch->at(flaw))))
      patch = matcher_->find(canvas_, core, places_tried, stream_);
    const int allowance = warmth * std::countl_zero(stream_.next()) / 2;
    if (!patch || !try_patch(*patch, core, usual_reach(core),
                             fabric_->seams(canvas_, core.padded(1).overlap(open())), allowance))
      continue;
    for (const Cell cell : cutter_.taken()) {
      if (flaw_at(wrapped(cell)) > 0) flaws.push_back(wrapped(cell));
    }
  }
}

}  // namespace seedmap::quilt
