// Our PNG writer, read back by libpng, which checks both checksums and every Huffman code.
#include "codecs/png.h"

#include <doctest/doctest.h>
#include <png.h>

#include "codecs/image_reader.h"
#include "codecs/png/huffman.h"
#include "random/stream.h"

using namespace seedmap;

namespace {

std::string written_png(const Image& picture) {
  std::string bytes;
  write_png(picture, [&](std::string_view part) { bytes += part; });
  return bytes;
}

/// Empty if libpng has any complaint.
Image read_by_libpng(const std::string& bytes) {
  png_image file{};
  file.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&file, bytes.data(), bytes.size()) == 0) return {};
  REQUIRE(file.format == PNG_FORMAT_RGBA);
  Image image({static_cast<int>(file.width), static_cast<int>(file.height)});
  png_image_finish_read(&file, nullptr, image.pixels().data(), 0, nullptr);
  return file.warning_or_error == 0 ? image : Image{};
}

/// Squares of `side` pixels, each one of `kinds` patterns in `colors` colours.
Image tiled_picture(Size size, int side, Draw kinds, Draw colors) {
  Image image(size);
  for_each_in({0, 0, size.width, size.height}, [&](int x, int y) {
    const Draw kind = cell_value(1, x / side, y / side) % kinds;
    image(x, y) = std::bit_cast<Rgba>(draw_at(2, cell_value(kind, x % side, y % side) % colors));
  });
  return image;
}

}  // namespace

TEST_CASE("a PNG holds exactly the picture, at any size and however much it repeats") {
  // Rows of 8191 pixels are the longest that a copy reaches across.
  for (const Size size : {Size{1, 1},
                          {1, 3000},
                          {2, 5},
                          {65, 2},
                          {129, 3},
                          {300, 400},
                          {8191, 12},
                          {8192, 12},
                          {70'000, 3}}) {
    for (const Image& picture :
         {Image(size), Image(size, {255, 255, 255, 255}), tiled_picture(size, 1, 2, 99),
          tiled_picture(size, 16, 9, 7), tiled_picture(size, 1, UINT32_MAX, UINT32_MAX)}) {
      CHECK_MESSAGE((read_by_libpng(written_png(picture)) == picture), size.width);
    }
  }
}

TEST_CASE("a PNG with a wrong byte does not pass that reader") {
  std::string bytes = written_png(tiled_picture({40, 40}, 4, 3, 5));
  bytes[bytes.size() / 2] ^= 1;
  CHECK(read_by_libpng(bytes).pixels().empty());
}

TEST_CASE(
    "tiles and flat colour are packed to a small part of their size, and static is no larger") {
  const auto share = [](const Image& picture) {
    return static_cast<double>(written_png(picture).size()) / (4.0 * picture.size().area());
  };
  CHECK(share(Image({1000, 300}, {1, 2, 3, 255})) < 0.003);
  CHECK(share(tiled_picture({1024, 256}, 16, 4, 999)) < 0.1);
  CHECK(share(tiled_picture({300, 300}, 1, UINT32_MAX, UINT32_MAX)) < 1.01);
}

TEST_CASE("Huffman codes keep to their longest length, and leave no string of bits unused") {
  // Fibonacci's numbers give the tallest tree.
  std::vector<std::uint32_t> tallest = {1, 1};
  while (tallest.size() < 30) tallest.push_back(tallest.back() + tallest[tallest.size() - 2]);
  for (const auto& counts : {tallest, {0, 0, 0}, {0, 9, 0}, {5, 5, 5, 5, 0, 1}}) {
    for (const int longest : {7, 15}) {
      const std::vector<HuffmanCode> codes = huffman_codes(counts, longest);
      std::vector<int> owners(1 << longest);
      for (std::size_t i = 0; i < codes.size(); ++i) {
        REQUIRE(codes[i].length <= longest);
        CHECK((counts[i] == 0 || codes[i].length > 0));
        for (int bits = codes[i].bits; codes[i].length > 0 && bits < 1 << longest;
             bits += 1 << codes[i].length)
          ++owners[bits];
      }
      CHECK(std::ranges::count(owners, 1) == 1 << longest);
    }
  }
}

TEST_CASE("a PNG that Xcode has rewritten is read in its own colours") {
  using namespace std::string_literals;
  const auto chunk = [](const std::string& type, const std::string& data) {
    return "\0\0\0"s + static_cast<char>(data.size()) + type + data + "\0\0\0\0"s;
  };
  // One stored block with no zlib header. Its pixel is blue, green, red and alpha, at a fifth.
  const std::string bytes = "\x89PNG\r\n\x1a\n" + chunk("CgBI", "\x50\0\x20\x06"s) +
                            chunk("IHDR", "\0\0\0\1\0\0\0\1\x08\x06\0\0\0"s) +
                            chunk("IDAT", "\1\5\0\xfa\xff\0\x0a\x14\x28\x33\0\0\0\0"s) +
                            chunk("IEND", "");
  CHECK(decode_image(bytes, "")(0, 0) == Rgba{200, 100, 50, 51});
}
