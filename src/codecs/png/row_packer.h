// Finds the pixels of a picture's rows that repeat earlier ones.
//
// A map is made of tiles that repeat exactly, so rows are not filtered, which would hide that. Only
// whole pixels are looked for, which takes a quarter of the work of a packer that knows only bytes.
#pragma once

#include <span>

#include "codecs/png/checksums.h"
#include "codecs/png/deflate_blocks.h"
#include "core/image.h"

namespace seedmap {

class RowPacker {
 public:
  explicit RowPacker(Size size);

  /// Adds the row as PNG stores it.
  void pack(std::span<const Rgba> pixels, DeflateBlocks& blocks);

  /// Of all the rows as PNG stores them. It is asked once, after the last.
  std::uint32_t checksum();

 private:
  /// The last 16 bits of a place in all the rows. A stale one only leads to pixels that differ.
  using Place = std::uint16_t;

  void make_room(std::size_t count);
  void add_to_checksum();

  /// The row at hand, and at least as much before it as a copy can reach.
  std::vector<std::uint8_t> recent_;
  std::size_t used_ = 0;
  std::size_t summed_ = 0;
  /// How many bytes came before `recent_`.
  std::size_t dropped_ = 0;
  Adler32 checksum_;
  /// By a hash of one pixel, and of four: where they were last seen.
  std::vector<Place> singles_;
  std::vector<Place> fours_;
  /// By column of the row at hand.
  std::vector<std::uint16_t> single_hashes_;
  std::vector<std::uint16_t> four_hashes_;
};

}  // namespace seedmap
