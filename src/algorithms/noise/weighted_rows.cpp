// Compilers do not find the instruction for products of pairs, so each processor's is named here.
#include "algorithms/noise/weighted_rows.h"

#include <array>
#include <cstring>

#include "core/vectors.h"

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace seedmap {
namespace {

using FourSums = int __attribute__((vector_size(16)));

void add_products(FourSums& sums, const Pair* pairs, Pair weights) {
#ifdef __x86_64__
  sums += reinterpret_cast<FourSums>(
      _mm_madd_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(pairs)),
                     _mm_set1_epi32(static_cast<int>(weights))));
#elif defined(__wasm_simd128__)
  sums += wasm_i32x4_dot_i16x8(wasm_v128_load(pairs), wasm_i32x4_splat(static_cast<int>(weights)));
#else
  const auto half = [](Pair pair, int shift) { return static_cast<std::int16_t>(pair >> shift); };
  for (int i = 0; i < 4; ++i)
    sums[i] += half(pairs[i], 0) * half(weights, 0) + half(pairs[i], 16) * half(weights, 16);
#endif
}

#ifdef SEEDMAP_WIDE_VECTORS
using EightSums = int __attribute__((vector_size(32)));
using SixteenSums = int __attribute__((vector_size(64)));

[[gnu::target("avx2")]] void add_products(EightSums& sums, const Pair* pairs, Pair weights) {
  sums += reinterpret_cast<EightSums>(
      _mm256_madd_epi16(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(pairs)),
                        _mm256_set1_epi32(static_cast<int>(weights))));
}

[[gnu::target("avx512bw")]] void add_products(SixteenSums& sums, const Pair* pairs, Pair weights) {
  sums += reinterpret_cast<SixteenSums>(
      _mm512_madd_epi16(_mm512_loadu_si512(pairs), _mm512_set1_epi32(static_cast<int>(weights))));
}
#endif

/// A strip's sums stay in registers until all terms are added.
template <class Sums, Summed What>
[[gnu::always_inline]] inline void sum_strips(std::span<const WeightedRows> terms,
                                              std::span<int> sums) {
  constexpr std::size_t lanes = sizeof(Sums) / sizeof(int);
  constexpr std::size_t vectors = row_unit / lanes;
  for (std::size_t start = 0; start < sums.size(); start += row_unit) {
    std::array<Sums, vectors> strip{};
    for (const WeightedRows& term : terms) {
      for (std::size_t i = 0; i < vectors; ++i) {
        Sums value{};
        add_products(value, term.upper + start + i * lanes, term.upper_weights);
        add_products(value, term.lower + start + i * lanes, term.lower_weights);
        strip[i] += What == Summed::Values ? value : (value ^ value >> 31) - (value >> 31);
      }
    }
    for (std::size_t i = 0; i < vectors; ++i)
      std::memcpy(&sums[start + i * lanes], &strip[i], sizeof(Sums));
  }
}

template <Summed What>
void sum_with_best_vectors(std::span<const WeightedRows> terms, std::span<int> sums) {
#ifdef SEEDMAP_WIDE_VECTORS
  const Vectors best = best_vectors();
  if (best == Vectors::Avx512)
    return with_avx512([&] { sum_strips<SixteenSums, What>(terms, sums); });
  if (best == Vectors::Avx2) return with_avx2([&] { sum_strips<EightSums, What>(terms, sums); });
#endif
  sum_strips<FourSums, What>(terms, sums);
}

}  // namespace

void sum_rows(std::span<const WeightedRows> terms, Summed summed, std::span<int> sums) {
  if (summed == Summed::Values) return sum_with_best_vectors<Summed::Values>(terms, sums);
  sum_with_best_vectors<Summed::Magnitudes>(terms, sums);
}

}  // namespace seedmap
