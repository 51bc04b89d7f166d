#include "codecs/png/checksums.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/vectors.h"

namespace seedmap {
namespace {

constexpr std::size_t crc_stride = 8;

/// By the number of bytes that follow it: what a byte adds to the remainder.
constexpr auto crc_tables = [] {
  std::array<std::array<std::uint32_t, 256>, crc_stride> tables{};
  for (std::uint32_t byte = 0; byte < 256; ++byte) {
    std::uint32_t remainder = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) remainder = remainder >> 1 ^ (remainder & 1) * 0xEDB88320;
      table[byte] = remainder;
    }
  }
  return tables;
}();

constexpr std::size_t adler_lanes = 64;

/// The two sums of every 64th byte.
struct LaneSums {
  std::array<std::uint32_t, adler_lanes> sums{};
  std::array<std::uint32_t, adler_lanes> sums_of_sums{};
};

LaneSums lane_sums(std::span<const std::uint8_t> bytes) {
  LaneSums lanes;
  for (std::size_t start = 0; start < bytes.size(); start += adler_lanes) {
    for (std::size_t i = 0; i < adler_lanes; ++i)
      lanes.sums_of_sums[i] += lanes.sums[i] += bytes[start + i];
  }
  return lanes;
}

}  // namespace

std::uint32_t crc32_of(std::string_view bytes) {
  std::uint32_t remainder = 0xFFFFFFFF;
  for (; bytes.size() >= crc_stride; bytes.remove_prefix(crc_stride)) {
    const std::uint64_t carried = std::exchange(remainder, 0);
    for (std::size_t i = 0; i < crc_stride; ++i)
      remainder ^= crc_tables[crc_stride - 1 - i][(bytes[i] ^ carried >> 8 * i) & 255];
  }
  for (const char byte : bytes)
    remainder = crc_tables[0][(byte ^ remainder) & 255] ^ remainder >> 8;
  return ~remainder;
}

void Adler32::add(std::span<const std::uint8_t> bytes) {
  constexpr std::uint64_t modulus = 65521;
  // Few enough for a lane's sums to fit in 32 bits.
  constexpr std::size_t most_rounds = 4096;
  while (bytes.size() >= adler_lanes) {
    const std::size_t count = std::min(bytes.size() / adler_lanes, most_rounds) * adler_lanes;
    const LaneSums lanes = vectorised([&] { return lane_sums(bytes.first(count)); });
    sum_of_sums_ += count * sum_;
    for (std::size_t i = 0; i < adler_lanes; ++i) {
      sum_ += lanes.sums[i];
      sum_of_sums_ +=
          std::uint64_t{lanes.sums_of_sums[i]} * adler_lanes - std::uint64_t{lanes.sums[i]} * i;
    }
    sum_ %= modulus;
    sum_of_sums_ %= modulus;
    bytes = bytes.subspan(count);
  }
  for (const std::uint8_t byte : bytes) sum_of_sums_ += sum_ += byte;
  sum_ %= modulus;
  sum_of_sums_ %= modulus;
}

}  // namespace seedmap
