// The `connect` stage: makes the open cells of a layer one space.
//
// Each side of a chunk gets a door that both neighbours agree on, and everything open within the
// chunk is joined to its doors. So any whole chunks that touch are connected.
#include "algorithms/paths/joiner.h"
#include "stages/where.h"

namespace seedmap {
namespace {

struct Connector {
  Selection open;
  std::uint16_t dug_class;
  std::uint16_t filled_class;
  int pocket;
  int width;

  void operator()(const Job& job) const {
    const Rect chunk = job.area;
    const Cells& source = job.input(0);
    Grid<Ground> ground(chunk);
    for_each_in(chunk, [&](int x, int y) {
      ground(x, y) = open[source(x, y)] ? Ground::Open : Ground::Solid;
    });
    std::vector<Cell> doors(all_sides.size());
    for (const Side side : all_sides) doors[side] = door_on(side, job);
    fill_pockets(source, doors, ground);
    for (const auto [x, y] : doors)
      ground(x, y) = ground(x, y) == Ground::Solid ? Ground::Dug : Ground::Open;
    join_open_cells(ground, doors[0], width, job.seed);

    for_each_in(chunk, [&](int x, int y) {
      const bool is_open = ground(x, y) != Ground::Solid;
      job.out(x, y) = is_open == (open[source(x, y)] != 0) ? source(x, y)
                      : is_open                            ? dug_class
                                                           : filled_class;
    });
  }

  /// By preference where a cave crosses the side already.
  Cell door_on(Side side, const Job& job) const {
    const Rect chunk = job.area;
    const bool upright = side == Left || side == Right;
    const Cell start{side == Right ? chunk.right() : chunk.x,
                     side == Bottom ? chunk.bottom() : chunk.y};
    const auto before = [&](Cell cell) { return neighbour_of(cell, upright ? Left : Top); };
    const auto is_open = [&](Cell cell) { return open[job.input(0)(cell.x, cell.y)] != 0; };
    std::vector<Cell> middle;
    std::vector<Cell> crossings;
    for (int along = 0; along < chunk.width; ++along) {
      const Cell cell{start.x + (upright ? 0 : along), start.y + (upright ? along : 0)};
      if (along >= chunk.width / 4 && along < chunk.width - chunk.width / 4) middle.push_back(cell);
      if (is_open(cell) && is_open(before(cell))) crossings.push_back(cell);
    }
    const std::vector<Cell>& choices = crossings.empty() ? middle : crossings;
    const Draw draw = cell_value(label(job.seed, upright ? "door x" : "door y"), start.x, start.y);
    const Cell door = choices[scale_draw(draw, choices.size())];
    return chunk.contains(door) ? door : before(door);
  }

  /// The open cells that hang together with `start` within `area`, or the first `enough` of them.
  std::vector<Cell> part_at(Cell start, Rect area, std::size_t enough, const Cells& source,
                            Grid<bool>& seen) const {
    std::vector<Cell> part = {start};
    seen(start.x, start.y) = true;
    for (std::size_t i = 0; i < part.size() && part.size() < enough; ++i) {
      for (const Side side : all_sides) {
        const auto [x, y] = neighbour_of(part[i], side);
        if (area.contains({x, y}) && open[source(x, y)] && !std::exchange(seen(x, y), true))
          part.push_back({x, y});
      }
    }
    return part;
  }

  /// A larger cave that reaches into the chunk is cut back only by a sliver, which does not show.
  void fill_pockets(const Cells& source, const std::vector<Cell>& doors,
                    Grid<Ground>& ground) const {
    const Rect chunk = ground.rect();
    const auto least = static_cast<std::size_t>(pocket);
    Grid<bool> seen(chunk, false);
    for_each_in(chunk, [&](int x, int y) {
      if (!open[source(x, y)] || seen(x, y)) return;
      const std::vector<Cell> part = part_at({x, y}, chunk, SIZE_MAX, source, seen);
      if (part.size() >= least || std::ranges::find_first_of(part, doors) != part.end()) return;
      Grid<bool> nearby(Rect{x, y, 1, 1}.padded(pocket), false);
      if (part.size() > least / 5 &&
          part_at({x, y}, nearby.rect(), least, source, nearby).size() >= least)
        return;
      for (const Cell cell : part) ground(cell.x, cell.y) = Ground::Solid;
    });
  }
};

Layer build_connect(const Value& settings, StageBuilder& builder) {
  const Layer source = builder.class_layer(settings["from"]);
  const auto value_of = [&](const Value& place, const std::string& name) {
    return static_cast<std::uint16_t>(1 + place.index_in(source.classes, name, "class"));
  };
  const Names names = settings.has("open") ? settings["open"].names() : Names{source.classes[0]};
  const Value place = settings.has("open") ? settings["open"] : settings;
  Selection open(source.classes.size() + 1);
  for (const std::string& name : names) open[value_of(place, name)] = 1;
  const auto solid = std::find(open.begin() + 1, open.end(), 0);
  if (solid == open.end()) place.fail("every class is open, so there is nothing to dig through");

  const int pocket = settings["pocket"].integer();
  const Connector connector{open, value_of(place, names[0]),
                            static_cast<std::uint16_t>(solid - open.begin()), pocket,
                            settings["width"].integer()};
  builder.offer_to_halve(settings["pocket"], 20);
  builder.offer_to_halve(settings["width"], 2);
  const int side = builder.chunk_side();
  const Pass pass{
      {{source.pass, std::max(pocket, 1)}}, connector, PatchGrid{side, {0, 0, side, side}}};
  return {.type = LayerType::Classes,
          .pass = builder.add(pass),
          .classes = source.classes,
          .why_empty = source.why_empty.empty() ? "" : "the layer that it connects has none there",
          .outer_wall = source.outer_wall};
}

}  // namespace

StageKind connect_kind() {
  using namespace type;
  return {"connect",
          "Makes the open cells of a layer one space, within any whole chunks that touch.",
          {
              {"from", text("layer"), required, "A layer of classes."},
              {"open", names_type(), optional,
               "The classes that can be walked on; passages get the first. Otherwise the layer's "
               "first class."},
              {"pocket", integer(0, 64), "20",
               "Open parts with fewer cells are filled, with the first class that is not open."},
              {"width", integer(1, 8), "2", "The least width of a passage."},
          },
          build_connect};
}

}  // namespace seedmap
