#include "codecs/compression.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#include <stb_image.h>

namespace seedmap {

Names compression_methods() { return {"zlib", "gzip"}; }

bool decompress(std::string_view method, std::string_view bytes, std::span<char> out) {
  const auto size = static_cast<int>(out.size());
  if (method == "zlib") {
    return stbi_zlib_decode_buffer(out.data(), size, bytes.data(),
                                   static_cast<int>(bytes.size())) == size;
  }
  // Tiled writes none of the optional fields that would make the header longer.
  constexpr int header = 10;
  return bytes.size() > header && bytes.starts_with({"\x1f\x8b\x08\x00", 4}) &&
         stbi_zlib_decode_noheader_buffer(out.data(), size, &bytes[header],
                                          static_cast<int>(bytes.size()) - header) == size;
}

}  // namespace seedmap
