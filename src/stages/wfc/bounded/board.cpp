#include "stages/wfc/bounded/board.h"

#include "stages/wfc/pins/blame.h"

namespace seedmap::wfc {
namespace {

constexpr int widest_padding = 48;

/// Keeps a stretch on the board. Along an axis that wraps it may run over the end, but must leave
/// one cell for its border.
std::pair<int, int> fitted_stretch(int start, int length, int side, bool wraps) {
  if (!wraps) return {std::max(start, 0), std::min(start + length, side) - std::max(start, 0)};
  const int kept = std::min(length, side - 1);
  return {floor_mod(start + (length - kept) / 2, side), kept};
}

}  // namespace

Board::Board(const BoundedMap& map, const Cells* mask, const Cells* layout, Stream& stream)
    : map_(map),
      layout_(layout),
      stream_(stream),
      shapes_(map.constraints.bounds(), open_cell),
      fixed_(shapes_.rect(), false) {
  for_each_in(mask ? shapes_.rect() : Rect{}, [&](int x, int y) {
    fixed_(x, y) = (*mask)(x, y) == 0;
    if (fixed_(x, y)) shapes_(x, y) = map.background ? map.background->at(x, y) : wild_cell;
  });
  for (const auto& [cell, tile] : map.pins.covered) {
    fixed_(cell.x, cell.y) = true;
    shapes_(cell.x, cell.y) = wild_cell;
  }
  const Constraints& shape = map.constraints;
  const Rect laps =
      Rect::between(-shape.wraps_x, -shape.wraps_y, 1 + shape.wraps_x, 1 + shape.wraps_y);
  for (const Limit& limit : map.limits) {
    for_each_in(laps, [&](int x, int y) {
      Rect& area = limits_.emplace_back(limit).area;
      area.x += x * shape.size.width;
      area.y += y * shape.size.height;
    });
  }
  limits_.emplace_back();
}

std::optional<Cell> Board::wrapped(Cell cell) const {
  const Constraints& shape = map_.constraints;
  if (shape.wraps_x) cell.x = floor_mod(cell.x, shape.size.width);
  if (shape.wraps_y) cell.y = floor_mod(cell.y, shape.size.height);
  return shapes_.rect().contains(cell) ? std::optional(cell) : std::nullopt;
}

TileId Board::tile_at(Cell cell) const {
  const ShapeId shape = shapes_(cell.x, cell.y);
  if (!fixed_(cell.x, cell.y))
    return static_cast<TileId>(map_.rules->model.shapes()[shape].tiles[0]);
  const auto pinned = map_.pins.covered.find(cell);
  return pinned == map_.pins.covered.end() ? 0 : pinned->second;
}

Rect Board::fitted(Rect window) const {
  const Constraints& shape = map_.constraints;
  const auto [x, width] = fitted_stretch(window.x, window.width, shape.size.width, shape.wraps_x);
  const auto [y, height] =
      fitted_stretch(window.y, window.height, shape.size.height, shape.wraps_y);
  return {x, y, width, height};
}

Cells Board::puzzle_for(Rect window) const {
  Cells puzzle(window.padded(1), wild_cell);
  for_each_in(puzzle.rect(), [&](int x, int y) {
    const std::optional<Cell> cell = wrapped({x, y});
    if (!cell) return;
    if (window.contains({x, y}) && !fixed_(cell->x, cell->y)) {
      puzzle(x, y) = open_cell;
    } else if (shapes_(cell->x, cell->y) != open_cell) {
      puzzle(x, y) = shapes_(cell->x, cell->y);
    }
  });
  return puzzle;
}

std::optional<Board::Draft> Board::draft(Rect window, const Limit& limit, const Preference& wish) {
  const Rect inner = fitted(window);
  limits_.back() = limit;
  // The limit moves with the window, if that went round an edge.
  Rect& area = limits_.back().area;
  if (map_.constraints.wraps_x && area.right() <= inner.x) area.x += shapes_.rect().width;
  if (map_.constraints.wraps_y && area.bottom() <= inner.y) area.y += shapes_.rect().height;

  const Preference near_layout = [&](Cell cell, int shape) {
    const int distance =
        map_.terrains->distance(map_.terrains->wanted_at(*layout_, *wrapped(cell)), shape);
    return distance + (wish ? wish(cell, shape) * 8 * TerrainGraph::no_path : 0);
  };
  Cells puzzle = puzzle_for(inner);
  if (!map_.rules->solve(puzzle, stream_, limits_, layout_ ? near_layout : wish))
    return std::nullopt;
  return puzzle;
}

void Board::exchange(Draft& draft) {
  for_each_in(draft.rect().padded(-1), [&](int x, int y) {
    const Cell cell = *wrapped({x, y});
    std::swap(draft(x, y), shapes_(cell.x, cell.y));
  });
}

void Board::lay_background() {
  const Rect bounds = shapes_.rect();
  const auto set_free_cells = [&](Rect area, auto shape_at) {
    for_each_in(area.overlap(bounds), [&](int x, int y) {
      if (!fixed_(x, y)) shapes_(x, y) = shape_at(x, y);
    });
  };
  const Background& background = map_.background.value();
  const auto clear_around = [&](Rect area) {
    set_free_cells(area.padded(2 * map_.margin), [](int, int) { return open_cell; });
  };
  set_free_cells(bounds, [&](int x, int y) { return background.at(x, y); });
  for (const Limit& limit : map_.limits) {
    const auto obeys = [&](ShapeId shape) { return contains(limit.allowed, shape); };
    if (!std::ranges::all_of(background.shapes, obeys)) clear_around(limit.area);
  }
  if (map_.constraints.wraps_x && bounds.width % background.period.width != 0) {
    clear_around({bounds.width, 0, 0, bounds.height});
  }
  if (map_.constraints.wraps_y && bounds.height % background.period.height != 0) {
    clear_around({0, 0, bounds.width, 0});
  }
}

/// Cells ahead of the block are solved too, so that it leaves them a way on, and then forgotten.
bool Board::fill_block(Rect block, const Limit& limit) {
  bool is_valid = true;
  for_each_in(block, [&](int x, int y) { is_valid &= shapes_(x, y) != open_cell; });
  // A block that is valid already gets a few tries and no more room.
  for (int tries = 0, padding = map_.margin; is_valid ? tries < 4 : padding <= 2 * widest_padding;
       ++tries) {
    std::optional<Draft> solved = draft(block.padded(std::min(padding, widest_padding)), limit);
    if (!is_valid) padding += (padding + 1) / 2;
    if (!solved) continue;
    for_each_in(solved->rect().padded(-1), [&](int x, int y) {
      const Cell cell = *wrapped({x, y});
      ShapeId& shape = shapes_(cell.x, cell.y);
      if (shape != open_cell || block.contains(cell)) shape = (*solved)(x, y);
    });
    return true;
  }
  return is_valid;
}

std::optional<Rect> Board::fill(const Limit& limit) {
  const Constraints& shape = map_.constraints;
  const Rect bounds = shape.bounds();
  const int width = std::min(map_.block, shape.wraps_x ? bounds.width / 2 : bounds.width);
  const int height = std::min(map_.block, shape.wraps_y ? bounds.height / 2 : bounds.height);
  // From the ground up, since what stands on it is what the upper rows must continue.
  for (int y = bounds.height - height; y > -height; y -= height) {
    for (int x = 0; x < bounds.width; x += width) {
      const Rect block = bounds.overlap({x, y, width, height});
      if (!fill_block(block, limit)) return block;
    }
  }
  return std::nullopt;
}

void Board::refuse_block(Rect block) const {
  // Without the cells solved so far, a limit at fault is so for every seed.
  Cells puzzle = puzzle_for(shapes_.rect().overlap(block.padded(widest_padding)));
  for_each_in(puzzle.rect(), [&](int x, int y) {
    if (!puzzle.rect().padded(-1).contains({x, y})) puzzle(x, y) = wild_cell;
  });
  refuse_limit_at_fault(*map_.rules, puzzle, map_.limits);
  map_.constraints.shape_rule.fail(
      fmt::format("no way was found to fill the {} x {} map from cell {},{} on; try another size",
                  shapes_.rect().width, shapes_.rect().height, block.x, block.y));
}

}  // namespace seedmap::wfc
