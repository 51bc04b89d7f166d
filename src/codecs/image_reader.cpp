#include "codecs/image_reader.h"

#include <cstring>
#include <memory>
#include <span>

#include "codecs/aseprite.h"
#include "core/error.h"
#include "core/text.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

namespace seedmap {
namespace {

using namespace std::string_view_literals;

/// The bytes by which a format is known.
struct ImageSignature {
  std::size_t offset;
  std::string_view bytes;
  std::string_view format;
};

constexpr ImageSignature readable_images[] = {
    {1, "PNG", "PNG"},  {0, "\xFF\xD8\xFF", "JPEG"}, {0, "BM", "BMP"},
    {0, "GIF8", "GIF"}, {0, "8BPS", "PSD"},          {0, "#?R", "HDR"},
};

constexpr ImageSignature unreadable_images[] = {
    {8, "WEBP", "WebP"},
    {0, "II*\0"sv, "TIFF"},
    {0, "MM\0*"sv, "TIFF"},
    {4, "ftypavi", "AVIF"},
    {4, "ftyphei", "HEIC"},
    {4, "JXL ", "JPEG XL"},
    {0, "\xFF\x0A", "JPEG XL"},
    {4, "jP  ", "JPEG 2000"},
    {0, "qoif", "QOI"},
    {0, "DDS ", "DDS"},
    {1, "KTX ", "KTX"},
    {0, "v/1\x01", "OpenEXR"},
    {0, "gimp xcf", "GIMP"},
    {0, "PDN3", "Paint.NET"},
    {0, "/* XPM", "XPM"},
    {0, "\x0A\x05\x01", "PCX"},
    {0, "<svg", "SVG"},
    {0, "<?xml", "SVG or other XML"},
    {0, "PK\x03\x04", "Krita, OpenRaster or other ZIP"},
};

std::string_view format_among(std::span<const ImageSignature> formats, std::string_view bytes) {
  for (const auto& [offset, start, format] : formats) {
    if (bytes.size() > offset && bytes.substr(offset).starts_with(start)) return format;
  }
  return "";
}

[[noreturn]] void refuse_image(std::string_view bytes, std::string_view file) {
  if (const std::string_view format = format_among(readable_images, bytes); !format.empty()) {
    refuse("{} is not a {} image that can be read ({})", file, format, stbi_failure_reason());
  }
  if (const std::string_view format = format_among(unreadable_images, bytes); !format.empty())
    refuse("{} is in the {} format, which seedmap cannot read; export it as a PNG", file, format);
  if (bytes.starts_with("version https://git-lfs"))
    refuse("{} is only a Git LFS pointer to an image; run \"git lfs pull\"", file);
  refuse("{} is not a PNG image, nor a JPEG, BMP, GIF, TGA, PSD, PNM, PIC or HDR that can be read",
         file);
}

}  // namespace

bool is_image(const fs::path& path) {
  return find_name({".png", ".jpg", ".jpeg", ".bmp",  ".gif", ".tga",      ".psd",  ".ppm", ".pgm",
                    ".pnm", ".pic", ".hdr",  ".webp", ".tif", ".tiff",     ".avif", ".jxl", ".qoi",
                    ".dds", ".xcf", ".pcx",  ".svg",  ".ase", ".aseprite", ".kra"},
                   extension_of(path))
      .has_value();
}

Size encoded_size(std::string_view bytes, std::string_view file) {
  if (is_aseprite(bytes)) return aseprite_size(bytes, file);
  Size size;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &size.width, &size.height,
                            nullptr) == 0)
    return {};
  // A BMP that is stored from the top down gives its height as negative.
  const std::int64_t height = std::abs(std::int64_t{size.height});
  // An HDR image takes five times the memory while it is decoded.
  const std::int64_t most = max_image_pixels / (bytes.starts_with("#?R") ? 4 : 1);
  if (std::max<std::int64_t>(size.width, height) > max_image_side || size.width * height > most) {
    refuse("{} is {} x {} pixels, past the limit of {} pixels in all, and {} a side", file,
           size.width, height, most, max_image_side);
  }
  return {size.width, static_cast<int>(height)};
}

Image decode_image(std::string_view bytes, std::string_view file) {
  if (is_aseprite(bytes)) return decode_aseprite(bytes, file);
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  const Size stated = encoded_size(bytes, file);
  // Only a size that was checked may be decoded.
  if (stated.width <= 0 || stated.height <= 0) refuse_image(bytes, file);
  // Xcode rewrites an app's PNGs with blue first, and with the colours times alpha.
  [[maybe_unused]] static const bool reads_xcode_files = [] {
    stbi_convert_iphone_png_to_rgb(1);
    stbi_set_unpremultiply_on_load(1);
    return true;
  }();
  Size size;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, 4), stbi_image_free);
  if (!decoded) refuse_image(bytes, file);
  Image image(size);
  std::memcpy(image.pixels().data(), decoded.get(), image.pixels().size() * sizeof(Rgba));
  return image;
}

}  // namespace seedmap
