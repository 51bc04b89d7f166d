#include "codecs/png.h"

#include <utility>

#include "codecs/png/row_packer.h"

namespace seedmap {
namespace {

using namespace std::string_literals;

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string png_chunk(const char* type, const std::string& content) {
  const std::string checked = type + content;
  return big_endian(static_cast<std::uint32_t>(content.size())) + checked +
         big_endian(crc32_of(checked));
}

}  // namespace

void write_png(const Image& picture, const Sink& sink) {
  const Size size = picture.size();
  const std::string eight_bit_rgba = "\x08\x06\0\0\0"s;
  sink("\x89PNG\r\n\x1A\n" +
       png_chunk("IHDR", big_endian(size.width) + big_endian(size.height) + eight_bit_rgba));

  RowPacker packer(size);
  DeflateBlocks blocks;
  std::string zlib_header = "\x78\x01";
  for (std::span rest(picture.pixels()); !rest.empty(); rest = rest.subspan(size.width)) {
    if (blocks.is_full())
      sink(png_chunk("IDAT", std::exchange(zlib_header, "") + blocks.take_block(false)));
    packer.pack(rest.first(size.width), blocks);
  }
  sink(png_chunk("IDAT", zlib_header + blocks.take_block(true) + big_endian(packer.checksum())) +
       png_chunk("IEND", ""));
}

std::string png_bytes(const Image& picture) {
  std::string bytes;
  write_png(picture, [&](std::string_view part) { bytes += part; });
  return bytes;
}

}  // namespace seedmap
