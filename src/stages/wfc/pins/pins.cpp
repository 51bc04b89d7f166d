#include "stages/wfc/pins/pins.h"

#include "stages/wfc/pins/blame.h"

namespace seedmap::wfc {
namespace {

struct Pinned {
  TileId tile;
  const Stamp* stamp;
};

std::map<Cell, Pinned> pinned_cells(const std::vector<Stamp>& stamps) {
  constexpr std::size_t max_pinned_cells = 1 << 18;
  std::map<Cell, Pinned> cells;
  for (const Stamp& stamp : stamps) {
    const Cells& tiles = *stamp.tiles;
    for_each_in(tiles.rect(), [&](int x, int y) {
      if (tiles(x, y) != 0) cells[{x, y}] = {tiles(x, y), &stamp};
    });
    if (cells.size() > max_pinned_cells) {
      stamp.place.fail(fmt::format("the stamps cover more than {} cells", max_pinned_cells));
    }
  }
  return cells;
}

/// Patterns overlap, so a stamp can only ask for those that show its tiles.
Limits pattern_limits(const std::map<Cell, Pinned>& cells, const Model& model) {
  Limits limits;
  for (const auto& [cell, pinned] : cells) {
    const auto shows_tile = [tile = pinned.tile](const Shape& shape) {
      return shape.tiles[0] == tile;
    };
    limits.push_back({{cell.x, cell.y, 1, 1}, model.shapes_where(shows_tile), pinned.stamp->place});
  }
  return limits;
}

std::vector<bool> sockets_fitting(const Shape& shape, Side side, const Adjacency& rules) {
  std::vector<bool> fits(rules.socket_count);
  rules.for_each_pair(side, [&](int own, int other) {
    if (own == shape.sockets[side]) fits[other] = true;
  });
  return fits;
}

/// By tile. One that was flipped only in a stamp has the shape of its flipped terrains, if any.
std::map<int, const Shape*> shapes_of_tiles(const Adjacency& written, const Catalog& catalog) {
  std::map<int, const Shape*> shapes;
  for (const Shape& shape : written.shapes) {
    for (const int tile : shape.tiles) shapes.emplace(tile, &shape);
  }
  if (written.terrains.empty()) return shapes;
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const auto& [source, index] : tileset.copies) {
      const auto original = shapes.find(tileset.id(source.first));
      if (original == shapes.end()) continue;
      const WangId terrains = oriented_terrains(original->second->terrains, source.second);
      const auto found = std::ranges::find(written.shapes, terrains, &Shape::terrains);
      if (found != written.shapes.end()) shapes.emplace(tileset.id(index), &*found);
    }
  }
  return shapes;
}

Limits rim_limits(const std::map<Cell, Pinned>& cells, const Adjacency& written, const Model& model,
                  const Catalog& catalog) {
  if (cells.empty()) return {};
  std::map<int, const Shape*> shapes = shapes_of_tiles(written, catalog);
  Limits limits;
  for (const auto& [cell, pinned] : cells) {
    for (const Side side : all_sides) {
      const Cell next = neighbour_of(cell, side);
      const auto other = cells.find(next);
      const bool inside = other != cells.end() && other->second.stamp == pinned.stamp;
      if (inside || !shapes.contains(pinned.tile)) continue;
      const auto fits = [&, sockets = sockets_fitting(*shapes[pinned.tile], side, written)](
                            const Shape& shape) -> bool {
        return sockets[shape.sockets[opposite(side)]];
      };
      if (other == cells.end()) {
        limits.push_back({{next.x, next.y, 1, 1}, model.shapes_where(fits), pinned.stamp->place});
      } else if (shapes.contains(other->second.tile) && !fits(*shapes[other->second.tile])) {
        pinned.stamp->place.fail(
            fmt::format("its tile at cell {},{} does not fit that of {} at {},{}", cell.x, cell.y,
                        other->second.stamp->place.steps, next.x, next.y));
      }
    }
  }
  return limits;
}

Cells puzzle_around(Rect window, const Pins& pins, const Background& background) {
  Cells puzzle(window.padded(1));
  background.fill(puzzle.rect(), puzzle);
  for_each_in(puzzle.rect(), [&](int x, int y) {
    if (window.contains({x, y})) puzzle(x, y) = open_cell;
    if (pins.covered.contains({x, y})) puzzle(x, y) = wild_cell;
  });
  return puzzle;
}

}  // namespace

Pins pins_of(const std::vector<Stamp>& stamps, const Adjacency& written, const Model& model,
             const Catalog& catalog) {
  const std::map<Cell, Pinned> cells = pinned_cells(stamps);
  if (written.pattern_side > 1) return {{}, pattern_limits(cells, model)};
  Pins pins{{}, rim_limits(cells, written, model, catalog)};
  for (const auto& [cell, pinned] : cells) pins.covered[cell] = pinned.tile;
  return pins;
}

void join_stamps(const std::vector<Stamp>& stamps, const Pins& pins, const Rules& rules,
                 const Preference& preference, Background& background) {
  constexpr std::array paddings = {2, 4, 8, 8, 16, 16, 32, 32};
  for (const Stamp& stamp : stamps) {
    Stream stream(1);
    const Rect area = stamp.tiles->rect();
    Cells puzzle;
    const bool joined = std::ranges::any_of(paddings, [&](int padding) {
      puzzle = puzzle_around(area.padded(padding), pins, background);
      return rules.solve(puzzle, stream, pins.limits, preference);
    });
    if (!joined) {
      refuse_limit_at_fault(rules, puzzle, pins.limits);
      stamp.place.fail(fmt::format("no tiles within {} cells of {},{} join this to the background",
                                   paddings.back(), area.x, area.y));
    }
    background.patches.push_back(std::make_shared<Cells>(std::move(puzzle)));
  }
}

}  // namespace seedmap::wfc
