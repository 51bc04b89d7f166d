// The `automaton` stage: a random fill, smoothed by a birth and survival rule.
#include "algorithms/automata/life.h"
#include "core/vectors.h"
#include "stages/stage.h"

namespace seedmap {
namespace {

LifeRule parse_rule(const Value& text) {
  LifeRule rule;
  std::string letters;
  for (const char symbol : lowercase(text.text())) {
    if (symbol >= '0' && symbol <= '8' && !letters.empty()) {
      std::uint16_t& counts = letters.back() == 'b' ? rule.born : rule.survives;
      counts = static_cast<std::uint16_t>(counts | 1 << (symbol - '0'));
    } else if (symbol != '/' && symbol != ' ') {
      letters += symbol;
    }
  }
  if (letters != "bs" && letters != "sb") {
    text.fail("\"{}\" is not a rule such as \"B5678/S45678\", with counts from 0 to 8",
              text.text());
  }
  return rule;
}

struct Automaton {
  Probability fill;
  LifeRule rule;
  int steps;
  BlockGrid chunks;

  void operator()(const Job& job) const {
    const Rect padded = job.area.padded(steps);
    LifeBoard board(padded.width, padded.height);
    if (fill > 0) vectorised([&] { fill_board(job.seed, padded, board); });
    for (int step = 0; step < steps; ++step) board.step(rule);
    for (int row = 0; row < job.area.height; ++row) {
      board.read_row(row + steps, steps,
                     std::span(&job.out(job.area.x, job.area.y + row), job.area.width));
    }
  }

  /// Each cell takes its draw from its chunk's stream, in row order. Going down the columns gives
  /// each row a lane of the vectors, in which its bits gather.
  void fill_board(Seed seed, Rect area, LifeBoard& board) const {
    const auto highest_alive = static_cast<Draw>(fill - 1);
    // Whole vectors leave no slow remainder.
    const std::size_t lanes = (area.height + 15) / 16 * 16;
    std::vector<Seed> streams(lanes);
    std::vector<std::uint32_t> bits(lanes);
    Block chunk = chunks.block_at({area.x, area.y});
    int within = area.x - chunks.cells_of(chunk).x;
    for (int column = 0; column < area.width; ++column, ++within) {
      if (within == chunks.side) {
        within = 0;
        ++chunk.x;
      }
      if (within == 0 || column == 0) find_row_streams(seed, chunk, area.y, streams);
      const std::uint32_t bit = 1U << column % 32;
      for (std::size_t row = 0; row < lanes; ++row)
        bits[row] |= draw_at(streams[row], within) <= highest_alive ? bit : 0;
      if (column % 32 == 31 || column + 1 == area.width) {
        board.add_columns(column / 32 * 32, std::span(bits).first(area.height));
        std::ranges::fill(bits, 0);
      }
    }
  }

  /// For the rows from `y`, which lies in `chunk`, downward: the draws of that row of its chunk.
  void find_row_streams(Seed seed, Block chunk, int y, std::span<Seed> streams) const {
    for (int row = y - chunks.cells_of(chunk).y; !streams.empty(); row = 0, ++chunk.y) {
      const Seed stream = block_seed(seed, chunk);
      const int count = std::min(chunks.side - row, static_cast<int>(streams.size()));
      for (int i = 0; i < count; ++i) streams[i] = seed_after(stream, (row + i) * chunks.side);
      streams = streams.subspan(count);
    }
  }
};

Layer build_automaton(const Value& settings, StageBuilder& builder) {
  const Automaton automaton{settings["fill"].probability(), parse_rule(settings["rule"]),
                            settings["steps"].integer(), BlockGrid{builder.chunk_side()}};
  const Names classes = settings["classes"].names();
  if (equal_ignoring_case(classes[0], classes[1])) {
    settings["classes"].fail("the two classes need different names");
  }
  builder.offer_to_halve(settings["steps"], 8);
  return {LayerType::Classes, builder.add({{}, automaton}), classes};
}

}  // namespace

StageKind automaton_kind() {
  using namespace type;
  return {"automaton",
          "Two classes grown by a cellular automaton: caves, rock, thickets.",
          {
              {"fill", fraction(), "0.45", "The share of cells that start alive."},
              {"rule", text("rule"), "\"B5678/S45678\"",
               "With how many of its eight neighbours alive a cell is born (B) and survives (S)."},
              {"steps", integer(0, 128), "5", "How often the rule is applied."},
              {"classes", list(text("class"), 2, 2), R"(["floor", "wall"])",
               "The names of dead and of living cells."},
          },
          build_automaton};
}

}  // namespace seedmap
