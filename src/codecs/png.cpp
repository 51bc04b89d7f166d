#include "codecs/png.h"

#include <cstdlib>
#include <exception>
#include <memory>

#ifndef SEEDMAP_PORTABLE
#include <libdeflate.h>

namespace {

/// Stands in for stb's own compressor, which is several times slower. stb frees the result.
unsigned char* deflate(unsigned char* data, int size, int* compressed_size, int /*quality*/) {
  constexpr int level = 1;
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) return nullptr;
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), size);
  auto* compressed = static_cast<unsigned char*>(std::malloc(room));
  if (!compressed) return nullptr;
  *compressed_size =
      static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, size, compressed, room));
  return compressed;
}

}  // namespace

#define STBIW_ZLIB_COMPRESS deflate
#define STBIW_CRC32(buffer, length) libdeflate_crc32(0, buffer, length)
#endif

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace seedmap {

void write_png(const Image& picture, const Sink& sink) {
  // Tiles repeat exactly, and a filter would only hide that from the compressor.
  [[maybe_unused]] static const int no_filter = stbi_write_force_png_filter = 0;

  int size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> png(
      stbi_write_png_to_mem(reinterpret_cast<const unsigned char*>(picture.pixels().data()), 0,
                            picture.size().width, picture.size().height, 4, &size),
      std::free);
  if (!png) throw std::bad_alloc();
  sink({reinterpret_cast<const char*>(png.get()), static_cast<std::size_t>(size)});
}

}  // namespace seedmap
