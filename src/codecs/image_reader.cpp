#include "codecs/image_reader.h"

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
