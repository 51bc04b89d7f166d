#include "bench/quality.h"

#include "algorithms/wfc/solver/solver.h"
#include "bench/inputs.h"
#include "support/scratch.h"
#include "support/statistics.h"

namespace seedmap::bench {
namespace {

/// Each shape's share of the middles of maps that have no blocks, no background and a free edge.
std::vector<double> shares_in_one_piece(const wfc::Rules& rules) {
  constexpr Rect piece{0, 0, 96, 96};
  const Rect middle = piece.padded(-12);
  constexpr int pieces = 400;
  std::vector<double> shares(rules.model.count());
  Stream stream(1);
  for (int solved = 0; solved < pieces;) {
    Cells puzzle(piece.padded(1), wfc::wild_cell);
    puzzle.fill(piece, wfc::open_cell);
    if (!rules.solve(puzzle, stream, {}, nullptr)) continue;
    for_each_in(middle,
                [&](int x, int y) { shares[puzzle(x, y)] += 1.0 / pieces / middle.area(); });
    ++solved;
  }
  return shares;
}

double distance_from_one_piece(const Recipe& recipe, const Cells& cells) {
  Adjacency adjacency = recipe.catalog.tilesets()[0].rules[0];
  std::erase_if(adjacency.shapes, [](const Shape& shape) { return shape.weight == 0; });
  const wfc::Rules rules(adjacency);
  const std::vector<double> wanted = shares_in_one_piece(rules);
  std::vector<double> tiles = test::shares(cells);
  tiles.resize(recipe.catalog.tile_count() + 1);
  double distance = 0;
  for (int id = 0; const Shape& shape : rules.model.shapes()) {
    double share = 0;
    for (const int tile : shape.tiles) share += tiles[tile];
    distance += std::abs(share - wanted[id++]) / 2;
  }
  return distance;
}

void print_row(const std::string& name, const Recipe& recipe) {
  const Map map = generate(recipe, 12345, large_window);
  const Cells& cells = map.layers[0].cells;
  int period = 0;
  for (const StageGraph::Node& node : recipe.graph.nodes) {
    if (node.pass.patches) period = node.pass.patches->pitch;
  }
  fmt::print("| {} | {} | {:.3f} | {:.3f} | {:.3f} | {} of {} |\n", name, period,
             test::grid_visibility(cells, period), test::grid_visibility(cells, period + 1),
             distance_from_one_piece(recipe, cells), map.blocks[0].failed, map.blocks[0].tried);
}

}  // namespace

void print_quality() {
  fmt::print(
      "\n| tileset | period | grid | with one cell more | from one piece | failed blocks |\n"
      "|---|--:|--:|--:|--:|--:|\n");
  for (const std::string& set : gumin_sets()) {
    print_row(set, gumin_world(set));
    print_row(set + ", aligned", gumin_world(set, {}));
  }
  print_row("town's plan, without an edge",
            load_recipe(ParameterFile::preset("town"), {"layers=plan", "plan.where=urban >= 0"}));
  print_row("town@1", load_recipe(ParameterFile::preset("town@1"), {"layers=ground"}));
}

}  // namespace seedmap::bench
