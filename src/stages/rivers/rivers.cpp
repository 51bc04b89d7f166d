// The `rivers` stage: the sea, lakes, and rivers that run down to them.
#include "algorithms/paths/brush.h"
#include "stages/rivers/network.h"

namespace seedmap {
namespace rivers {
namespace {

enum Water : std::uint16_t { Dry, Sea, Lake, River };

/// The pool in which a river ends, if neither the sea nor a lake is there to take it.
constexpr int least_pool = 5;

/// Up to here, a square of the network needs only the squares next to it.
constexpr int quick_reach = 47;

struct Waters {
  Network network;
  Lattice lattice;
  int sea;
  /// Water that stands this deep is a lake.
  int lake;
  /// In nodes: the way after which a stream shows, and after which it is as wide as it gets.
  int source;
  int reach;
  int narrowest;
  int widest;

  void operator()(const Job& job) const {
    job.out.fill(job.area, Dry);
    // From further off they would cover the land, and cost as much as from near.
    if (job.lattice.step <= 6 * lattice.step) {
      // A curve strays at most two nodes from its own, and reads two more.
      const Rect near =
          lattice.nodes_over(job.lattice.cells_of(job.area).padded(widest + least_pool)).padded(2);
      const Grid<Node> nodes = network.nodes(near.padded(2), job.survey);
      for_each_in(near, [&](int x, int y) { draw_river({x, y}, nodes, job); });
      for_each_in(near, [&](int x, int y) { draw_lake({x, y}, nodes, job); });
    }
    for (int y = job.area.y; y < job.area.bottom(); ++y) {
      const std::uint16_t* heights = &job.input(0)(job.area.x, y);
      std::uint16_t* out = &job.out(job.area.x, y);
      for (int i = 0; i < job.area.width; ++i)
        out[i] = heights[i] < sea ? std::uint16_t{Sea} : out[i];
    }
  }

  bool is_river(const Node& node) const {
    return node.flow.catchment >= reach && node.flow.length >= source;
  }

  int width_at(const Node& node) const {
    return narrowest + (widest - narrowest) * (node.flow.length - source) / (reach - source);
  }

  static Cell below(Cell node, const Grid<Node>& nodes) {
    const int way = nodes(node.x, node.y).flow.way;
    return way == drainage::no_way
               ? node
               : Cell{node.x + drainage::ways[way].x, node.y + drainage::ways[way].y};
  }

  /// Where the river passes a node, from `base`. Its end lies on the very cell that was sampled.
  /// It swings to one side for two nodes and then to the other, so that no stretch is straight.
  Cell course_at(Cell node, Cell base, const Grid<Node>& nodes, Seed seed) const {
    const Cell cell = lattice.cell_of({node.x - base.x, node.y - base.y});
    const int way = nodes(node.x, node.y).flow.way;
    if (way == drainage::no_way) return cell;
    const Cell ahead = drainage::ways[way];
    // Each line of nodes has its own phase, or neighbouring rivers would swing together.
    const Draw phase = cell_value(label(seed, "phase"), node.x * ahead.y - node.y * ahead.x, way);
    const bool is_left = ((phase + static_cast<Draw>(ahead.x != 0 ? node.x : node.y)) & 2) != 0;
    Stream stream(cell_value(seed, node.x, node.y));
    const int most = lattice.step * (ahead.x != 0 && ahead.y != 0 ? 3 : 4) / 10;
    const int swing = static_cast<int>(stream.between((most + 2) / 3, most)) * (is_left ? 1 : -1);
    return {cell.x + ahead.y * swing, cell.y - ahead.x * swing};
  }

  int rivers_into(Cell node, const Grid<Node>& nodes) const {
    return static_cast<int>(
        std::count_if(drainage::ways.begin(), drainage::ways.end(), [&](Cell way) {
          const Cell above{node.x + way.x, node.y + way.y};
          return is_river(nodes(above.x, above.y)) && below(above, nodes) == node;
        }));
  }

  /// A stream that springs one step from other water would be only a knob on its bank.
  bool is_stub(Cell node, const Grid<Node>& nodes) const {
    const Cell next = below(node, nodes);
    return rivers_into(node, nodes) == 0 &&
           (rivers_into(next, nodes) > 1 || nodes(next.x, next.y).height < sea);
  }

  /// From halfway to the next node, round that, to halfway to the one after.
  void draw_river(Cell node, const Grid<Node>& nodes, const Job& job) const {
    const Node& here = nodes(node.x, node.y);
    if (!is_river(here) || here.flow.way == drainage::no_way || is_stub(node, nodes)) return;
    const Cell next = below(node, nodes);
    const Cell after = below(next, nodes);
    const auto place = [&](Cell each) { return course_at(each, node, nodes, job.seed); };
    const auto sum = [](Cell a, Cell b) { return Cell{a.x + b.x, a.y + b.y}; };
    const int width = width_at(here);
    // From afar, streams that are drawn a node wide would bury the land.
    if (job.lattice.step > std::max(faithful_step, 5 * width)) return;
    Brush(job.out, job.area, job.lattice, River)
        .curve(lattice.cell_of(node), sum(place(node), place(next)), sum(place(next), place(next)),
               sum(place(next), place(after)), width);
  }

