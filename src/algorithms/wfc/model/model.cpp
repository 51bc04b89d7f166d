#include "algorithms/wfc/model/model.h"

#include <bit>
#include <map>

namespace seedmap::wfc {
namespace {

void drop_unmatched(Adjacency& rules, Side side, std::vector<DeadEnd>& dropped) {
  std::vector<bool> offered(rules.socket_count);
  std::vector<bool> matched(rules.socket_count);
  for (const Shape& shape : rules.shapes) offered[shape.sockets[opposite(side)]] = true;
  rules.for_each_pair(side,
                      [&](int own, int other) { matched[own] = matched[own] || offered[other]; });
  std::erase_if(rules.shapes, [&](const Shape& shape) {
    if (!matched[shape.sockets[side]]) dropped.push_back({shape, side});
    return !matched[shape.sockets[side]];
  });
}

void insert(std::span<Word> bits, int index) { bits[index / 64] |= Word{1} << (index % 64); }

}  // namespace

std::vector<DeadEnd> drop_dead_ends(Adjacency& rules) {
  std::vector<DeadEnd> dropped;
  for (std::size_t before = SIZE_MAX; before != dropped.size();) {
    before = dropped.size();
    for (const Side side : all_sides) drop_unmatched(rules, side, dropped);
  }
  return dropped;
}

Model::Model(const Adjacency& rules) : shapes_(rules.shapes) {
  Weight total = 0;
  for (const Shape& shape : shapes_) total += shape.weight;
  const Weight divisor = (total >> 31) + 1;
  for (const Shape& shape : shapes_) {
    weights_.push_back(static_cast<std::uint32_t>((shape.weight + divisor - 1) / divisor));
  }

  words_ = static_cast<int>(std::bit_ceil((shapes_.size() + 63) / 64));
  row_starts_.resize(shapes_.size());
  for (const Side side : all_sides) index_side(side, rules);
}

void Model::index_side(Side side, const Adjacency& rules) {
  const BitRow none(words_);
  std::vector<BitRow> offering(rules.socket_count, none);
  std::vector<BitRow> fitting = offering;
  for (int shape = 0; shape < count(); ++shape) {
    insert(offering[shapes_[shape].sockets[opposite(side)]], shape);
  }
  rules.for_each_pair(side, [&](int own, int other) {
    for (int word = 0; word < words_; ++word) fitting[own][word] |= offering[other][word];
  });
  continuing_[side] =
      shapes_where([&](const Shape& shape) { return fitting[shape.sockets[side]] != none; });

  // Shapes with equal neighbours share one row.
  std::map<BitRow, std::uint32_t> starts;
  for (int shape = 0; shape < count(); ++shape) {
    const BitRow& row = fitting[shapes_[shape].sockets[side]];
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
