// Picks that are looked up. Decided neighbours leave a cell one of only a few sets of shapes, if
// the rules have few kinds of side, and the top byte of a draw settles most picks from each.
#pragma once

#include <set>

#include "algorithms/wfc/model/shape_set.h"
#include "random/stream.h"

namespace seedmap::wfc {

template <class Lookup>
class PickTable {
 public:
  using Set = typename Lookup::Set;

  PickTable(const Model& model, const Lookup& lookup) : lookup_(lookup) {
    for (const Set& shapes : sets_beside_decided_cells(model)) {
      std::uint16_t& index = indexes_[slot_of(shapes)];
      if (index != 0) continue;
      index = static_cast<std::uint16_t>(rows_.size());
      settle(rows_.emplace_back(Row{shapes, {}}), 0, 256);
    }
  }

  /// Gives what the lookup would, for any set that is not empty.
  int pick(const Set& shapes, Draw draw) const {
    const Row& row = rows_[indexes_[slot_of(shapes)]];
    const int shape = row.picks[draw >> 24];
    if (row.shapes == shapes && shape != unsettled) [[likely]]
      return shape;
    return lookup_.pick(shapes, draw);
  }

 private:
  struct Row {
    Set shapes;
    std::array<std::uint8_t, 256> picks;
  };

  static constexpr int unsettled = 255;
  static constexpr int slot_bits = 13;
  /// More would not stay in the processor's cache.
  static constexpr std::size_t most_rows = 1024;

  static std::size_t slot_of(const Set& shapes) {
    Word hash = 0;
    for (const Word word : shapes.words) hash = (hash + word) * 0x9E3779B97F4A7C15;
    return hash >> (64 - slot_bits);
  }

  /// None if they are too many: a table that has only some is slower than no table.
  std::vector<Set> sets_beside_decided_cells(const Model& model) const {
    if (model.count() > unsettled) return {};
    std::vector<Set> sets = {Set::below(model.count())};
    std::set known = {sets[0].words};
    for (const Side side : all_sides) {
      const std::size_t earlier = sets.size();
      for (int shape = 0; shape < model.count(); ++shape) {
        if (Set::from(model.alike(shape, side)).first() != shape) continue;
        for (std::size_t i = 0; i < earlier; ++i) {
          const Set left = sets[i] & Set::from(model.neighbours(shape, side));
          if (!left.empty() && known.insert(left.words).second) sets.push_back(left);
        }
        if (sets.size() > most_rows) return {};
      }
    }
    return sets;
  }

  /// Fills in the picks for `count` top bytes, which is a power of two.
  void settle(Row& row, Draw first, Draw count) const {
    const int shape = lookup_.pick(row.shapes, first << 24);
    const bool is_settled = shape == lookup_.pick(row.shapes, ((first + count) << 24) - 1);
    if (is_settled || count == 1) {
      std::fill_n(&row.picks[first], count, is_settled ? shape : unsettled);
      return;
    }
    settle(row, first, count / 2);
    settle(row, first + count / 2, count / 2);
  }

  const Lookup& lookup_;
  /// The first has the empty set, and so matches none.
  std::vector<Row> rows_{1};
  std::vector<std::uint16_t> indexes_ = std::vector<std::uint16_t>(1 << slot_bits);
};

}  // namespace seedmap::wfc
