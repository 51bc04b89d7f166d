#include <doctest/doctest.h>

#include <set>

#include "algorithms/wfc/endless/stagger.h"
#include "algorithms/wfc/endless/stirring.h"
#include "algorithms/wfc/endless/trial.h"
#include "support/labelled_tiles.h"
#include "support/scratch.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Rectangles that may not cross and must close, which takes a search.
const std::set<std::string> rings = {"aaaa", "aeae", "sasa", "awaw", "nana",
                                     "aena", "aase", "saaw", "nwaa"};

Recipe staggered(const std::set<std::string>& tiles, const Names& overrides = {}) {
  return load(labelled_set(tiles) + R"(, "stages": [{"kind": "wfc", "method": "staggered"}])",
              overrides);
}

std::shared_ptr<wfc::Rules> rules_of(const std::set<std::string>& tiles) {
  return std::make_shared<wfc::Rules>(staggered(tiles).catalog.tilesets()[0].rules[0]);
}

/// By the tiles' names, and so without the solver's tables. Empty cells count as "aaaa".
int misfits_by_name(const Map& map, std::size_t layer = 0) {
  const auto at = [&](int x, int y) {
    return map.layers[layer].cells(x, y) ? name_at(map, layer, x, y) : "aaaa";
  };
  int count = 0;
  for_each_in(map.window.padded(-1), [&](int x, int y) {
    count += at(x, y)[1] != at(x + 1, y)[3] || at(x, y)[2] != at(x, y + 1)[0];
  });
  return count;
}

int misfits_in(const Cells& shapes, const wfc::Model& model) {
  const Rect rect = shapes.rect();
  int count = 0;
  for_each_in({rect.x, rect.y, rect.width - 1, rect.height - 1}, [&](int x, int y) {
    count += !model.fits(shapes(x, y), Right, shapes(x + 1, y)) ||
             !model.fits(shapes(x, y), Bottom, shapes(x, y + 1));
  });
  return count;
}

/// `inner` is open, within a ring of the rules' first background.
Cells open_puzzle(const wfc::Rules& rules, Rect inner) {
  Cells puzzle(inner.padded(1));
  wfc::find_backgrounds(rules.model, std::nullopt)[0].fill(puzzle.rect(), puzzle);
  puzzle.fill(inner, wfc::open_cell);
  return puzzle;
}

constexpr wfc::Tactics peeling{.foresight = wfc::short_foresight, .peels = true};

double share_alike(const Cells& first, const Cells& second, Rect area, Cell shift = {}) {
  int alike = 0;
  for_each_in(area,
              [&](int x, int y) { alike += first(x, y) == second(x + shift.x, y + shift.y); });
  return alike / static_cast<double>(area.area());
}

}  // namespace

TEST_CASE("staggered blocks cover the world, each with its ring inside a patch of its own") {
  for (const wfc::Phases phases : {wfc::Phases{8, 1}, {8, 3}, {32, 3}, {33, 16}, {128, 32}}) {
    CAPTURE(phases.block);
    CAPTURE(phases.margin);
    const wfc::Stagger stagger(phases, wfc::diagonal_phases);
    const Rect area{-3 * phases.block, -3 * phases.block, 6 * phases.block, 6 * phases.block};
    Cells covered(area, 0);
    for (int phase = 0; phase < wfc::phase_count; ++phase) {
      const PatchGrid grid = stagger.patches(phase);
      CHECK(grid.first.width <= grid.pitch);
      for_each_in(grid.patches_over(area), [&](int x, int y) {
        const Rect patch = grid.cells_of({x, y});
        const Rect block = stagger.cells_of(stagger.block_in(patch), 7);
        CHECK(block.padded(1).overlap(patch) == block.padded(1));
        CHECK(stagger.block_in(block.padded(1)) == stagger.block_in(patch));
        if (!block.overlap(area).empty()) covered.fill(block.overlap(area), 1);
      });
    }
    CHECK(std::ranges::count(covered.values(), 0) == 0);
  }
}

TEST_CASE("every neighbour fits in staggered blocks, for sets of any size") {
  for (const std::pair<int, int>& size :
       {std::pair(12, 2), {32, 3}, {40, 3}, {120, 4}, {200, 5}, {1000, 6}}) {
    CAPTURE(size.first);
    const Recipe recipe = staggered(random_tiles(size.first, size.second), {"wfc.background=aaaa"});
    const Map map = generate(recipe, 1, {-30, -30, 60, 60});
    CHECK(misfits_by_name(map) == 0);
    CHECK(map.blocks[0].failed == 0);
    const auto values = map.layers[0].cells.values();
    CHECK(std::set(values.begin(), values.end()).size() > 0.6 * size.first);
  }
}

