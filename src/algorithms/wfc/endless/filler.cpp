#include "algorithms/wfc/endless/filler.h"

namespace seedmap::wfc {
namespace {

using Flags = Grid<std::uint8_t>;

/// Spreads the flags by one cell in all eight directions. Rows run into each other, but only in
/// the outermost columns, whose flags then wrap round to the far side and open a few cells more.
void spread(Flags& flags) {
  const std::span<std::uint8_t> values = flags.values();
  for (const std::size_t stride : {1, flags.rect().width}) {
    const std::vector<std::uint8_t> before(values.begin(), values.end());
    for (std::size_t i = stride; i < values.size(); ++i) values[i] |= before[i - stride];
    for (std::size_t i = stride; i < values.size(); ++i) values[i - stride] |= before[i];
  }
}

/// A shape depends on the 3 x 3 cells around it, so most are the same as the one to their left.
Cells exact_shapes(const TerrainGraph& terrains, const Cells& layout, Rect rect) {
  Cells shapes(rect);
  std::vector<std::uint16_t> changes(rect.width + 1);
  for (int y = rect.y; y < rect.bottom(); ++y) {
    const std::uint16_t* above = &layout(rect.x - 1, y - 1);
    const std::uint16_t* level = &layout(rect.x - 1, y);
    const std::uint16_t* below = &layout(rect.x - 1, y + 1);
    for (int i = 0; i <= rect.width; ++i)
      changes[i] =
          (above[i] ^ above[i + 1]) | (level[i] ^ level[i + 1]) | (below[i] ^ below[i + 1]);
    ShapeId* row = &shapes(rect.x, y);
    for (int i = 0; i < rect.width; ++i) {
      const bool repeats = i > 0 && (changes[i - 1] | changes[i] | changes[i + 1]) == 0;
      row[i] = repeats ? row[i - 1] : terrains.exact_shape(layout, {rect.x + i, y});
    }
  }
  return shapes;
}

/// Most cells can simply take the shape that the layout asks for. Only those near a conflict are
/// searched, and the search widens if it fails.
bool solve_following(const Filler& filler, const Cells& layout, Cells& puzzle, Stream& stream) {
  const TerrainGraph& terrains = *filler.terrains;
  const Rect rect = puzzle.rect();
  Cells exact = exact_shapes(terrains, layout, rect);
  Flags conflicts(rect);
  const std::span<const ShapeId> given = puzzle.values();
  const std::span<ShapeId> shapes = exact.values();
  const std::span<std::uint8_t> flags = conflicts.values();
  for (std::size_t i = 0; i < given.size(); ++i) {
    const ShapeId wanted = shapes[i];
    shapes[i] = given[i] == open_cell ? wanted : given[i];
    flags[i] = (wanted == open_cell) | (shapes[i] != wanted);
  }
  const Preference nearest = [&](Cell cell, int shape) {
    return terrains.distance(terrains.wanted_at(layout, cell), shape);
  };

  for (int radius = terrains.depth(), reached = 0; reached < rect.width; radius *= 3) {
    for (; reached < std::min(radius, rect.width); ++reached) spread(conflicts);
    Cells attempt(rect);
    const std::span<ShapeId> tried = attempt.values();
    // A cell that is given is among the exact ones, so this opens only those that were open.
    for (std::size_t i = 0; i < given.size(); ++i) tried[i] = flags[i] ? given[i] : shapes[i];
    const bool any_open = std::ranges::count(tried, open_cell) > 0;
    if (any_open && !filler.rules->solve(attempt, stream, filler.limits, nearest)) continue;
    puzzle = std::move(attempt);
    return true;
  }
  return false;
}

}  // namespace

Cells opened(const Cells& present, Rect rect, const Cells* mask) {
  Cells puzzle(rect);
  puzzle.copy(present, rect);
  const Rect inner = rect.padded(-1);
  for (int y = inner.y; y < inner.bottom(); ++y) {
    ShapeId* row = &puzzle(inner.x, y);
    if (!mask) {
      for (int i = 0; i < inner.width; ++i) row[i] = row[i] == wild_cell ? wild_cell : open_cell;
      continue;
    }
    const std::uint16_t* inside = &(*mask)(inner.x, y);
    for (int i = 0; i < inner.width; ++i)
      row[i] = inside[i] && row[i] != wild_cell ? open_cell : row[i];
  }
  return puzzle;
}

bool Filler::fill(Rect patch, Seed seed, const Surroundings& around, Cells& out) const {
  Cells puzzle = opened(around.earlier, patch.padded(1), around.mask);
  Stream stream(block_seed(seed, phases.block_in(patch)));
  const auto solve_freely = [&](int sight) {
    return rules->solve(puzzle, stream, limits, nullptr, sight);
  };
  const bool hurries =
      foresight < full_foresight && std::ranges::all_of(limits, [&](const Limit& limit) {
        return limit.area.overlap(patch).empty();
      });
  const bool solved = around.layout
                          ? solve_following(*this, *around.layout, puzzle, stream)
                          : (hurries && solve_freely(foresight)) || solve_freely(full_foresight);
  out.copy(solved ? puzzle : around.earlier, patch);
  return solved;
}

}  // namespace seedmap::wfc
