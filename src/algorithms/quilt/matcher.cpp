#include "algorithms/quilt/matcher.h"

#include <climits>
#include <numeric>

namespace seedmap::quilt {

namespace {

/// A line of a core's rim, and the edge that the canvas has beyond it.
struct RimLine {
  Cell cell;
  Side side;
  EdgeId edge;
};

}  // namespace

Matcher::Matcher(const Fabric& fabric) : fabric_(fabric), firsts_(fabric.edges.size() + 1) {
  for (const MotifId plain : plain_motifs(fabric))
    erasers_.emplace_back(Rect{0, 0, eraser_side, eraser_side}, plain);
  const auto for_each_line = [&](auto visit) {
    for (std::int16_t index = 0; const Cells& sheet : fabric.sheets) {
      for_each_in(sheet.rect(), [&](int x, int y) {
        const MotifId motif = sheet(x, y);
        const Place place{index, static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
        if (motif == 0) return;
        visit(fabric.edge(motif, Right), place);
        visit(fabric.edge(motif, Bottom), place);
      });
      ++index;
    }
  };
  for_each_line([&](EdgeId edge, Place) { ++firsts_[edge]; });
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  places_.resize(firsts_.back());
  for_each_line([&](EdgeId edge, Place place) { places_[--firsts_[edge]] = place; });
}

Patch Matcher::eraser(const Cells& canvas, Rect core, Stream& stream) const {
  const Cells* sheet = &erasers_.front();
  std::uint32_t lines = 0;
  for_each_on_rim(core, [&](Cell cell, Side side) {
    const Cell next = neighbour_of(cell, side);
    const EdgeId edge = fabric_.edge(canvas(next.x, next.y), opposite(side));
    for (const Cells& each : erasers_) {
      if (fabric_.edge(each(0, 0), side) == edge && stream.below(++lines) == 0) sheet = &each;
    }
  });
  return {sheet,
          {(eraser_side - core.width) / 2 - core.x, (eraser_side - core.height) / 2 - core.y}};
}

Patch Matcher::with_edge(EdgeId edge, Cell cell, Side side, Stream& stream) const {
  const std::span<const Place> places = places_of(edge);
  if (places.empty()) return {&erasers_.front(), {INT16_MAX - cell.x, 0}};
  const Place place = places[stream.below(static_cast<std::uint32_t>(places.size()))];
  const Cell at = side == Right || side == Bottom ? cell : neighbour_of(cell, side);
  return {&fabric_.sheets[place.sheet], {place.x - at.x, place.y - at.y}};
}

std::optional<Patch> Matcher::find(const Cells& canvas, Rect core, int tries,
                                   Stream& stream) const {
  std::vector<RimLine> rim;
  rim.reserve(2 * static_cast<std::size_t>(core.width + core.height));
  for_each_on_rim(core, [&](Cell cell, Side side) {
    const Cell next = neighbour_of(cell, side);
    rim.push_back({cell, side, fabric_.edge(canvas(next.x, next.y), opposite(side))});
  });
  // A rare edge, such as a shore, would hardly be met by chance.
  const auto pick_line = [&] {
    const RimLine* rarest = nullptr;
    for (int pick = 0; pick < 3; ++pick) {
      const RimLine& line = rim[stream.below(static_cast<std::uint32_t>(rim.size()))];
      const std::size_t count = places_of(line.edge).size();
      if (count > 0 && (!rarest || count < places_of(rarest->edge).size())) rarest = &line;
    }
    return rarest;
  };
  const auto changes_nothing = [&](Patch patch) {
    for (int y = core.y; y < core.bottom(); ++y) {
      const MotifId* row = &canvas(core.x, y);
      if (!std::equal(row, row + core.width,
                      &(*patch.sheet)(core.x + patch.shift.x, y + patch.shift.y)))
        return false;
    }
    return true;
  };

  std::optional<Patch> best;
  int least = INT_MAX;
  for (int attempt = 0; attempt < tries && least > 0; ++attempt) {
    const RimLine* line = pick_line();
    if (!line) continue;
    const Patch patch = with_edge(line->edge, line->cell, line->side, stream);
    if (patch.covered().overlap(core) != core) continue;
    int misses = 0;
    for (auto next = rim.begin(); next != rim.end() && misses < least; ++next)
      misses += fabric_.edge(patch.at(next->cell), next->side) != next->edge;
    if (misses >= least || changes_nothing(patch)) continue;
    least = misses;
    best = patch;
  }
  return best;
}

}  // namespace seedmap::quilt