  bool needs_pool(Cell node, const Grid<Node>& nodes, const Job& job) const {
    const Node& here = nodes(node.x, node.y);
    if (here.flow.way != drainage::no_way || !is_river(here)) return false;
    if (here.height >= sea) return true;
    // A height that reads its neighbours was only estimated at the node.
    const Cell cell = lattice.cell_of(node);
    return job.lattice.step == 1 && job.area.padded(pool_reach()).contains(cell) &&
           job.input(0)(cell.x, cell.y) >= sea;
  }

  int pool_reach() const { return std::max(least_pool, widest + 2) / 2; }

  /// In the square right of the node and below it.
  void draw_lake(Cell node, const Grid<Node>& nodes, const Job& job) const {
    const Cell corner = lattice.cell_of(node);
    if (needs_pool(node, nodes, job))
      Brush(job.out, job.area, job.lattice, Lake)
          .dot(corner, std::max(least_pool, width_at(nodes(node.x, node.y)) + 2));
    const std::array<Node, 4> corners = {nodes(node.x, node.y), nodes(node.x + 1, node.y),
                                         nodes(node.x, node.y + 1), nodes(node.x + 1, node.y + 1)};
    if (std::ranges::none_of(corners, [&](const Node& each) { return 2 * each.depth > lake; }))
      return;
    const int side = lattice.step;
    const Rect square{corner.x, corner.y, side, side};
    for_each_in(job.lattice.nodes_over(square).overlap(job.area), [&](int x, int y) {
      const Cell cell = job.lattice.cell_of({x, y});
      if (!square.contains(cell)) return;
      const auto blend = [&, across = cell.x - corner.x,
                          down = cell.y - corner.y](std::uint16_t Node::*value) {
        const int upper = corners[0].*value * (side - across) + corners[1].*value * across;
        const int lower = corners[2].*value * (side - across) + corners[3].*value * across;
        return (upper * (side - down) + lower * down) / (side * side);
      };
      // The cell's own height roughens the shore, but makes no puddles on dry slopes.
      const int depth = blend(&Node::depth);
      if (depth + std::min(blend(&Node::height) - job.input(0)(x, y), depth) > lake)
        job.out(x, y) = Lake;
    });
  }
};

Layer build(const Value& settings, StageBuilder& builder) {
  const Value from = settings["from"];
  const Layer height = builder.layer(from.text(), from);
  if (height.type != LayerType::Field)
    from.fail("\"{}\" is not a field; rivers need a height", from.text());
  const int sea = field_level(settings["sea"].probability());
  const Lattice lattice{settings["step"].integer()};
  const int reach = settings["length"].integer();
  const int source = settings["source"].integer();
  if (source >= reach)
    settings["source"].fail(R"(this must be less than "length", which is {})", reach);
  const Size widths = settings["width"].size();
  if (widths.width > widths.height) settings["width"].fail("the narrowest comes first");
  const int lake = std::max(2 * drainage::level_reach, field_level(settings["lake"].probability()));
  const Network network(height.pass, lattice, {sea, 2 * lake, 0}, reach, builder);
  if (reach > quick_reach) {
    builder.offer_shortcut(
        {{settings["length"].path(), std::to_string(quick_reach)},
         {settings["source"].path(), std::to_string(std::max(1, source * quick_reach / reach))}});
  }
  const Waters waters{network, lattice, sea, lake, source, reach, widths.width, widths.height};
  return {.type = LayerType::Classes,
          .pass = builder.add({.reads = {{height.pass, waters.pool_reach()}},
                               .compute = waters,
                               .coarse = Coarse::Scaled,
                               .lookups = {network.pass()}}),
          .classes = {"sea", "lake", "river"},
          .obstacle = Obstacle::Water,
          .is_sparse = true,
          .colors = {{58, 122, 186, 255}, {80, 152, 206, 255}, {70, 140, 214, 255}}};
}

}  // namespace
}  // namespace rivers

StageKind rivers_kind() {
  using namespace type;
  return {"rivers",
          "The classes `sea`, `lake` and `river`, from a height. Rivers run downhill, join, widen, "
          "and end in a lake or the sea.",
          {
              {"from", text("layer"), required, "The height: a field."},
              {"sea", fraction(), "0.4", "What lies lower is sea."},
              {"step", integer(4, 128), "12",
               "Water is followed in steps of so many cells. Larger steps give fewer and longer "
               "rivers."},
              {"source", integer(1, 126), "10",
               "A stream shows after so many steps, if it drains enough land. More gives fewer "
               "rivers."},
              {"length", integer(8, 127), "40",
               "After so many steps a river has its full width. A stream must also drain so many "
               "squares of a step, so lower it on small land."},
              {"width", pair(1, 32), "[1, 5]", "In cells: at the source, and at its fullest."},
              {"lake", fraction(), "0.02",
               "A hollow this deep is a lake. Rivers cut through shallower ones."},
          },
          rivers::build};
}

}  // namespace seedmap
