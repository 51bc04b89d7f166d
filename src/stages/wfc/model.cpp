#include "stages/wfc/model.h"

#include <bit>
#include <map>

namespace seedmap::wfc {
namespace {

/// Calls `visit(own socket, neighbour's socket)` for every pair that may meet on `side`.
template <class Visit>
void for_each_pair(const Adjacency& rules, Side side, Visit visit) {
  for (const auto& [first, second] : side == Left || side == Right ? rules.across : rules.down) {
    side == Right || side == Bottom ? visit(first, second) : visit(second, first);
  }
}

/// Removes the shapes that no shape fits on `side`, and says whether there were any.
bool drop_unmatched(std::vector<Shape>& shapes, const Adjacency& rules, Side side) {
  std::vector<bool> offered(rules.socket_count);
  std::vector<bool> matched(rules.socket_count);
  for (const Shape& shape : shapes) offered[shape.sockets[opposite(side)]] = true;
  for_each_pair(rules, side,
                [&](int own, int other) { matched[own] = matched[own] || offered[other]; });
  return std::erase_if(shapes, [&](const Shape& shape) { return !matched[shape.sockets[side]]; }) >
         0;
}

void insert(std::span<Word> bits, int index) { bits[index / 64] |= Word{1} << (index % 64); }

}  // namespace

Model::Model(const Adjacency& rules, const Tileset& tileset) : shapes_(rules.shapes) {
  std::erase_if(shapes_, [&](const Shape& shape) { return tileset.weight_of(shape) == 0; });
  while (std::any_of(all_sides.begin(), all_sides.end(),
                     [&](Side side) { return drop_unmatched(shapes_, rules, side); })) {
  }

  Weight total = 0;
  for (const Shape& shape : shapes_) total += tileset.weight_of(shape);
  const Weight divisor = (total >> 31) + 1;
  for (const Shape& shape : shapes_) {
    weights_.push_back(
        static_cast<std::uint32_t>((tileset.weight_of(shape) + divisor - 1) / divisor));
  }

  words_ = static_cast<int>(std::bit_ceil((shapes_.size() + 63) / 64));
  row_starts_.resize(shapes_.size());
  for (const Side side : all_sides) index_side(side, rules);
}

void Model::index_side(Side side, const Adjacency& rules) {
  using Row = std::vector<Word>;
  std::vector<Row> offering(rules.socket_count, Row(words_));
  std::vector<Row> fitting = offering;
  for (int shape = 0; shape < count(); ++shape) {
    insert(offering[shapes_[shape].sockets[opposite(side)]], shape);
  }
  for_each_pair(rules, side, [&](int own, int other) {
    for (int word = 0; word < words_; ++word) fitting[own][word] |= offering[other][word];
  });

  // Shapes with equal neighbours share one row.
  std::map<Row, std::uint32_t> starts;
  for (int shape = 0; shape < count(); ++shape) {
    const Row& row = fitting[shapes_[shape].sockets[side]];
    const auto [entry, is_new] = starts.emplace(row, neighbours_.size());
    if (is_new) {
      neighbours_.insert(neighbours_.end(), row.begin(), row.end());
      alike_.resize(neighbours_.size());
    }
    row_starts_[shape][side] = entry->second;
    insert(std::span(alike_).subspan(entry->second), shape);
  }
}

}  // namespace seedmap::wfc
