// Huffman codes, as Deflate (RFC 1951) defines them by their lengths.
#pragma once

#include <cstdint>
#include <vector>

namespace seedmap {

struct HuffmanCode {
  /// The first bit to be written is the lowest.
  std::uint16_t bits;
  /// 0 for a symbol that does not occur.
  std::uint16_t length;
};

/// A code for each symbol, from how often it occurs. There must be at least two symbols.
std::vector<HuffmanCode> huffman_codes(std::vector<std::uint32_t> counts, int longest);

}  // namespace seedmap
