#include "stages/grid/piece.h"

#include "algorithms/boxes/islands.h"
#include "stages/grid/footholds.h"

namespace seedmap::grid {
namespace {

using namespace plans;

const Names place_names = {"way", "aside", "entrance", "exit"};

/// The cells of one side, without its corners.
Rect rim_of(Rect box, Side side) {
  return std::array{Rect{1, 0, box.width - 2, 1}, Rect{box.width - 1, 1, 1, box.height - 2},
                    Rect{1, box.height - 1, box.width - 2, 1}, Rect{0, 1, 1, box.height - 2}}[side];
}

/// Finds the doors, which are all walkable cells of the rim, and walls them up.
Piece closed_piece(Template drawn, const Value& place) {
  Piece piece{std::move(drawn)};
  const Rect box = piece.cells.rect();
  std::ranges::replace(piece.cells.values(), std::uint16_t{Outside}, std::uint16_t{Wall});
  piece.opened = Cells(box);
  piece.opened.copy(piece.cells, box);
  const Grid<bool> open = walkable_cells(piece.cells);
  for (const Side side : all_sides) {
    for (const std::vector<Cell>& run : spaces_in(open, rim_of(box, side))) {
      const Rect door = square_around(run.front(), 0).joined(square_around(run.back(), 0));
      piece.doors[side].push_back(door);
      piece.cells.fill(door, Wall);
    }
  }
  for_each_in(box, [&](int x, int y) {
    if (!box.padded(-1).contains({x, y}) && is_walkable(piece.cells(x, y)))
      place.fail("the corner in {} must be wall{}", position_text({x, y}),
                 piece.furniture_remark());
  });
  for (const Object& object : piece.objects + piece.marks) {
    const auto [x, y] = object.cell;
    if (piece.cells(x, y) != piece.opened(x, y))
      place.fail("the {} in {} stands in a door, which may become wall", object.type,
                 position_text(object.cell));
  }
  return piece;
}

/// Seen from above, all cells must hang together, and each door must lead to them.
std::vector<Cell> walked_cells(const Piece& piece, const Value& place) {
  const Grid<bool> open = walkable_cells(piece.cells);
  const auto spaces = spaces_in(open, piece.cells.rect());
  if (spaces.empty()) return {};
  if (spaces.size() > 1) {
    place.fail("there is no way between {} and {}", position_text(spaces[0][0]),
               position_text(spaces[1][0]));
  }
  for (const Side side : all_sides) {
    for (const Rect door : piece.doors[side]) {
      bool leads_in = false;
      for_each_in(door, [&](int x, int y) {
        const Cell inner = neighbour_of({x, y}, opposite(side));
        leads_in |= open(inner.x, inner.y);
      });
      if (!leads_in)
        place.fail("the door in {} has only wall behind it", position_text({door.x, door.y}));
    }
  }
  return spaces[0];
}

void find_free_cells(Piece& piece, std::optional<Physics> physics, const Value& place) {
  if (!physics) {
    piece.free_cells.assign(1 + piece.doors[Bottom].size(), walked_cells(piece, place));
  } else if (piece.doors[Left].empty() && piece.doors[Right].empty()) {
    place.fail("in a side view, a room needs a door in its left or its right wall");
  } else {
    piece.free_cells = {footholds(piece, std::nullopt, *physics, place)};
    for (const Rect hole : piece.doors[Bottom])
      piece.free_cells.push_back(footholds(piece, hole, *physics, place));
  }
  for (std::vector<Cell>& cells : piece.free_cells)
    std::erase_if(cells, [&](Cell cell) { return !piece.is_free(cell); });
  if (piece.free_cells[0].empty())
    place.fail("this room has no free cell of floor{}", piece.furniture_remark());
  for (const Object& mark : piece.marks) {
    if (mark.type != "key" && std::ranges::count(piece.free_cells[0], mark.cell) == 0)
      place.fail("the player cannot stand at the {} in {}", mark.type, position_text(mark.cell));
  }
}

/// A short row would get wall at its end, and so lose a door or shift one.
void check_row_lengths(const Value& rows) {
  const std::vector<Value> lines = rows.items();
  std::vector<std::ptrdiff_t> lengths;
  lengths.reserve(lines.size());
  for (const Value& line : lines)
    lengths.push_back(std::ranges::count_if(line.text(), std::not_fn(continues_letter)));
  const std::ptrdiff_t usual = std::ranges::max(
      lengths, {}, [&](std::ptrdiff_t length) { return std::ranges::count(lengths, length); });
  for (std::size_t y = 0; y < lines.size(); ++y) {
    if (lengths[y] != usual)
      lines[y].fail("all rows need one length, but this has {} and others have {}",
                    counted(lengths[y], "character"), usual);
  }
}

std::string sides_text(Links links) {
  Names sides;
  for (const Side side : all_sides) {
    if (is_linked(links, side)) sides.emplace_back(side_names[side]);
  }
  return join(sides, ", ");
}

}  // namespace

std::string position_text(Cell cell) {
  return fmt::format("column {} of row {}", cell.x + 1, cell.y + 1);
}

bool Piece::has_doors(Links links) const {
  return std::ranges::none_of(
      all_sides, [&](Side side) { return is_linked(links, side) && doors[side].empty(); });
}

std::vector<Rect> shared_doors(const Piece& first, Side side, const Piece& second) {
  std::vector<Rect> shared;
  for (const Rect door : first.doors[side]) {
    const auto faces = [&](Rect other) {
      return other.size() == door.size() && (side % 2 == 0 ? other.x == door.x : other.y == door.y);
    };
    if (std::ranges::any_of(second.doors[opposite(side)], faces)) shared.push_back(door);
  }
  return shared;
}

Pieces::Pieces(const Value& settings, bool is_side_view, TemplateReader& templates,
               const Catalog& catalog) {
  std::optional<Physics> physics;
  if (is_side_view) {
    physics = {settings["jump"]["height"].integer(), settings["jump"]["length"].integer(),
               templates.offer("=", "platform"), templates.offer("H", "ladder")};
  }
  for (const auto& [kind, room] : settings["rooms"].entries()) {
    if (room.has("rows") == room.has("file")) room.fail(R"(give either "rows" or "file")");
    const Value place = Template::place_in(room);
    const Template drawn = templates.read(room);
    if (room.has("rows")) check_row_lengths(place);
    const Rect box = drawn.cells.rect();
    const int symmetry = read_symmetry(room["symmetry"]);
    if (std::min(box.width, box.height) < 3) place.fail("a room needs 3 cells a side");
    if (!pieces_.empty() && box.size() != size()) {
      place.fail("all rooms need one size, but this has {} x {} cells and \"{}\" has {} x {}",
                 box.width, box.height, pieces_[0].kind, size().width, size().height);
    }
    if (is_side_view && symmetry > 2) room["symmetry"].fail("a side view can only be mirrored");
    if (symmetry == orientation_count && box.width != box.height)
      room["symmetry"].fail("only a square room can be turned");

    // The room as drawn comes first, so a fault is named by its own cells.
    for (Orientation orientation = 0; orientation < orientation_count; ++orientation) {
      if (!within_symmetry(orientation, symmetry)) continue;
      Piece piece = closed_piece(drawn.laid_down(box, orientation, catalog), place);
      find_free_cells(piece, physics, place);
      piece.kind = kind;
      piece.weight = room["weight"].weight() * (orientation_count / symmetry);
      if (room.has("place"))
        piece.place = static_cast<Place>(find_name(place_names, room["place"].text()).value());
      if (piece.place && piece.weight > 0) has_own_[static_cast<int>(*piece.place)] = true;
      pieces_.push_back(std::move(piece));
    }
  }
}

bool Pieces::suits(const Piece& piece, Place place) const {
  if (piece.weight == 0) return false;
  if (place != Place::Entrance && place != Place::Exit) return !piece.place || piece.place == place;
  return has_own_[static_cast<int>(place)] ? piece.place == place : suits(piece, Place::Way);
}

void Pieces::check(const Route& route, const Value& rooms) const {
  for (int number = 0; number < place_count; ++number) {
    const auto place = static_cast<Place>(number);
    for (const Links links : route.demands(place)) {
      const auto serves = [&](const Piece& piece) {
        return suits(piece, place) && piece.has_doors(links);
      };
      if (std::ranges::any_of(pieces_, serves)) continue;
      rooms.fail("the place \"{}\" needs a room with a weight, and with doors on the sides: {}",
                 place_names[number], sides_text(links));
    }
  }
  for (const Piece& first : pieces_) {
    for (const Piece& second : pieces_) {
      for (const Side side : {Right, Bottom}) {
        if (first.doors[side].empty() || second.doors[opposite(side)].empty() ||
            first.weight == 0 || second.weight == 0 || !shared_doors(first, side, second).empty())
          continue;
        rooms[first.kind].fail(
            "no door on its {} has the same cells as one on the {} of \"{}\", in some way that "
            "their \"symmetry\" lays them",
            side_names[side], side_names[opposite(side)], second.kind);
      }
    }
  }
}

const Piece& Pieces::pick(const Slot& slot, const Names& shunned, Draw draw) const {
  Weights weights;
  for (const Piece& piece : pieces_) {
    const bool fits = suits(piece, slot.place) && piece.has_doors(slot.links);
    weights.add(fits && std::ranges::count(shunned, piece.kind) == 0 ? piece.weight : 0);
  }
  return weights.total() == 0 ? pick(slot, {}, draw) : pieces_[weights.pick(draw)];
}

}  // namespace seedmap::grid
