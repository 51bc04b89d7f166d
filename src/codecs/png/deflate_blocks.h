// Writes bytes and copies of earlier bytes in the blocks of Deflate (RFC 1951).
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace seedmap {

class DeflateBlocks {
 public:
  static constexpr int farthest_copy = 32768;

  void add_byte(std::uint8_t byte) { tokens_.push_back({byte, 0}); }

  /// Of three bytes or more.
  void add_copy(int length, int distance) {
    while (length > 0) {
      const int part = length <= longest_copy ? length : std::min(longest_copy, length - 3);
      tokens_.push_back(
          {static_cast<std::uint16_t>(256 + part - 3), static_cast<std::uint16_t>(distance)});
      length -= part;
    }
  }

  /// Whether enough has been added to be worth codes of its own.
  bool is_full() const { return tokens_.size() >= 1 << 15; }

  /// Gives the block of all that was added. Its last bits wait for the next, unless it is the last.
  std::string take_block(bool is_last);

 private:
  static constexpr int longest_copy = 258;

  struct Token {
    /// A byte, or else 256 and the length of a copy less 3.
    std::uint16_t value;
    /// 0 for a byte.
    std::uint16_t distance;
  };

  std::vector<Token> tokens_;
  std::uint64_t waiting_bits_ = 0;
  int waiting_count_ = 0;
};

}  // namespace seedmap