TEST_CASE("the local search gives a solution or leaves the puzzle as it was") {
  const Rect inner{0, 0, 14, 14};
  for (const auto& rules : {rules_of(rings), rules_of(random_tiles(24, 3))}) {
    wfc::ShapeId plain = 0;
    while (!rules->model.fits(plain, Right, plain) || !rules->model.fits(plain, Bottom, plain))
      ++plain;
    for (const int foresight : {1, wfc::short_foresight, wfc::full_foresight}) {
      CAPTURE(foresight);
      int solved = 0;
      int faults = 0;
      for (Seed seed = 0; seed < 40; ++seed) {
        Cells puzzle(inner.padded(1), plain);
        puzzle.fill(inner, wfc::open_cell);
        puzzle(7, 7) = plain;
        Stream stream(seed);
        const bool is_solved = rules->solve_locally(puzzle, stream, {foresight}).is_solved;
        const auto open = std::ranges::count(puzzle.values(), wfc::open_cell);
        solved += is_solved;
        faults += puzzle(7, 7) != plain || open != (is_solved ? 0 : inner.area() - 1);
        if (open == 0) faults += misfits_in(puzzle, rules->model);
      }
      CHECK(faults == 0);
      if (foresight == wfc::full_foresight) CHECK(solved > 30);
    }
  }
}

TEST_CASE("peeling gives a solution within the same ring, for any size of puzzle and of set") {
  for (const auto& tiles : {rings, random_tiles(24, 3), random_tiles(40, 3), random_tiles(60, 4),
                            random_tiles(90, 4), random_tiles(120, 5), random_tiles(200, 5)}) {
    const auto rules = rules_of(tiles);
    for (const Rect inner : {Rect{0, 0, 7, 30}, {0, 0, 8, 8}, {-5, 3, 9, 40}, {0, 0, 33, 21}}) {
      CAPTURE(tiles.size());
      CAPTURE(inner.width);
      const Cells given = open_puzzle(*rules, inner);
      int solved = 0;
      int faults = 0;
      for (Seed seed = 0; seed < 20; ++seed) {
        Cells puzzle(given.rect());
        puzzle.copy(given, given.rect());
        Stream stream(seed);
        if (rules->solve_locally(puzzle, stream, peeling).is_solved) {
          ++solved;
          faults += misfits_in(puzzle, rules->model);
          puzzle.fill(inner, wfc::open_cell);
        }
        faults += !same_cells(puzzle, given, given.rect());
      }
      CHECK(faults == 0);
      CHECK(solved > 15);
    }
  }
}

TEST_CASE("peeling keeps a cell that is given or wild, and a puzzle that has no solution") {
  const auto rules = rules_of(rings);
  const Rect inner{0, 0, 20, 20};
  Stream stream(1);
  for (const Cell place : {Cell{1, 1}, {-1, 6}}) {
    for (const wfc::ShapeId shape : {open_puzzle(*rules, inner)(-1, -1), wfc::wild_cell}) {
      Cells puzzle = open_puzzle(*rules, inner);
      puzzle(place.x, place.y) = shape;
      CHECK(rules->solve_locally(puzzle, stream, peeling).is_solved);
      CHECK(puzzle(place.x, place.y) == shape);
      CHECK(std::ranges::count(puzzle.values(), wfc::open_cell) == 0);
    }
  }

  // One rope comes in, and no tile ends it.
  const auto ropes = rules_of({"aaaa", "abab", "baba", "bbaa", "abba", "aabb", "baab"});
  Cells given = open_puzzle(*ropes, inner);
  wfc::ShapeId rope = 0;
  while (ropes->model.fits(rope, Right, given(-1, -1))) ++rope;
  given(-1, 6) = rope;
  Cells puzzle(given.rect());
  puzzle.copy(given, given.rect());
  CHECK_FALSE(ropes->solve_locally(puzzle, stream, peeling).is_solved);
  CHECK(same_cells(puzzle, given, given.rect()));
}

TEST_CASE("peeling takes less effort than the search, and gives each shape the same share") {
  const auto rules = rules_of(rings);
  const Rect inner{0, 0, 40, 40};
  constexpr int puzzles = 200;
  const auto effort_and_shares = [&](wfc::Tactics tactics) {
    Cells all({0, 0, inner.width, puzzles * inner.height});
    std::int64_t effort = 0;
    Stream stream(1);
    for (int solved = 0; solved < puzzles;) {
      Cells puzzle = open_puzzle(*rules, {0, solved * inner.height, inner.width, inner.height});
      const wfc::Attempt attempt = rules->solve_locally(puzzle, stream, tactics);
      effort += attempt.effort;
      if (attempt.is_solved) all.copy(puzzle, puzzle.rect().padded(-1));
      solved += attempt.is_solved;
    }
    return std::pair(effort, shares(all));
  };
  const auto peeled = effort_and_shares(peeling);
  const auto searched = effort_and_shares({peeling.foresight});
  CHECK(peeled.first < searched.first * 2 / 3);
  for (std::size_t shape = 0; shape < rings.size(); ++shape)
    CHECK(std::abs(peeled.second.at(shape) - searched.second.at(shape)) < 0.01);
}

