#include "export/sprite.h"

namespace seedmap {
namespace {

/// Sums colours weighted by their alpha, so that clear pixels tint nothing.
struct Mix {
  std::uint64_t red = 0;
  std::uint64_t green = 0;
  std::uint64_t blue = 0;
  std::uint64_t weight = 0;

  void add(Rgba color, std::uint64_t share) {
    red += color.red * share;
    green += color.green * share;
    blue += color.blue * share;
    weight += share;
  }

  /// `opaque` is the weight at which the mix is fully opaque, divided by 255.
  Rgba color(std::uint64_t opaque) const {
    if (weight == 0) return {};
    const auto rounded = [](std::uint64_t sum, std::uint64_t count) {
      return static_cast<std::uint8_t>((sum + count / 2) / count);
    };
    return {rounded(red, weight), rounded(green, weight), rounded(blue, weight),
            rounded(weight, opaque)};
  }
};

Rgba over(Rgba top, Rgba bottom) {
  if (top.alpha == 255) return top;
  if (top.alpha == 0) return bottom;
  Mix mix;
  mix.add(top, top.alpha * 255);
  mix.add(bottom, bottom.alpha * (255 - top.alpha));
  return mix.color(255);
}

}  // namespace

Sprite::Sprite(const Image& picture, Size size) : image_(size) {
  const Size from = picture.size();
  for_each_in({0, 0, size.width, size.height}, [&](int x, int y) {
    const int left = x * from.width / size.width;
    const int top = y * from.height / size.height;
    const Rect source =
        Rect::between(left, top, std::max(left + 1, (x + 1) * from.width / size.width),
                      std::max(top + 1, (y + 1) * from.height / size.height));
    Mix mix;
    for_each_in(source, [&](int u, int v) { mix.add(picture(u, v), picture(u, v).alpha); });
    image_(x, y) = mix.color(source.area());
  });
  const auto all_have = [&](int alpha) {
    return std::all_of(image_.pixels().begin(), image_.pixels().end(),
                       [&](Rgba pixel) { return pixel.alpha == alpha; });
  };
  opaque_ = all_have(255);
  if (all_have(0)) image_ = {};
}

void Sprite::draw(Rgba* corner, std::size_t stride) const {
  const auto [width, height] = image_.size();
  for (int y = 0; y < height; ++y, corner += stride) {
    const Rgba* row = &image_(0, y);
    if (opaque_) {
      std::copy_n(row, width, corner);
    } else {
      std::transform(row, row + width, corner, corner, over);
    }
  }
}

}  // namespace seedmap
