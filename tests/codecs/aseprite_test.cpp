// Aseprite's files, put together here as its specification lays them out.
#include <doctest/doctest.h>

#include "codecs/image_reader.h"
#include "core/error.h"

using namespace seedmap;

namespace aseprite_test {
namespace {

std::string bytes(std::initializer_list<int> values) {
  std::string text;
  for (const int value : values) text += static_cast<char>(value);
  return text;
}

std::string words(std::initializer_list<int> values) {
  std::string text;
  for (const int value : values) text += bytes({value & 255, value >> 8 & 255});
  return text;
}

std::string block(int type, const std::string& content) {
  return words({static_cast<int>(content.size()) + 6, 0, type}) + content;
}

std::string layer(int flags, int level, int opacity = 255) {
  return block(0x2004, words({flags, 0, level, 0, 0, 0, opacity, 0, 0}));
}

/// One row of pixels, stored raw.
std::string cel(int layer_index, int x, int width, const std::string& pixels, int type = 0) {
  return block(0x2005, words({layer_index, x, 0}) + bytes({255}) + words({type}) +
                           std::string(7, '\0') + words({width, 1}) + pixels);
}

/// Of 3 x 1 pixels.
std::string file(int depth, const std::string& chunks) {
  std::string header = words({0, 0, 0xA5E0, 1, 3, 1, depth, 1, 0});
  header.resize(128);
  return header + block(0xF1FA, std::string(10, '\0') + chunks);
}

std::vector<Rgba> pixels_of(const std::string& encoded) {
  return decode_image(encoded, "a.ase").pixels();
}

}  // namespace

TEST_CASE("an Aseprite file's visible layers are flattened, and those of a hidden group are not") {
  const std::string red = bytes({255, 0, 0, 255});
  const std::string blue = bytes({0, 0, 255, 255});
  const std::string layers = layer(1, 0) + layer(0, 0) + layer(1, 1) + layer(1, 0, 51);
  const std::string cels =
      cel(0, -1, 3, blue + red + red) + cel(2, 0, 1, blue) + cel(3, 1, 2, blue + blue);
  CHECK(pixels_of(file(32, layers + cels)) ==
        std::vector<Rgba>{{255, 0, 0, 255}, {204, 0, 51, 255}, {0, 0, 255, 51}});
}

TEST_CASE("an indexed Aseprite file has a clear colour, except on its background") {
  const std::string palette = block(4, words({1}) + bytes({0, 2, 1, 2, 3, 4, 5, 6}));
  const std::string row = cel(0, 0, 2, bytes({0, 1}));
  CHECK(pixels_of(file(8, palette + layer(1, 0) + row)) ==
        std::vector<Rgba>{{}, {4, 5, 6, 255}, {}});
  CHECK(pixels_of(file(8, palette + layer(9, 0) + row))[0] == Rgba{1, 2, 3, 255});
}

TEST_CASE("an Aseprite file that is cut short, damaged or made of tilemaps is refused") {
  const std::string whole = file(16, layer(1, 0) + cel(0, 0, 1, bytes({9, 255})));
  CHECK(pixels_of(whole)[0] == Rgba{9, 9, 9, 255});
  for (std::size_t length = 0; length < whole.size(); ++length)
    CHECK_THROWS_AS(pixels_of(whole.substr(0, length)), InputError);
  CHECK_THROWS_WITH(pixels_of(file(16, layer(1, 0) + cel(0, 0, 1, "xx", 2))), "a.ase is damaged");
  CHECK_THROWS_WITH(pixels_of(file(16, layer(1, 0) + cel(0, 0, 1, "xx", 3))),
                    "a.ase has a tilemap layer; export it as a PNG");
}

}  // namespace aseprite_test
