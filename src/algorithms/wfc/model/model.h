// A set of adjacency rules as bit sets, reduced to the shapes that can be placed.
#pragma once

#include <span>

#include "catalog/adjacency.h"

namespace seedmap::wfc {

/// An index into `Model::shapes()`.
using ShapeId = std::uint16_t;
constexpr int max_shapes = 4096;

using Word = std::uint64_t;
using Bits = std::span<const Word>;
using BitRow = std::vector<Word>;

inline bool contains(Bits bits, int index) { return (bits[index / 64] >> (index % 64) & 1) != 0; }

/// A shape that nothing fits on one side, which a world without an edge cannot hold.
struct DeadEnd {
  Shape shape;
  Side side;
};

/// Removes them, and then those that only they fitted.
std::vector<DeadEnd> drop_dead_ends(Adjacency& rules);

class Model {
 public:
  /// There are at most `max_shapes`, and each has a weight.
  explicit Model(const Adjacency& rules);

  const std::vector<Shape>& shapes() const { return shapes_; }
  int count() const { return static_cast<int>(shapes_.size()); }
  /// The length of every bit set: a power of two.
  int words() const { return words_; }

  /// At least 1, and all together within 32 bits.
  std::uint32_t weight(int shape) const { return weights_[shape]; }

  /// The shapes that may lie on `side` of `shape`.
  Bits neighbours(int shape, Side side) const { return row(neighbours_, shape, side); }
  /// The shapes that have the same neighbours on `side` as `shape`.
  Bits alike(int shape, Side side) const { return row(alike_, shape, side); }
  /// The shapes that have any neighbour on `side`.
  Bits continuing(Side side) const { return continuing_[side]; }

  bool fits(int shape, Side side, int neighbour) const {
    return contains(neighbours(shape, side), neighbour);
  }

  /// The shapes for which `accepts(const Shape&)` holds.
  template <class Accepts>
  BitRow shapes_where(const Accepts& accepts) const {
    BitRow bits(words_);
    for (int shape = 0; shape < count(); ++shape) {
      if (accepts(shapes_[shape])) bits[shape / 64] |= Word{1} << (shape % 64);
    }
    return bits;
  }

 private:
  void index_side(Side side, const Adjacency& rules);

  Bits row(const std::vector<Word>& rows, int shape, Side side) const {
    return Bits(rows).subspan(row_starts_[shape][side], words_);
  }

  std::vector<Shape> shapes_;
  std::vector<std::uint32_t> weights_;
  int words_ = 1;
  std::vector<std::array<std::uint32_t, 4>> row_starts_;
  std::vector<Word> neighbours_;
  std::vector<Word> alike_;
  std::array<BitRow, 4> continuing_;
};

}  // namespace seedmap::wfc
