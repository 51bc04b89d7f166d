// The `automaton` stage: a random fill, smoothed by a birth and survival rule.
#include "core/vectors.h"
#include "stages/automaton/life.h"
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
    std::vector<std::uint8_t> alive(board.padded_width() + batch);
    vectorised([&] {
      for (int row = 0; row < padded.height; ++row) {
        fill_row(job.seed, {padded.x, padded.y + row}, padded.width, alive.data());
        board.set_row(row, alive.data());
      }
    });
    for (int step = 0; step < steps; ++step) board.step(rule);
    vectorised([&] {
      for (int row = 0; row < job.area.height; ++row) {
        board.get_row(row + steps, alive.data());
        std::transform(&alive[steps], &alive[steps + job.area.width],
                       &job.out(job.area.x, job.area.y + row),
                       [](std::uint8_t cell) { return static_cast<std::uint16_t>(cell + 1); });
      }
    });
  }

  /// Draws come in batches of a fixed length, which compile to a few vector instructions.
  static constexpr int batch = 32;

  /// Each cell takes its draw from its chunk's stream, in row order. Writes up to a batch too many.
  void fill_row(Seed seed, Cell first, int width, std::uint8_t* __restrict alive) const {
    const auto highest_alive = static_cast<Draw>(fill - 1);
    const bool any_alive = fill > 0;
    Block chunk = chunks.block_at(first);
    const int row_start = (first.y - chunks.cells_of(chunk).y) * chunks.side;
    int column = first.x - chunks.cells_of(chunk).x;
    for (int done = 0; done < width; column = 0, ++chunk.x) {
      const Seed stream = block_seed(seed, chunk);
      const int count = std::min(chunks.side - column, width - done);
      for (int start = 0; start < count; start += batch) {
        for (int i = 0; i < batch; ++i) {
          const Draw draw = draw_at(stream, row_start + column + start + i);
          alive[done + start + i] = (draw <= highest_alive) & any_alive;
        }
      }
      done += count;
    }
  }
};

Layer build_automaton(const Value& settings, StageBuilder& builder) {
  const Automaton automaton{settings["fill"].probability(), parse_rule(settings["rule"]),
                            settings["steps"].integer(), BlockGrid{builder.chunk_side()}};
  const Names classes = settings["classes"].names();
  if (lowercase(classes[0]) == lowercase(classes[1])) {
    settings["classes"].fail("the two classes need different names");
  }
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
