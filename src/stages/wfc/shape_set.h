// The shapes that a cell still allows, and what they allow its neighbours.
#pragma once

#include <bit>

#include "stages/wfc/model.h"

namespace seedmap::wfc {

template <int Words>
struct ShapeSet {
  std::array<Word, Words> words;

  static ShapeSet from(Bits bits) {
    ShapeSet set;
    std::copy_n(bits.begin(), Words, set.words.begin());
    return set;
  }

  static ShapeSet only(int shape) {
    ShapeSet set{};
    set.insert(shape);
    return set;
  }

  void insert(int shape) { words[Words == 1 ? 0 : shape / 64] |= Word{1} << (shape & 63); }

  int count() const {
    int count = 0;
    for (const Word word : words) count += std::popcount(word);
    return count;
  }

  bool empty() const {
    Word any = 0;
    for (const Word word : words) any |= word;
    return any == 0;
  }

  /// The set must not be empty.
  int first() const {
    int word = 0;
    while (word + 1 < Words && words[word] == 0) ++word;
    return 64 * word + std::countr_zero(words[word]);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int word = 0; word < Words; ++word) {
      for (Word rest = words[word]; rest != 0; rest &= rest - 1) {
        visit(64 * word + std::countr_zero(rest));
      }
    }
  }

  ShapeSet& operator|=(const ShapeSet& other) {
    for (int word = 0; word < Words; ++word) words[word] |= other.words[word];
    return *this;
  }

  friend ShapeSet operator&(ShapeSet set, const ShapeSet& other) {
    for (int word = 0; word < Words; ++word) set.words[word] &= other.words[word];
    return set;
  }

  friend ShapeSet operator-(ShapeSet set, const ShapeSet& other) {
    for (int word = 0; word < Words; ++word) set.words[word] &= ~other.words[word];
    return set;
  }
};

/// Answers the solver's one hot question: given a cell's shapes, which may lie on each side of it?
template <int Words>
class Supports {
 public:
  using Set = ShapeSet<Words>;

  struct alignas(32) BySide : std::array<Set, 4> {};

  explicit Supports(const Model& model) : model_(model) {
    if constexpr (by_table) {
      table_.resize((model.count() + 7) / 8 * 256);
      for (std::size_t entry = 0; entry < table_.size(); ++entry) {
        const std::size_t byte = entry % 256;
        const auto lowest = static_cast<int>(entry / 256 * 8) + std::countr_zero(byte);
        if (byte == 0 || lowest >= model.count()) continue;
        table_[entry] = table_[entry - byte + (byte & (byte - 1))];
        for (const Side side : all_sides)
          table_[entry][side] |= Set::from(model.neighbours(lowest, side));
      }
    }
  }

  BySide of(const Set& shapes) const {
    BySide allowed{};
    if constexpr (by_table) {
      for (std::size_t byte = 0; byte < table_.size() / 256; ++byte) {
        const Word bits = shapes.words[Words == 1 ? 0 : byte / 8] >> (byte % 8 * 8) & 255;
        const BySide& entry = table_[byte * 256 + bits];
        for (const Side side : all_sides) allowed[side] |= entry[side];
      }
    } else {
      // One shape stands for all that are alike on a side, and a large set has few kinds of side.
      for (const Side side : all_sides) {
        for (Set rest = shapes; !rest.empty();) {
          const int shape = rest.first();
          allowed[side] |= Set::from(model_.neighbours(shape, side));
          rest = rest - Set::from(model_.alike(shape, side));
        }
      }
    }
    return allowed;
  }

 private:
  /// A table for each byte of the set is fastest while it fits the processor's cache.
  static constexpr bool by_table = Words <= 2;

  const Model& model_;
  std::vector<BySide> table_;
};

}  // namespace seedmap::wfc
