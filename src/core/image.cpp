#include "core/image.h"

#include <array>
#include <charconv>

#include "core/digest.h"
#include "core/error.h"

namespace seedmap {
namespace {

template <class Source>
Image drawn(Size size, Source pixel_at) {
  Image image(size);
  for_each_in({0, 0, size.width, size.height}, [&](int x, int y) { image(x, y) = pixel_at(x, y); });
  return image;
}

}  // namespace

std::optional<Rgba> parse_color(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.size() != 3 && text.size() != 6 && text.size() != 8) return std::nullopt;
  const std::size_t digits = text.size() == 3 ? 1 : 2;
  std::array<std::uint8_t, 4> channels = {0, 0, 0, 255};
  for (std::size_t i = 0; i < text.size() / digits; ++i) {
    const char* first = &text[i * digits];
    if (std::from_chars(first, first + digits, channels[i], 16).ptr != first + digits) return {};
    if (digits == 1) channels[i] *= 0x11;
  }
  return Rgba{channels[0], channels[1], channels[2], channels[3]};
}

std::string color_text(Rgba color) {
  return fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.red, color.green, color.blue, color.alpha)
      .substr(0, color.alpha == 255 ? 7 : 9);
}

std::string digest_of_pixels(const Image& image) {
  const std::string header = fmt::format("{}x{}\n", image.size().width, image.size().height);
  return Digest().add(header).add(bytes_of(image.pixels())).text();
}

bool Image::is_clear() const {
  return std::ranges::all_of(pixels_, [](Rgba pixel) { return pixel.alpha == 0; });
}

void Image::paste(const Image& part, Pixel corner) {
  for (int y = 0; y < part.size_.height && part.size_.width > 0; ++y) {
    std::copy_n(&part(0, y), part.size_.width, &(*this)(corner.x, corner.y + y));
  }
}

Image Image::crop(Pixel corner, Size size) const {
  Image part(size);
  for (int y = 0; y < size.height && size.width > 0; ++y)
    std::copy_n(&(*this)(corner.x, corner.y + y), size.width, &part(0, y));
  return part;
}

Image Image::turned() const {
  return drawn({size_.height, size_.width},
               [&](int x, int y) { return (*this)(size_.width - 1 - y, x); });
}

Image Image::mirrored() const {
  return drawn(size_, [&](int x, int y) { return (*this)(size_.width - 1 - x, y); });
}

}  // namespace seedmap
