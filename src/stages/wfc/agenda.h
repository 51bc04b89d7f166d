// The cells of a block, filed by how many shapes each still allows.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <vector>

#include "random/stream.h"

namespace seedmap::wfc {

class Agenda {
 public:
  /// All cells start as decided.
  explicit Agenda(int cells)
      : capacity_(cells), places_(cells), lists_(new std::uint16_t[ranks * cells]) {
    for (int cell = 0; cell < cells; ++cell) append(cell, 0);
  }

  /// Has no branches, since it runs for every change of every cell.
  void file(int cell, int shapes_left) {
    const auto [rank, position] = places_[cell];
    const std::uint16_t last = lists_[rank * capacity_ + --sizes_[rank]];
    lists_[rank * capacity_ + position] = last;
    places_[last].position = position;
    occupied_ &= ~(std::uint64_t{sizes_[rank] == 0} << rank);
    append(cell, std::min(shapes_left, ranks) - 1);
  }

  bool done() const { return occupied_ >> 1 == 0; }

  /// One of the undecided cells that have the fewest shapes left.
  int pick(Stream& stream) const {
    const int rank = std::countr_zero(occupied_ >> 1) + 1;
    return lists_[rank * capacity_ + stream.below(sizes_[rank])];
  }

 private:
  /// Cells with more shapes than this count as equal.
  static constexpr int ranks = 64;

  struct Place {
    std::uint16_t rank;
    std::uint16_t position;
  };

  void append(int cell, int rank) {
    places_[cell] = {static_cast<std::uint16_t>(rank), static_cast<std::uint16_t>(sizes_[rank])};
    lists_[rank * capacity_ + sizes_[rank]++] = static_cast<std::uint16_t>(cell);
    occupied_ |= std::uint64_t{1} << rank;
  }

  int capacity_;
  std::vector<Place> places_;
  std::unique_ptr<std::uint16_t[]> lists_;
  std::array<std::uint32_t, ranks> sizes_{};
  std::uint64_t occupied_ = 0;
};

}  // namespace seedmap::wfc