TEST_CASE("the trial chooses peeling only for a short set whose lines seldom fail") {
  const auto peels = [](const std::set<std::string>& tiles) {
    const auto rules = rules_of(tiles);
    const wfc::Background background = wfc::find_backgrounds(rules->model, std::nullopt)[0];
    return wfc::quickest_tactics(*rules, background, 32).peels;
  };
  CHECK(peels(rings));
  CHECK_FALSE(peels(random_tiles(90, 5)));
  CHECK_FALSE(peels(random_tiles(200, 6)));
}

TEST_CASE("a staggered block is solved around a part that has no solution, which stays") {
  // The first tile can meet the others nowhere, and stands in the middle of the ring's top.
  const auto rules = rules_of({"aaaa", "bbbb", "bbcb", "cbbb"});
  const Rect block{0, 0, 40, 40};
  Cells cells(block.padded(1), 1);
  cells(20, -1) = 0;
  const int misfits = misfits_in(cells, rules->model);
  Stream stream(1);
  CHECK_FALSE(wfc::StaggeredFiller{rules}.fill(block, stream, nullptr, cells));
  CHECK(cells(20, 0) == 1);
  CHECK(misfits_in(cells, rules->model) == misfits);
  CHECK(std::ranges::count(cells.values(), 2) > 200);
}

TEST_CASE("a stirred background obeys the rules where it repeats, and has lost its plainness") {
  const auto rules = rules_of(rings);
  const wfc::Background plain = wfc::find_backgrounds(rules->model, 0)[0];
  const wfc::Background busy = wfc::stirred(plain, {rules});
  Cells cells({-70, -70, 260, 260});
  busy.fill(cells.rect(), cells, {9, -200});
  CHECK(misfits_in(cells, rules->model) == 0);
  CHECK(cells(-70, 5) == busy.at(-61, -195));
  CHECK(std::ranges::max(shares(cells)) < 0.5);
}

TEST_CASE("staggered blocks show less of a grid than aligned ones, at the same shares") {
  const Rect window{0, 0, 768, 768};
  const Recipe moved = staggered(rings, {"wfc.block=16", "wfc.margin=1"});
  const Recipe aligned = staggered(rings, {"wfc.block=16", "wfc.margin=1", "wfc.method=aligned"});
  const Map map = generate(moved, 1, window);
  const Map reference = generate(aligned, 1, window);
  CHECK(map.blocks[0].failed == 0);
  CHECK(grid_visibility(map.layers[0].cells, 32) <
        0.7 * grid_visibility(reference.layers[0].cells, 32));
  const std::vector<double> wanted = shares(reference.layers[0].cells);
  for (int tile = 0; const double share : shares(map.layers[0].cells))
    CHECK(std::abs(share - wanted[tile++]) < 0.02);
}

TEST_CASE("town's stirred background shows little, within a map or between seeds") {
  const Recipe recipe =
      load_recipe(ParameterFile::preset("town"), {"layers=plan", "plan.where=urban >= 0"});
  constexpr int period = 125;
  const Rect area{0, 0, period, period};
  const Map map = generate(recipe, 1, {0, 0, 2 * period, period});
  const Map other = generate(recipe, 2, area);
  CHECK(map.blocks[0].failed == 0);
  // The plan has one tile for each shape, so tiles are alike by chance in 0.08 of the cells.
  CHECK(share_alike(map.layers[0].cells, map.layers[0].cells, area, {period, 0}) < 0.4);
  CHECK(share_alike(map.layers[0].cells, other.layers[0].cells, area) < 0.1);
}

TEST_CASE("staggered blocks keep pins, and fit the background at the border of where") {
  const std::string pin = R"(wfc.pins=[{"at": [3, 4], "tile": "aena"}])";
  for (const char* method : {"wfc.method=staggered", "wfc.method=stirred"}) {
    const Recipe pinned = staggered(rings, {pin, method});
    const Map map = generate(pinned, 1, {-30, -30, 60, 60});
    CHECK(name_at(map, 0, 3, 4) == "aena");
    CHECK(misfits_by_name(map) == 0);
  }
  const Recipe masked = load(labelled_set(rings) + R"(, "stages": [
      {"kind": "automaton", "fill": 0.4},
      {"kind": "wfc", "method": "staggered", "where": {"automaton": "floor"}}],
      "layers": ["wfc"])");
  const Map map = generate(masked, 1, {-40, -40, 80, 80});
  CHECK(misfits_by_name(map) == 0);
  CHECK(shares(map.layers[0].cells).size() == 1 + rings.size());
}
