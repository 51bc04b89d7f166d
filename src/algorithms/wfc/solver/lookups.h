// The solver's two hot questions about a set of shapes: which shapes may lie on each side of it,
// and which of its own does a draw pick? Both classes give the same answers.
#pragma once

#include <cstring>

#include "algorithms/wfc/model/shape_set.h"
#include "random/stream.h"

namespace seedmap::wfc {

/// For up to 512 shapes: a table for each byte of the set.
template <int Bytes>
class ByteLookup {
 public:
  using Set = ShapeSet<(Bytes + 7) / 8>;
  using BySide = std::array<Set, 4>;

  explicit ByteLookup(const Model& model)
      : supports_(stride * 256), running_weights_(stride * 256) {
    for (int shape = 0; shape < model.count(); ++shape) {
      BySide& own = own_supports_.emplace_back();
      for (const Side side : all_sides) own[side] = Set::from(model.neighbours(shape, side));
      // The bytes whose highest bit is this shape's extend those without it.
      const int bit = shape % 8;
      for (std::size_t lower = 0; lower < 1U << bit; ++lower) {
        const std::size_t without = lower * stride + shape / 8;
        const std::size_t with = without + (stride << bit);
        supports_[with] = supports_[without];
        supports_[with] |= Packed::of(own);
        running_weights_[with] = running_weights_[without];
        for (int later = bit; later < 8; ++later)
          running_weights_[with][later] += model.weight(shape);
      }
    }
  }

  const BySide& supports_of_one(int shape) const { return own_supports_[shape]; }

  [[gnu::always_inline]] BySide supports(const Set& shapes) const {
    Packed allowed{};
    if constexpr (Bytes <= 16) {
      // Reading every byte leaves no branch to mispredict.
      for (int byte = 0; byte < Bytes; ++byte) allowed |= entry(supports_, shapes, byte);
    } else {
      for (int word = 0; word < Bytes / 8; ++word) {
        for (Word rest = shapes.words[word]; rest != 0;) {
          const int shift = std::countr_zero(rest) & ~7;
          allowed |= supports_[(rest >> shift & 255) * stride + 8 * word + shift / 8];
          rest &= ~(Word{255} << shift);
        }
      }
    }
    return allowed.sides();
  }

  /// Those on one side. It reads every byte, so it suits only short sets.
  [[gnu::always_inline]] Set supports(const Set& shapes, Side side) const {
    Set allowed{};
    for (int byte = 0; byte < Bytes; ++byte) allowed |= entry(supports_, shapes, byte).on(side);
    return allowed;
  }

  int pick(const Set& shapes, Draw draw) const {
    std::array<std::uint32_t, Bytes + 1> before{};
    for (int byte = 0; byte < Bytes; ++byte) {
      before[byte + 1] = before[byte] + entry(running_weights_, shapes, byte).back();
    }
    const auto share = static_cast<std::uint32_t>(scale_draw(draw, before.back()));
    int byte = 0;
    for (int i = 1; i < Bytes; ++i) byte += before[i] <= share;
    const auto& running = entry(running_weights_, shapes, byte);
    int bit = 0;
    for (int i = 0; i < 7; ++i) bit += running[i] <= share - before[byte];
    return 8 * byte + bit;
  }

 private:
  /// From one value's entries to the next one's. A shift is quicker than a product.
  static constexpr std::size_t stride = std::bit_ceil(unsigned{Bytes});

  /// Reads one side's part of an entry, and not the others'.
  template <class Quarter, class Entry>
  static Quarter quarter_of(const Entry& whole, Side side) {
    static_assert(sizeof(Entry) == 4 * sizeof(Quarter));
    Quarter quarter;
    std::memcpy(&quarter, reinterpret_cast<const std::byte*>(&whole) + side * sizeof(Quarter),
                sizeof(Quarter));
    return quarter;
  }

  /// A BySide in vectors, which compilers do not choose here.
  struct alignas(std::min<std::size_t>(sizeof(BySide), 64)) InVectors {
    using Four = Word __attribute__((vector_size(32)));
    Four fours[sizeof(BySide) / 32];

    static InVectors of(const BySide& sides) { return std::bit_cast<InVectors>(sides); }
    BySide sides() const { return std::bit_cast<BySide>(*this); }
    Set on(Side side) const { return quarter_of<Set>(*this, side); }

    void operator|=(const InVectors& more) {
      for (std::size_t i = 0; i < std::size(fours); ++i) fours[i] |= more.fours[i];
    }
  };

  /// A BySide of short sets, two to a word. The solver waits for each answer, and the way out of a
  /// vector takes longer than the lookup.
  struct InHalves {
    Word top_and_right;
    Word bottom_and_left;

    static InHalves of(const BySide& sides) {
      return {sides[Top].words[0] | sides[Right].words[0] << 32,
              sides[Bottom].words[0] | sides[Left].words[0] << 32};
    }

    BySide sides() const {
      return {Set{top_and_right & UINT32_MAX}, Set{top_and_right >> 32},
              Set{bottom_and_left & UINT32_MAX}, Set{bottom_and_left >> 32}};
    }

    Set on(Side side) const { return {quarter_of<std::uint32_t>(*this, side)}; }

    void operator|=(const InHalves& more) {
      top_and_right |= more.top_and_right;
      bottom_and_left |= more.bottom_and_left;
    }
  };

  using Packed = std::conditional_t<Bytes <= 4, InHalves, InVectors>;

  /// A table is sorted by value, and then by byte. Most bytes are empty or full, and the other way
  /// round their entries would lie a power of two apart and push each other out of the cache.
  template <class Entry>
  static const Entry& entry(const std::vector<Entry>& table, const Set& shapes, int byte) {
    static_assert(std::endian::native == std::endian::little);
    const std::size_t value = Bytes <= 8 ? shapes.words[0] >> (8 * byte) & 255
                                         : reinterpret_cast<const std::uint8_t*>(&shapes)[byte];
    return (table.data() + value * stride)[byte];
  }

  std::vector<BySide> own_supports_;
  std::vector<Packed> supports_;
  std::vector<std::array<std::uint32_t, 8>> running_weights_;
};

/// For larger sets, whose tables would outgrow the processor's cache.
template <int Words>
class WalkLookup {
 public:
  using Set = ShapeSet<Words>;
  using BySide = std::array<Set, 4>;

  explicit WalkLookup(const Model& model) : model_(model) {}

  BySide supports_of_one(int shape) const {
    BySide allowed;
    for (const Side side : all_sides) allowed[side] = Set::from(model_.neighbours(shape, side));
    return allowed;
  }

  /// One shape stands for all that are alike on a side, and even a large set has few kinds of side.
  BySide supports(const Set& shapes) const {
    BySide allowed{};
    for (const Side side : all_sides) {
      for (Set rest = shapes; !rest.empty();) {
        const int shape = rest.first();
        allowed[side] |= Set::from(model_.neighbours(shape, side));
        rest = rest - Set::from(model_.alike(shape, side));
      }
    }
    return allowed;
  }

  int pick(const Set& shapes, Draw draw) const {
    std::uint32_t total = 0;
    shapes.for_each([&](int shape) { total += model_.weight(shape); });
    const std::uint64_t share = scale_draw(draw, total);
    std::uint32_t before = 0;
    int picked = 0;
    shapes.for_each([&](int shape) {
      picked = before <= share ? shape : picked;
      before += model_.weight(shape);
    });
    return picked;
  }

 private:
  const Model& model_;
};

}  // namespace seedmap::wfc
