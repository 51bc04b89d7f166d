#include "codecs/png/row_packer.h"

#include <bit>
#include <cstring>

#include "core/vectors.h"

namespace seedmap {
namespace {

constexpr int pixel_bytes = sizeof(Rgba);
constexpr int single_hash_bits = 12;
constexpr int four_hash_bits = 15;
/// In pixels: more than one copy can hold.
constexpr int long_run = 64;

/// Hashes and comparisons read past the end of a row.
constexpr std::size_t overrun = 32;

template <class Word>
Word word_at(const std::uint8_t* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

void hash_pixels(const std::uint8_t* row, int width, std::uint16_t* __restrict singles,
                 std::uint16_t* __restrict fours) {
  constexpr std::uint32_t mixer = 0x9E3779B1;
  for (int x = 0; x < width; ++x) {
    const auto pixel = [&](int ahead) {
      return word_at<std::uint32_t>(row + pixel_bytes * (std::ptrdiff_t{x} + ahead));
    };
    const std::uint32_t four =
        pixel(0) + std::rotl(pixel(1), 5) + std::rotl(pixel(2), 11) + std::rotl(pixel(3), 18);
    singles[x] = static_cast<std::uint16_t>(pixel(0) * mixer >> (32 - single_hash_bits));
    fours[x] = static_cast<std::uint16_t>(four * mixer >> (32 - four_hash_bits));
  }
}

/// How many pixels, of at most `most`, equal those that lie `distance` bytes before them.
int repeated_pixels(const std::uint8_t* start, int distance, int most) {
  for (int count = 0; count < most; count += 2) {
    const std::uint8_t* two = start + pixel_bytes * count;
    const std::uint64_t change =
        word_at<std::uint64_t>(two) ^ word_at<std::uint64_t>(two - distance);
    if (change != 0) return std::min(most, count + (static_cast<std::uint32_t>(change) == 0));
  }
  return most;
}

}  // namespace

RowPacker::RowPacker(Size size)
    : singles_(1 << single_hash_bits),
      fours_(1 << four_hash_bits),
      single_hashes_(size.width),
      four_hashes_(size.width) {
  const std::int64_t row = 1 + std::int64_t{pixel_bytes} * size.width;
  recent_.resize(std::min(row * size.height, 8 * DeflateBlocks::farthest_copy + row) + overrun);
}

void RowPacker::add_to_checksum() {
  checksum_.add(std::span(recent_).first(used_).subspan(summed_));
  summed_ = used_;
}

std::uint32_t RowPacker::checksum() {
  add_to_checksum();
  return checksum_.value();
}

void RowPacker::make_room(std::size_t count) {
  if (used_ + count + overrun <= recent_.size()) return;
  constexpr std::size_t kept = DeflateBlocks::farthest_copy;
  add_to_checksum();
  std::copy_n(&recent_[used_ - kept], kept, recent_.begin());
  dropped_ += used_ - kept;
  used_ = summed_ = kept;
}

void RowPacker::pack(std::span<const Rgba> pixels, DeflateBlocks& blocks) {
  constexpr std::uint8_t no_filter = 0;
  const auto width = static_cast<int>(pixels.size());
  const int pitch = 1 + pixel_bytes * width;
  make_room(pitch);
  blocks.add_byte(recent_[used_] = no_filter);
  const std::size_t first = used_ + 1;
  std::uint8_t* row = &recent_[first];
  std::memcpy(row, pixels.data(), pixels.size_bytes());
  used_ += pitch;
  vectorised([&] { hash_pixels(row, width, single_hashes_.data(), four_hashes_.data()); });

  auto place = static_cast<Place>(dropped_ + first);
  for (int x = 0; x < width;) {
    const std::uint8_t* here = row + pixel_bytes * x;
    const auto reach = std::min<std::size_t>(first + pixel_bytes * x, DeflateBlocks::farthest_copy);
    int longest = 0;
    int its_distance = 0;
    const auto try_at = [&](int distance) {
      if (static_cast<std::size_t>(distance - 1) >= reach) return;
      // Most cannot be longer, and one pixel shows that.
      const std::uint8_t* next = here + pixel_bytes * longest;
      if (word_at<std::uint32_t>(next) != word_at<std::uint32_t>(next - distance)) return;
      const int count = repeated_pixels(here, distance, width - x);
      its_distance = count > longest ? distance : its_distance;
      longest = std::max(longest, count);
    };
    try_at(static_cast<Place>(place - fours_[four_hashes_[x]]));
    try_at(static_cast<Place>(place - singles_[single_hashes_[x]]));
    try_at(pitch);
    // A long run of one colour takes fewest bits as a copy of its own first pixel.
    if (longest > long_run && its_distance != pixel_bytes &&
        repeated_pixels(here + pixel_bytes, pixel_bytes, longest - 1) == longest - 1)
      longest = 1;
    if (longest > 0) {
      blocks.add_copy(pixel_bytes * longest, its_distance);
    } else {
      for (int i = 0; i < pixel_bytes; ++i) blocks.add_byte(here[i]);
    }
    for (const int end = x + std::max(1, longest); x < end; ++x, place += pixel_bytes)
      singles_[single_hashes_[x]] = fours_[four_hashes_[x]] = place;
  }
}

}  // namespace seedmap
