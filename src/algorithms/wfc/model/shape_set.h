// The shapes that a cell still allows.
#pragma once

#include <bit>

#include "algorithms/wfc/model/model.h"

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

  static ShapeSet below(int count) {
    ShapeSet set{};
    for (int word = 0; word < count / 64; ++word) set.words[word] = ~Word{0};
    if (count % 64 != 0) set.words[count / 64] = (Word{1} << count % 64) - 1;
    return set;
  }

  void insert(int shape) { words[Words == 1 ? 0 : shape / 64] |= Word{1} << (shape & 63); }

  int count() const {
    int shapes = 0;
    for (const Word word : words) shapes += std::popcount(word);
    return shapes;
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

  /// Written out because the arrays' own comparison calls memcmp.
  bool operator==(const ShapeSet& other) const {
    Word difference = 0;
    for (int word = 0; word < Words; ++word) difference |= words[word] ^ other.words[word];
    return difference == 0;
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

}  // namespace seedmap::wfc
