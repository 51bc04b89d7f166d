#include "stages/wfc/layout/easing.h"

#include "core/strips.h"
#include "core/vectors.h"

namespace seedmap::wfc {
namespace {

/// Terrains by their numbers modulo 16, so it may seem to hold more than it does.
using RoughSet = std::uint16_t;

RoughSet rough_set_of(int terrain) { return static_cast<RoughSet>(1 << terrain % 16); }

/// A terrain as a rough set, and above that the rough set of those that it yields to.
using Standing = std::uint32_t;

class Easing {
 public:
  Easing(const TerrainGraph& terrains, const std::vector<int>& wanted)
      : wanted_(wanted.begin(), wanted.end()),
        count_(std::ranges::max(terrains.in_use()) + 1),
        inward_(count_),
        yields_(count_ * count_),
        standings_(count_),
        // A change moves on by one cell a round, and the next strip can start a round later.
        rounds_(2 * terrains.depth() - 1) {
    const int hub = terrains.hub();
    for (const int own : terrains.in_use()) {
      standings_[own] = rough_set_of(own);
      inward_[own] = static_cast<std::uint16_t>(terrains.step_toward(own, hub));
      // Of two terrains that cannot meet, the one farther from the hub yields, or else both do.
      for (const int other : terrains.in_use()) {
        if (own == other || terrains.may_touch(own, other)) continue;
        if (terrains.hops(hub, other) > terrains.hops(hub, own)) continue;
        yields_[own * count_ + other] = 1;
        standings_[own] |= Standing{rough_set_of(other)} << 16;
      }
    }
  }

  int rounds() const { return rounds_; }

  void operator()(const Job& job) const {
    const Rect rect = job.area.padded(rounds_);
    Cells corners(rect);
    Grid<Standing> standings(rect);
    for (int y = rect.y; y < rect.bottom(); ++y) {
      const std::uint16_t* classes = &job.input(0)(rect.x, y);
      std::uint16_t* terrain = &corners(rect.x, y);
      Standing* standing = &standings(rect.x, y);
      for (int i = 0; i < rect.width; ++i)
        standing[i] = standings_[terrain[i] = wanted_[classes[i]]];
    }
    std::vector<Cell> suspects = vectorised([&] { return first_suspects(standings); });
    for (int round = 0; round < rounds_; ++round) {
      // Each round settles one ring of the padding less.
      suspects = play_round(corners, suspects, corners.rect().padded(-1 - round));
    }
    job.out.copy(corners, job.area);
  }

 private:
  /// Every cell that has to yield, and few others.
  static std::vector<Cell> first_suspects(const Grid<Standing>& standings) {
    const Rect inner = standings.rect().padded(-1);
    const int pitch = standings.rect().width;
    std::vector<Cell> suspects;
    for (int y = inner.y; y < inner.bottom(); ++y) {
      const auto meets_stronger = [pitch, own = &standings(inner.x, y)](int i) {
        const auto in_row = [i](const Standing* row) { return row[i - 1] | row[i] | row[i + 1]; };
        return ((in_row(own - pitch) | in_row(own) | in_row(own + pitch)) & own[i] >> 16) != 0;
      };
      for_each_passing(inner.width, meets_stronger, [&](int i) {
        suspects.push_back({inner.x + i, y});
      });
    }
    return suspects;
  }

  /// Moves all the suspects in `area` that have to yield at once, and returns those for the next
  /// round.
  std::vector<Cell> play_round(Cells& corners, const std::vector<Cell>& suspects, Rect area) const {
    const int pitch = corners.rect().width;
    // No processor can predict these tests, so the lists grow without branches.
    std::vector<std::pair<Cell, std::uint16_t>> moves(suspects.size());
    std::size_t move_count = 0;
    for (const Cell cell : suspects) {
      if (!area.contains(cell)) continue;
      const std::uint16_t* own = &corners(cell.x, cell.y);
      int must_yield = 0;
      for (const Cell side : around) must_yield |= yields(*own, own[side.y * pitch + side.x]);
      moves[move_count] = {cell, inward_[*own]};
      move_count += must_yield;
    }
    // A cell may be a suspect several times.
    std::size_t made = 0;
    for (std::size_t i = 0; i < move_count; ++i) {
      const auto [cell, terrain] = moves[i];
      moves[made] = {cell, terrain};
      made += std::exchange(corners(cell.x, cell.y), terrain) != terrain;
    }
    std::vector<Cell> next(made * (1 + around.size()));
    std::size_t count = 0;
    for (const auto& [cell, terrain] : std::span(moves).first(made)) {
      const std::uint16_t* own = &corners(cell.x, cell.y);
      int must_yield = 0;
      for (const Cell side : around) {
        const int other = own[side.y * pitch + side.x];
        must_yield |= yields(terrain, other);
        next[count] = {cell.x + side.x, cell.y + side.y};
        count += yields(other, terrain);
      }
      next[count] = cell;
      count += must_yield;
    }
    next.resize(count);
    return next;
  }

  int yields(int own, int other) const { return yields_[own * count_ + other]; }

  static constexpr std::array<Cell, 8> around = {
      {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

  /// By class value.
  std::vector<std::uint16_t> wanted_;
  int count_;
  /// By terrain: the next one on its way to the hub.
  std::vector<std::uint16_t> inward_;
  std::vector<std::uint8_t> yields_;
  std::vector<Standing> standings_;
  int rounds_;
};

}  // namespace

Pass easing(const TerrainGraph& terrains, PassId classes, const std::vector<int>& wanted) {
  const Easing ease(terrains, wanted);
  return {{{classes, ease.rounds()}}, ease};
}

}  // namespace seedmap::wfc
