#include "algorithms/automata/life.h"

#include <array>
#include <bit>
#include <cstring>

#include "core/vectors.h"

namespace seedmap {
namespace {

static_assert(std::endian::native == std::endian::little, "words are also read as bytes");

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

void LifeBoard::add_columns(int column, std::span<const std::uint32_t> rows) {
  for (int row = 0; const Word bits : rows)
    words_[row_start(row++) + column / 64] |= bits << column % 64;
}

void LifeBoard::read_row(int row, int column, std::span<std::uint16_t> cells) const {
  using Sixteen = std::uint16_t __attribute__((vector_size(32)));
  constexpr Sixteen masks = {1,   2,   4,    8,    16,   32,   64,    128,
                             256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  const char* bytes = reinterpret_cast<const char*>(&words_[row_start(row)]) + column / 8;
  // Returning a vector would break between functions that are compiled for different widths.
  const auto write_cells = [=](std::size_t first, std::size_t count) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, bytes + first / 8, sizeof bits);
    // A comparison gives -1 where it holds.
    const auto values = 1 - ((masks & static_cast<std::uint16_t>(bits >> column % 8)) != 0);
    std::memcpy(&cells[first], &values, count * sizeof cells[0]);
  };
  vectorised<Vectors::Avx2>([=] {
    std::size_t done = 0;
    for (; done + 16 <= cells.size(); done += 16) write_cells(done, 16);
    if (done < cells.size()) write_cells(done, cells.size() - done);
  });
}

void LifeBoard::step(LifeRule rule) {
  vectorised([&] {
    step_words(rule, &words_[row_start(0)], &next_[row_start(0)], height_ * row_words_, row_words_);
  });
  std::swap(words_, next_);
}

}  // namespace seedmap
