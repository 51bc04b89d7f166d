// Pictures in memory: 8-bit RGBA, not premultiplied, in row order.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/geometry.h"

namespace seedmap {

struct Rgba {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;
  std::uint8_t alpha;
  bool operator==(const Rgba&) const = default;
};

/// `#rgb`, `#rrggbb` or `#rrggbbaa`; the `#` may be left out.
std::optional<Rgba> parse_color(std::string_view text);

/// `#rrggbb`, with the alpha after it unless it is opaque.
std::string color_text(Rgba color);

struct Pixel {
  int x = 0;
  int y = 0;
  bool operator==(const Pixel&) const = default;
};

class Image {
 public:
  Image() = default;
  explicit Image(Size size, Rgba fill = {}) : size_(size), pixels_(size.area(), fill) {}

  Size size() const { return size_; }
  std::vector<Rgba>& pixels() { return pixels_; }
  const std::vector<Rgba>& pixels() const { return pixels_; }
  Rgba& operator()(int x, int y) { return pixels_[index(x, y)]; }
  const Rgba& operator()(int x, int y) const { return pixels_[index(x, y)]; }

  bool operator==(const Image&) const = default;
  bool is_clear() const;

  /// Replaces the pixels from `corner` on.
  void paste(const Image& part, Pixel corner);
  Image crop(Pixel corner, Size size) const;
  /// A quarter turn anticlockwise.
  Image turned() const;
  /// Left and right swapped.
  Image mirrored() const;

 private:
  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * size_.width + x; }

  Size size_;
  std::vector<Rgba> pixels_;
};

/// The same for any file that has these pixels.
std::string digest_of_pixels(const Image& image);

constexpr int max_image_side = 65536;
/// Of all the images that a parameter file reads.
constexpr std::int64_t max_image_pixels = std::int64_t{1} << 26;

}  // namespace seedmap
