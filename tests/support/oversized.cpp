#include "support/oversized.h"

#include <fmt/format.h>

#include "codecs/json.h"
#include "support/shell.h"

namespace seedmap::test {
namespace {

using Prepare = std::function<std::string(const Scratch&)>;

std::string repeated(std::string_view text, std::size_t count) {
  std::string all(text);
  while (all.size() < text.size() * count) all += all;
  all.resize(text.size() * count);
  return all;
}

/// As many copies as fit in a file.
std::string filling(std::string_view text) {
  return repeated(text, (max_input_bytes - 1000) / text.size());
}

std::string generating(const Scratch& folder, const std::string& keys) {
  folder.write("world.json", R"({"format": 1, )" + keys + "}");
  return "generate world.json --seed 1";
}

Prepare with_keys(const std::function<std::string()>& keys, const std::string& options = "") {
  return [=](const Scratch& folder) { return generating(folder, keys()) + ' ' + options; };
}

/// In `keys`, FILE stands for the file's name.
Prepare with_file(const std::string& keys, const std::string& name,
                  const std::function<std::string()>& bytes) {
  return [=](const Scratch& folder) {
    folder.write(name, bytes());
    return generating(folder, replaced(keys, "FILE", name));
  };
}

Prepare with_example(const std::string& name, const std::function<std::string()>& bytes) {
  return with_file(R"("stages": [{"kind": "wfc", "example": "FILE"}])", name, bytes);
}

Prepare with_table(const std::function<std::string()>& bytes) {
  return with_file(R"("stages": [{"kind": "markov", "table": "FILE"}])", "table.csv", bytes);
}

Prepare with_list(const std::function<std::string()>& bytes, const std::string& option) {
  return [=](const Scratch& folder) {
    folder.write("seeds.txt", bytes());
    return "batch caves --dry-run " + option;
  };
}

std::string png_of(const Image& image) {
  const Scratch folder;
  return read_file(folder.write("image.png", image));
}

/// Only its header says so.
std::string png_with_sides(std::uint8_t times_256) {
  const auto side = static_cast<char>(times_256);
  return png_of(Image({1, 1})).replace(16, 8, {0, 0, side, 0, 0, 0, side, 0});
}

std::string speckles() {
  Image image({200, 200});
  Stream stream(1);
  for (Rgba& pixel : image.pixels())
    pixel = {static_cast<std::uint8_t>(stream.below(9)), 0, 0, 255};
  return png_of(image);
}

std::string stages(int count, const std::string& first, const std::string& others) {
  Names entries = {fmt::format(R"({{"name": "0", {}}})", first)};
  for (int index = 1; index < count; ++index) {
    entries.push_back(fmt::format(R"({{"name": "{}", {}}})", index,
                                  fmt::format(fmt::runtime(others), index - 1)));
  }
  return fmt::format(R"("stages": [{}])", join(entries, ", "));
}

std::string noises(int count) { return stages(count, R"("kind": "noise")", R"("kind": "noise")"); }

std::vector<Oversized> files() {
  return {
      {"file", "limit of 64 MiB",
       with_example("huge.tmx", [] { return repeated(" ", max_input_bytes + 1); })},
      {"piped list", "limit of 64 MiB",
       with_list([] { return repeated("#", max_input_bytes + 1); }, "--list - <seeds.txt")},
      {"JSON nesting", "limit of 64 levels",
       with_keys([] { return R"("name": )" + repeated("[", 100'000); })},
      {"JSON numbers", "limit of 8388608 values",
       with_keys([] { return R"("name": [)" + filling("0,") + "0]"; })},
      {"JSON objects", "limit of 8388608 values",
       with_keys([] { return R"("name": [)" + filling("{},") + "0]"; })},
      {"XML nesting", "limit of 64 levels",
       with_example("deep.tmx",
                    [] { return repeated("<group>", 100'000) + repeated("</group>", 100'000); })},
      {"XML elements", "more elements than",
       with_example("long.tmx", [] { return "<map>" + filling("<a/>") + "</map>"; })},
      {"objects in Tiled's JSON", "more objects than",
       with_example("long.tmj",
                    [] {
                      return R"({"tilewidth": 1, "layers": [)" + repeated("{},", max_elements) +
                             "{}]}";
                    })},
      {"CSV columns", "limit of 2097152 cells", with_table([] { return filling(","); })},
      {"CSV rows", "limit of 2097152 cells", with_table([] { return filling("a\n"); })},
      {"lines of a list", "limit of 2097152 parts",
       with_list([] { return filling("1\n"); }, "--list seeds.txt")},
      {"maps in a list", "200000 maps",
       with_list([] { return repeated("1\n", 200'001); }, "--list seeds.txt")},
  };
}

std::vector<Oversized> art() {
  const std::string sheets = R"("stages": [{"kind": "noise"}], "catalog": [)";
  return {
      {"image size", "8448 x 8448 pixels, past the limit",
       with_example("wide.png", [] { return png_with_sides(33); })},
      {"pixels in all", "pixels in all",
       [=](const Scratch& folder) {
         folder.write("first.png", Image({2048, 2048}));
         folder.write("second.png", png_with_sides(32));
         return generating(folder, sheets + R"({"file": "first.png", "tile": [16, 16]},
                                               {"file": "second.png", "tile": [64, 64]}])");
       }},
      {"tiles", "65535",
       with_file(sheets + R"({"file": "FILE", "tile": [1, 1]}])", "sheet.png",
                 [] {
                   return png_of(Image({256, 256}));
                 })},
      {"patterns", "4096", with_example("speckles.png", speckles)},
      {"unpacked layer", "more than 67108864 cells",
       with_example("bomb.tmx",
                    [] {
                      return R"(<map width="100000" height="100000" tilewidth="8" tileheight="8">
           <layer width="100000" height="100000">
           <data encoding="base64" compression="zlib">eJwDAAAAAAE=</data></layer></map>)";
                    })},
      {"room template", "128 cells a side", with_keys([] {
         return R"("stages": [{"kind": "dungeon", "rooms": {"long": {"rows": [")" +
                repeated(".", 1 << 24) + R"("]}}}])";
       })},
  };
}

std::vector<Oversized> worlds() {
  return {
      {"stages", "256", with_keys([] { return noises(257); })},
      {"window", "past the limit", with_keys([] { return noises(1); }, "--size 16385x16384")},
      {"layers of a window", "cells in all",
       with_keys([] { return noises(5); },
                 "--size 16384x16384 --format json --set layers=0,1,2,3,4")},
      {"padding", "more than 2048 away", with_keys([] {
         return stages(200, R"("kind": "automaton")", R"("kind": "connect", "from": "{}")");
       })},
  };
}

}  // namespace

std::vector<Oversized> oversized_inputs() { return files() + art() + worlds(); }

std::string memory_cap() {
  // ASan and Wine reserve far more address space than that.
  return is_sanitized || is_under_wine() ? "" : "ulimit -v 1000000;";
}

}  // namespace seedmap::test
