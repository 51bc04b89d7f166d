#include "stages/stamps.h"

#include "stages/drawn_layer.h"

namespace seedmap {
namespace {

constexpr int max_pins = 4096;
constexpr int max_stamps = 256;

/// A layer has one offset, so a stamp with another can only move by whole cells.
Cell cells_moved(Pixel by, CellLayout cell, const Value& entry, StageBuilder& builder) {
  const auto area = static_cast<int>(cell.size.area());
  // A picture has no size of a cell, and no offset to keep.
  if (by == Pixel{} || area == 0) return {};
  const int across = by.x * cell.size.height;
  const int down = by.y * cell.size.width;
  const Cell steps = cell.isometric ? Cell{down + across, down - across} : Cell{across, down};
  if (steps.x % area != 0 || steps.y % area != 0) {
    builder.warn(entry.path(),
                 fmt::format("this lies {},{} pixels off the stage's other tiles, and moves to the "
                             "nearest cell; a \"stamp\" stage of its own keeps its offset",
                             by.x, by.y));
  }
  return {floor_div(steps.x + area / 2, area), floor_div(steps.y + area / 2, area)};
}

Stamp read_stamp(const Value& entry, const Value& stage, std::optional<LayerStyle>& style,
                 StageBuilder& builder) {
  const DrawnLayer& layer = chosen_layer(entry, stage, builder);
  const Cells& drawn = layer.tiles;
  const auto [width, height] = drawn.rect().size();
  if (std::max(width, height) > max_stamp_side) {
    entry["file"].fail("this map is {} x {} cells, past a stamp's limit of {} a side", width,
                       height, max_stamp_side);
  }
  const LayerStyle own = honoured_style(layer, entry, stage, builder);
  if (!style) style = own;
  if (own.tint != style->tint)
    builder.warn(entry.path(),
                 "this has another tint or opacity than the stage's other tiles, and takes theirs; "
                 "a \"stamp\" stage of its own keeps it");
  const Cell moved = cells_moved({own.offset.x - style->offset.x, own.offset.y - style->offset.y},
                                 layer.look.cell, entry, builder);
  const Cell at = entry["at"].cell();
  auto tiles = std::make_shared<Cells>(Rect{at.x + moved.x, at.y + moved.y, width, height});
  std::ranges::copy(drawn.values(), tiles->values().begin());
  return {tiles, entry.path()};
}

Stamp read_pin(const Value& entry, const Catalog& catalog) {
  const TileId tile = catalog.find_tile_or_terrain(entry["tile"].text(), entry["tile"].path());
  if (tile == 0) entry["tile"].fail("a pin needs a tile; \"where\" leaves cells empty");
  const Cell at = entry["at"].cell();
  return {std::make_shared<Cells>(Rect{at.x, at.y, 1, 1}, tile), entry.path()};
}

}  // namespace

Fields stamp_fields() {
  using namespace type;
  const Type cell = pair(-world_limit, world_limit);
  const Type pin = record({
      {"at", cell, required, "The cell."},
      {"tile", text("tile or terrain"), required, "What lies there."},
  });
  const Type stamp = record({
      {"file", text("path"), required, "A Tiled map, or a PNG with one pixel a cell."},
      {"layer", text("name"), optional,
       "The map's layer, by its name or as `Group/Name`. Otherwise its first of tiles."},
      {"at", cell, "[0, 0]", "Where its top left cell goes. Its empty cells change nothing."},
  });
  return {{"pins", list(pin, 0, max_pins), "[]", "Single tiles in fixed places."},
          {"stamps", list(stamp, 0, max_stamps), "[]", "Drawn maps in fixed places."},
          drawings_field()};
}

std::vector<DrawingRequest> stamp_drawings(const Value& settings) {
  std::vector<DrawingRequest> requests;
  for (const Value& stamp : settings["stamps"].items()) requests.push_back({stamp["file"]});
  return requests;
}

std::vector<Stamp> read_stamps(const Value& settings, std::optional<LayerStyle>& style,
                               StageBuilder& builder) {
  if (!style && !settings["pins"].items().empty()) style = LayerStyle{};
  std::vector<Stamp> stamps;
  for (const Value& entry : settings["stamps"].items())
    stamps.push_back(read_stamp(entry, settings, style, builder));
  for (const Value& entry : settings["pins"].items())
    stamps.push_back(read_pin(entry, builder.catalog()));
  return stamps;
}

void lay_tiles(const Cells& tiles, Cell offset, const Job& job) {
  const Rect own = tiles.rect();
  const Rect box{own.x + offset.x, own.y + offset.y, own.width, own.height};
  for_each_in(job.lattice.nodes_over(box).overlap(job.area), [&](int x, int y) {
    const Cell cell = job.lattice.cell_of({x, y});
    const TileId tile = box.contains(cell) ? tiles(cell.x - offset.x, cell.y - offset.y) : 0;
    if (tile != 0) job.out(x, y) = tile;
  });
}

PassId add_stamps(std::optional<PassId> ground, std::vector<Stamp> stamps, StageBuilder& builder) {
  if (ground && stamps.empty()) return *ground;
  const auto lay_stamps = [stamps = std::move(stamps)](const Job& job) {
    job.inputs.empty() ? job.out.fill(job.area, 0) : job.out.copy(job.input(0), job.area);
    for (const Stamp& stamp : stamps) {
      lay_tiles(*stamp.tiles, {}, job);
    }
  };
  return builder.add({.reads = ground ? std::vector<Read>{{*ground}} : std::vector<Read>{},
                      .compute = lay_stamps,
                      .coarse = Coarse::Scaled,
                      .has_landmarks = true});
}

}  // namespace seedmap
