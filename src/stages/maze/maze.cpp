// The `maze` stage: passages between walls, with a way from any cell to any other.
#include "algorithms/paths/maze.h"

#include "stages/plans/floor_plan.h"

namespace seedmap {
namespace maze {
namespace {

enum Matter : std::uint16_t { Passage = 1, Solid };

/// Nodes are squares of passage, with walls between them.
struct Maze {
  int width;
  int wall;
  Probability loops;

  int pitch() const { return width + wall; }

  /// `first` is where the passage of node 0,0 starts.
  void draw(const Grid<Links>& links, Cell first, const Job& job) const {
    job.out.fill(job.area, Solid);
    for_each_in(links.rect(), [&](int x, int y) {
      const auto length = [&](Side side) { return is_linked(links(x, y), side) ? pitch() : width; };
      const Cell corner{first.x + x * pitch(), first.y + y * pitch()};
      for (const Size size : {Size{length(Right), width}, Size{width, length(Bottom)}}) {
        const Rect cells = job.area.overlap({corner.x, corner.y, size.width, size.height});
        if (!cells.empty()) job.out.fill(cells, Passage);
      }
    });
  }
};

Pass endless_pass(Maze maze) {
  return {{}, [maze](const Job& job) {
            const Rect nodes = BlockGrid{maze.pitch()}.blocks_over(job.area);
            Grid<Links> links = endless_maze(nodes, job.seed);
            add_loops(job.seed, maze.loops, nodes.padded(1), links);
            maze.draw(links, {}, job);
          }};
}

Pass bounded_pass(Maze maze, const Value& settings, const StageBuilder& builder) {
  const Size size = plans::floor_size(settings, builder);
  const Size nodes{(size.width - maze.wall) / maze.pitch(),
                   (size.height - maze.wall) / maze.pitch()};
  if (std::min(nodes.width, nodes.height) < 1) {
    settings.fail("a passage between its walls needs {0} x {0} cells, but the maze has {1} x {2}",
                  maze.pitch() + maze.wall, size.width, size.height);
  }
  // What is left over thickens the outer walls.
  const Cell first{(size.width - nodes.width * maze.pitch() + maze.wall) / 2,
                   (size.height - nodes.height * maze.pitch() + maze.wall) / 2};
  const auto grow = [=, winding = settings["winding"].probability()](const Job& job) {
    Stream stream(job.seed);
    Grid<Links> links = bounded_maze(nodes, winding, stream);
    add_loops(job.seed, maze.loops, links.rect(), links);
    maze.draw(links, first, job);
  };
  return {.reads = {}, .compute = grow, .bounds = Rect{0, 0, size.width, size.height}};
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Maze maze{settings["width"].integer(), settings["wall"].integer(),
                  settings["loops"].probability()};
  const bool is_endless = settings["endless"].boolean();
  if (is_endless && settings.has("size")) settings["size"].fail("an endless maze has no size");
  Layer layer{LayerType::Classes,
              builder.add(is_endless ? endless_pass(maze) : bounded_pass(maze, settings, builder)),
              {"floor", "wall"}};
  if (!is_endless) layer.end_in_wall(Solid);
  return layer;
}

}  // namespace
}  // namespace maze

StageKind maze_kind() {
  using namespace type;
  return {"maze",
          "A maze of `floor` and `wall`, with a way from any cell of floor to any other. A `level` "
          "stage gives it stairs and locks.",
          {
              plans::size_field(3),
              {"endless", boolean(), "false",
               "Whether it has no edge. It then has some long loops, and a way may leave the "
               "window."},
              {"width", integer(1, 16), "1", "How many cells wide a passage is."},
              {"wall", integer(1, 16), "1", "How many cells thick a wall is."},
              {"winding", fraction(), "0.9",
               "With an edge: 1 gives long passages with few forks, and 0 many short dead ends."},
              {"loops", fraction(), "0", "The chance of a gap in each piece of wall."},
          },
          maze::build};
}

}  // namespace seedmap
