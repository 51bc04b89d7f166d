// Steps a two-state automaton, 64 cells to a word.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace seedmap {

/// Bit n says what happens to a cell with n living neighbours out of eight.
struct LifeRule {
  std::uint16_t born = 0;
  std::uint16_t survives = 0;
};

/// Rows of cells, lowest bit first. Each step spoils one more cell from every border inward.
class LifeBoard {
 public:
  LifeBoard(int width, int height);

  /// Brings cells to life in each row: from `column`, which is a multiple of 32, those whose bits
  /// are set.
  void add_columns(int column, std::span<const std::uint32_t> rows);

  /// Writes 1 for each dead cell and 2 for each living one, from `column` on.
  void read_row(int row, int column, std::span<std::uint16_t> cells) const;

  void step(LifeRule rule);

 private:
  int row_start(int row) const { return 1 + (row + 1) * row_words_; }

  int row_words_;
  int height_;
  /// With a spare row and a spare word at each end, so that the loop has no special case.
  std::vector<std::uint64_t> words_;
  std::vector<std::uint64_t> next_;
};

}  // namespace seedmap
