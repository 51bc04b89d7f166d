#include "draw/sprite.h"

#include "draw/class_colors.h"

namespace seedmap {
namespace {

constexpr std::uint64_t rounded_quotient(std::uint64_t sum, std::uint64_t count) {
  return (sum + count / 2) / count;
}

/// Weights colours by their alpha, so that clear pixels tint nothing.
Rgba average(const Image& picture, Rect area) {
  std::uint64_t red = 0;
  std::uint64_t green = 0;
  std::uint64_t blue = 0;
  std::uint64_t weight = 0;
  for_each_in(area, [&](int x, int y) {
    const Rgba color = picture(x, y);
    red += color.red * color.alpha;
    green += color.green * color.alpha;
    blue += color.blue * color.alpha;
    weight += color.alpha;
  });
  if (weight == 0) return {};
  const auto mean = [](std::uint64_t sum, std::uint64_t count) {
    return static_cast<std::uint8_t>(rounded_quotient(sum, count));
  };
  return {mean(red, weight), mean(green, weight), mean(blue, weight), mean(weight, area.area())};
}

/// Rounds where Tiled does, which multiplies a tile's colours by their alpha in 8 bits.
Rgba over(Rgba top, Rgba bottom) {
  if (top.alpha == 255) return top;
  if (top.alpha == 0) return bottom;
  const std::uint32_t below = bottom.alpha * (255U - top.alpha);
  const std::uint32_t alpha = top.alpha * 255U + below;
  const auto channel = [&](std::uint32_t upper, std::uint32_t lower) {
    const std::uint32_t product = upper * top.alpha;
    const std::uint32_t faded = (product + (product >> 8) + 128) >> 8;
    const std::uint32_t sum = faded * 255 * 255 + lower * below;
    return static_cast<std::uint8_t>(std::min(255U, (sum + alpha / 2) / alpha));
  };
  return {channel(top.red, bottom.red), channel(top.green, bottom.green),
          channel(top.blue, bottom.blue), static_cast<std::uint8_t>(rounded_quotient(alpha, 255))};
}

}  // namespace

Image resized(const Image& picture, Size size) {
  const Size from = picture.size();
  if (from == size) return picture;
  Image image(size);
  for_each_in({0, 0, size.width, size.height}, [&](int x, int y) {
    const auto start = [](int index, int source, int target) {
      return static_cast<int>(std::int64_t{index} * source / target);
    };
    const int left = start(x, from.width, size.width);
    const int top = start(y, from.height, size.height);
    image(x, y) = average(
        picture, Rect::between(left, top, std::max(left + 1, start(x + 1, from.width, size.width)),
                               std::max(top + 1, start(y + 1, from.height, size.height))));
  });
  return image;
}

Sprite::Sprite(Image picture, Pixel offset) : image_(std::move(picture)) {
  if (image_.is_clear()) return;
  const auto [width, height] = image_.size();
  extent_ = {offset.x, offset.y - height, width, height};
  opaque_ = std::ranges::all_of(image_.pixels(), [](Rgba pixel) { return pixel.alpha == 255; });
}

Sprite::Sprite(Rgba color, CellLayout cell) : Sprite(Image({cell.size.width, 1}, color)) {
  if (extent_.empty()) return;
  extent_ = {0, -cell.size.height, cell.size.width, cell.size.height};
  insets_.reserve(cell.size.height);
  for (int y = 0; y < cell.size.height; ++y) insets_.push_back(swatch_inset(y, cell));
}

void Sprite::draw(Pixel foot, Rect clip, Image& canvas) const {
  const Rect placed{foot.x + extent_.x, foot.y + extent_.y, extent_.width, extent_.height};
  const Rect shown = placed.overlap(clip);
  if (shown.empty()) return;
  const bool is_plain = !insets_.empty();
  for (int y = shown.y; y < shown.bottom(); ++y) {
    const int inset = is_plain ? insets_[y - placed.y] : 0;
    const int left = std::max(shown.x, placed.x + inset);
    const int width = std::min(shown.right(), placed.right() - inset) - left;
    if (width <= 0) continue;
    const Rgba* row = &image_(left - placed.x, is_plain ? 0 : y - placed.y);
    Rgba* target = &canvas(left, y);
    if (opaque_) {
      std::copy_n(row, width, target);
    } else {
      std::transform(row, row + width, target, target, over);
    }
  }
}

}  // namespace seedmap
