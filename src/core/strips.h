// Loops over a row in strips of a fixed length. A compiler turns such a strip into a few vector
// instructions, where a loop of any length would end in a slow run of single cells.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace seedmap {

/// The bits, or else none. Written as a choice, this may become a branch, which stops vectors.
constexpr std::uint16_t bits_if(bool condition, std::uint16_t bits) {
  const std::uint16_t mask = condition ? 0xFFFF : 0;
  return bits & mask;
}

/// Calls `work(start, count)` until 0 to `width` is covered. The last strip overlaps the one before
/// it, so doing a cell twice must be harmless. Only a row that is shorter has a short strip.
template <int Length, class Work>
void for_each_strip(int width, Work work) {
  if (width < Length) return work(0, width);
  for (int start = 0; start < width; start += Length)
    work(std::min(start, width - Length), std::integral_constant<int, Length>());
}

/// Calls `visit(i)` once for each i below `width` that passes `test`, in order. The test runs a
/// strip ahead, and should have no branches.
template <class Test, class Visit>
void for_each_passing(int width, Test test, Visit visit) {
  static_assert(std::endian::native == std::endian::little);
  int done = 0;
  for_each_strip<64>(width, [&](int start, auto count) {
    std::array<std::uint8_t, 64> marks{};
    for (int i = 0; i < count; ++i) marks[i] = test(start + i) ? 1 : 0;
    std::uint64_t passed = 0;
    for (int i = 0; i < 64; i += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &marks[i], 8);
      // The product gathers the lowest bit of each byte in its top byte.
      passed |= eight * 0x0102040810204080 >> 56 << i;
    }
    for (passed >>= done - start; passed != 0; passed &= passed - 1)
      visit(done + std::countr_zero(passed));
    done = start + count;
  });
}

}  // namespace seedmap
