#include "core/image.h"

#include <array>
#include <charconv>
#include <cstring>
#include <memory>

#include "core/error.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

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

bool Image::is_clear() const {
  return std::ranges::all_of(pixels_, [](Rgba pixel) { return pixel.alpha == 0; });
}

void Image::paste(const Image& part, Pixel corner) {
  for (int y = 0; y < part.size_.height; ++y) {
    std::copy_n(&part(0, y), part.size_.width, &(*this)(corner.x, corner.y + y));
  }
}

Image Image::crop(Pixel corner, Size size) const {
  return drawn(size, [&](int x, int y) { return (*this)(corner.x + x, corner.y + y); });
}

Image Image::turned() const {
  return drawn({size_.height, size_.width},
               [&](int x, int y) { return (*this)(size_.width - 1 - y, x); });
}

Image Image::mirrored() const {
  return drawn(size_, [&](int x, int y) { return (*this)(size_.width - 1 - x, y); });
}

Size encoded_size(std::string_view bytes, std::string_view file) {
  Size size;
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                        static_cast<int>(bytes.size()), &size.width, &size.height, nullptr);
  // A BMP that is stored from the top down gives its height as negative.
  if (std::max<std::int64_t>(size.width, std::abs(std::int64_t{size.height})) > max_image_side) {
    refuse("{} is {} x {} pixels, past the limit of {} a side", file, size.width, size.height,
           max_image_side);
  }
  return {size.width, std::abs(size.height)};
}

Image decode_image(std::string_view bytes, std::string_view file) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  Size size = encoded_size(bytes, file);
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, 4), stbi_image_free);
  if (!decoded) refuse("{} is not a PNG image that can be read ({})", file, stbi_failure_reason());
  Image image(size);
  std::memcpy(image.pixels().data(), decoded.get(), image.pixels().size() * sizeof(Rgba));
  return image;
}

}  // namespace seedmap
