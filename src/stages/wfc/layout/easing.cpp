#include "stages/wfc/layout/easing.h"

#include "core/vectors.h"

namespace seedmap::wfc {
namespace {

/// Terrains by their numbers modulo 32, so it may seem to hold more than it does.
using RoughSet = std::uint32_t;

RoughSet rough_set_of(int terrain) { return RoughSet{1} << terrain % 32; }

class Easing {
 public:
  Easing(const TerrainGraph& terrains, const std::vector<int>& wanted)
      : wanted_(wanted.begin(), wanted.end()),
        count_(std::ranges::max(terrains.in_use()) + 1),
        inward_(count_),
        yields_(count_ * count_),
        stronger_(count_),
        // A change moves on by one cell a round, and the next strip can start a round later.
        rounds_(2 * terrains.depth() - 1) {
    const int hub = terrains.hub();
    for (const int own : terrains.in_use()) {
      inward_[own] = static_cast<std::uint16_t>(terrains.step_toward(own, hub));
      // Of two terrains that cannot meet, the one farther from the hub yields, or else both do.
      for (const int other : terrains.in_use()) {
        if (own == other || terrains.may_touch(own, other)) continue;
        if (terrains.hops(hub, other) > terrains.hops(hub, own)) continue;
        yields_[own * count_ + other] = 1;
        stronger_[own] |= rough_set_of(other);
      }
    }
  }

  int rounds() const { return rounds_; }

  void operator()(const Job& job) const {
    Cells corners(job.area.padded(rounds_));
    for (int y = corners.rect().y; y < corners.rect().bottom(); ++y) {
      const std::uint16_t* classes = &job.input(0)(corners.rect().x, y);
      std::transform(classes, classes + corners.rect().width, &corners(corners.rect().x, y),
                     [&](int value) { return wanted_[value]; });
    }
    std::vector<Cell> suspects = vectorised([&] { return first_suspects(corners); });
    for (int round = 0; round < rounds_; ++round) {
      // Each round settles one ring of the padding less.
      suspects = play_round(corners, suspects, corners.rect().padded(-1 - round));
    }
    job.out.copy(corners, job.area);
  }

 private:
  /// Every cell that has to yield, and few others.
  std::vector<Cell> first_suspects(const Cells& corners) const {
    const Rect rect = corners.rect();
    std::vector<Cell> suspects;
    std::vector<RoughSet> columns(rect.width);
    for (int y = rect.y + 1; y < rect.bottom() - 1; ++y) {
      const std::uint16_t* row = &corners(rect.x, y);
      for (int i = 0; i < rect.width; ++i) {
        columns[i] = rough_set_of(row[i - rect.width]) | rough_set_of(row[i]) |
                     rough_set_of(row[i + rect.width]);
      }
      for (int i = 1; i < rect.width - 1; ++i) {
        if ((columns[i - 1] | columns[i] | columns[i + 1]) & stronger_[row[i]])
          suspects.push_back({rect.x + i, y});
      }
    }
    return suspects;
  }

  /// Moves all the suspects in `area` that have to yield at once, and returns those for the next
  /// round.
  std::vector<Cell> play_round(Cells& corners, const std::vector<Cell>& suspects, Rect area) const {
    std::vector<std::pair<Cell, std::uint16_t>> moves;
    for (const Cell cell : suspects) {
      if (area.contains(cell) && must_yield(corners, cell))
        moves.emplace_back(cell, inward_[corners(cell.x, cell.y)]);
    }
    std::erase_if(moves, [&](const auto& move) {
      const auto [cell, terrain] = move;
      return std::exchange(corners(cell.x, cell.y), terrain) == terrain;
    });
    std::vector<Cell> next;
    for (const auto& move : moves) {
      next.push_back(move.first);
      for_each_in(around(move.first), [&](int x, int y) {
        if (yields(corners(x, y), move.second)) next.push_back({x, y});
      });
    }
    return next;
  }

  bool must_yield(const Cells& corners, Cell cell) const {
    bool must = false;
    for_each_in(around(cell),
                [&](int x, int y) { must |= yields(corners(cell.x, cell.y), corners(x, y)); });
    return must;
  }

  bool yields(int own, int other) const { return yields_[own * count_ + other] != 0; }

  static Rect around(Cell cell) { return Rect{cell.x, cell.y, 1, 1}.padded(1); }

  /// By class value.
  std::vector<std::uint16_t> wanted_;
  int count_;
  /// By terrain: the next one on its way to the hub.
  std::vector<std::uint16_t> inward_;
  std::vector<std::uint8_t> yields_;
  /// By terrain: those that it yields to.
  std::vector<RoughSet> stronger_;
  int rounds_;
};

}  // namespace

Pass easing(const TerrainGraph& terrains, PassId classes, const std::vector<int>& wanted) {
  const Easing ease(terrains, wanted);
  return {{{classes, ease.rounds()}}, ease};
}

}  // namespace seedmap::wfc
