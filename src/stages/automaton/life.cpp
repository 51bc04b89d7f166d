#include "stages/automaton/life.h"

#include <array>
#include <bit>
#include <cstring>

#include "core/vectors.h"

namespace seedmap {
namespace {

static_assert(std::endian::native == std::endian::little, "eight cells are read as one word");

using Word = std::uint64_t;

/// 64 two-bit numbers, one in each bit position.
struct Sum {
  Word low;
  Word high;
};

Sum add(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }
Word choose(Word condition, Word if_set, Word if_clear) {
  return (condition & if_set) | (~condition & if_clear);
}
Word left_of(const Word* word) { return word[0] << 1 | word[-1] >> 63; }
Word right_of(const Word* word) { return word[0] >> 1 | word[1] << 63; }
Sum row_of_three(const Word* word) { return add(left_of(word), *word, right_of(word)); }

void step_words(LifeRule rule, const Word* __restrict words, Word* __restrict next, int count,
                int row_words) {
  std::array<Word, 9> born{};
  std::array<Word, 9> survives{};
  for (int n = 0; n < 9; ++n) {
    born[n] = Word{0} - (rule.born >> n & 1);
    survives[n] = Word{0} - (rule.survives >> n & 1);
  }
  for (int i = 0; i < count; ++i) {
    const Word* word = words + i;
    const Sum above = row_of_three(word - row_words);
    const Sum beside = add(left_of(word), right_of(word), 0);
    const Sum below = row_of_three(word + row_words);
    const Sum ones = add(above.low, beside.low, below.low);
    const Sum carries = add(above.high, beside.high, below.high);
    const Sum twos = add(ones.high, carries.low, 0);
    const Sum fours = add(carries.high, twos.high, 0);

    const auto fate = [&](int n) { return choose(*word, survives[n], born[n]); };
    const auto of_two = [&](int n) { return choose(ones.low, fate(n + 1), fate(n)); };
    const auto of_four = [&](int n) { return choose(twos.low, of_two(n + 2), of_two(n)); };
    next[i] = choose(fours.high, fate(8), choose(fours.low, of_four(4), of_four(0)));
  }
}

}  // namespace

LifeBoard::LifeBoard(int width, int height)
    : row_words_((width + 63) / 64),
      height_(height),
      words_(row_start(height + 1) + 1),
      next_(words_) {}

void LifeBoard::set_row(int row, const std::uint8_t* alive) {
  auto* bytes = reinterpret_cast<std::uint8_t*>(&words_[row_start(row)]);
  for (int i = 0, count = 8 * row_words_; i < count; ++i) {
    Word eight = 0;
    std::memcpy(&eight, alive + 8 * i, 8);
    // The product gathers the low bit of each byte into the top byte.
    bytes[i] = static_cast<std::uint8_t>(eight * 0x0102040810204080U >> 56);
  }
}

void LifeBoard::get_row(int row, std::uint8_t* alive) const {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(&words_[row_start(row)]);
  for (int i = 0, count = 8 * row_words_; i < count; ++i) {
    // Byte k of the product keeps bit k alone; the sum carries that into the byte's top bit.
    const Word spread = bytes[i] * 0x0101010101010101U & 0x8040201008040201U;
    const Word eight = (spread + 0x7F7F7F7F7F7F7F7FU) >> 7 & 0x0101010101010101U;
    std::memcpy(alive + 8 * i, &eight, 8);
  }
}

void LifeBoard::step(LifeRule rule) {
  vectorised([&] {
    step_words(rule, &words_[row_start(0)], &next_[row_start(0)], height_ * row_words_, row_words_);
  });
  std::swap(words_, next_);
}

}  // namespace seedmap
