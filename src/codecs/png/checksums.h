// The two checksums of a PNG file.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace seedmap {

std::uint32_t crc32_of(std::string_view bytes);

/// Of bytes that come in several parts.
class Adler32 {
 public:
  void add(std::span<const std::uint8_t> bytes);
  std::uint32_t value() const { return static_cast<std::uint32_t>(sum_of_sums_ << 16 | sum_); }

 private:
  std::uint64_t sum_ = 1;
  std::uint64_t sum_of_sums_ = 0;
};

}  // namespace seedmap
