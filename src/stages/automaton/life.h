// Steps a two-state automaton, 64 cells to a word.
#pragma once

#include <cstdint>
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

  /// `alive` holds a 0 or 1 for each of `padded_width()` cells.
  void set_row(int row, const std::uint8_t* alive);
  void get_row(int row, std::uint8_t* alive) const;
  int padded_width() const { return 64 * row_words_; }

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
