#include "support/oversized.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
      {"XML nesting behind text", "limit of 64 levels",
       with_example("deep.tmx",
                    [] { return repeated("<group>/>", 100'000) + repeated("</group>", 100'000); })},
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

/// The file lies beside sheet.png, a plain square.
Prepare with_tileset(const std::string& name, int sheet_side,
                     const std::function<std::string()>& bytes) {
  return [=](const Scratch& folder) {
    folder.write("sheet.png", Image({sheet_side, sheet_side}, {9, 9, 9, 255}));
    return with_file(R"("stages": [{"kind": "noise"}], "catalog": [{"file": "FILE"}])", name,
                     bytes)(folder);
  };
}

/// A scene whose TileSets all use one atlas, with one tile in so many alternatives.
Prepare with_scene(int sets, int tile_side, int alternatives, const std::string& settings = "") {
  return with_tileset("level.tscn", tile_side, [=] {
    return fmt::format(R"([gd_scene format=3]
[ext_resource path="sheet.png" id="sheet"]
[sub_resource id="atlas"]
texture = ExtResource("sheet")
texture_region_size = Vector2i({0}, {0})
{1}
)",
                       tile_side, numbered(alternatives, "0:0/{0} = 0", "\n")) +
           numbered(sets, R"([sub_resource type="TileSet" id="{0}"]
sources/0 = SubResource("atlas")
)" + settings + R"(
[node name="layer{0}"]
tile_set = SubResource("{0}"))",
                    "\n");
  });
}

std::vector<Oversized> godot_files() {
  const std::string sources = numbered(1025, R"(sources/{0} = SubResource("atlas"))", "\n");
  return {
      {"Godot's values", "limit of 1048576 values",
       with_tileset("set.tres", 1, [] { return "[gd_resource]\n" + repeated("a=1\n", 1 << 21); })},
      {"Godot's TileSets", "limit of 256 TileSets", with_scene(257, 1, 1)},
      {"Godot's sources", "limit of 1024 sources", with_scene(1, 1, 1, sources)},
      {"Godot's values in shared sources", "limit of 1048576 values",
       with_scene(1, 1, 20'000, sources)},
      {"Godot's tiles", "limit of 65535 tiles", with_scene(200, 1, 1000)},
      {"Godot's pixels", "limit of 67108864 pixels", with_scene(200, 1024, 10)},
      {"Godot's terrains", "limit of 1024 terrains",
       with_scene(1, 1, 1, numbered(1025, R"(terrain_set_0/terrain_{0}/name = "a")", "\n"))},
      {"Godot's terrain sets", "limit of 256 terrain sets",
       with_scene(1, 1, 1, numbered(257, "terrain_set_{0}/mode = 1", "\n"))},
  };
}

/// Its sheet is one tile. `rules` are those of each layer.
Prepare with_project(int tile_side, int layers, const std::function<std::string()>& rules) {
  return with_tileset("game.ldtk", tile_side, [=] {
    const std::string layer = fmt::format(
        R"({{"uid": 2, "type": "IntGrid", "gridSize": {}, "tilesetDefUid": 1, "autoRuleGroups": [{{"rules": [{}]}}]}})",
        tile_side, rules());
    return fmt::format(R"({{"defs": {{"layers": [{1}], "tilesets": [
        {{"uid": 1, "relPath": "sheet.png", "pxWid": {0}, "pxHei": {0}, "tileGridSize": {0}}}]}}}})",
                       tile_side, join(Names(layers, layer), ", "));
  });
}

Prepare with_definitions(const std::function<std::string()>& keys) {
  return with_tileset("game.ldtk", 1, [=] { return R"({"defs": {)" + keys() + "}}"; });
}

/// A rule that chooses among so many copies of one tile.
std::string rule_of_many(int tile, int count) {
  return fmt::format(
      R"({{"size": 1, "pattern": [1], "flipX": true, "flipY": true, "tileIds": [{}{}]}})",
      repeated(fmt::format("{},", tile), count), tile);
}

std::vector<Oversized> ldtk_projects() {
  return {
      {"LDtk's layers", "layers: has 1000001 entries, past the limit of 256",
       with_definitions([] { return R"("layers": [)" + repeated("0,", 1'000'000) + "0]"; })},
      {"LDtk's tilesets", "tilesets: has 257 entries, past the limit of 256",
       with_definitions([] { return R"("tilesets": [)" + repeated("{},", 256) + "{}]"; })},
      {"LDtk's tags", "limit of 131072 tags", with_definitions([] {
         return R"("tilesets": [{"tileGridSize": 1, "enumTags": [{"enumValueId": "a", "tileIds": [)" +
                repeated("0,", 1 << 17) + "0]}]}]";
       })},
      {"LDtk's names", "limit of 1024 bytes", with_definitions([] {
         return R"("tilesets": [{"identifier": ")" + repeated("a", 1025) + R"("}])";
       })},
      {"LDtk's tiles in rules", "limit of 1048576 tiles",
       with_project(512, 9, [] { return rule_of_many(0, 30'000); })},
      {"LDtk's lost tiles in rules", "limit of 1048576 tiles",
       with_project(1, 1, [] { return rule_of_many(7, 300'000); })},
      {"LDtk's shifted tiles", "shift or fade too many tiles",
       with_project(1024, 100,
                    [] {
                      return numbered(
                          8,
                          R"({{"size": 1, "pattern": [1], "tileIds": [0], "tileXOffset": 1{0}}})");
                    })},
  };
}

Prepare learning(Size size, int layers, const std::function<int(int cell, int layer)>& tile_at) {
  return [=](const Scratch& folder) {
    folder.write("sheet.png", Image({128, 128}, {9, 9, 9, 255}));
    const std::string sides = fmt::format(R"(width="{}" height="{}")", size.width, size.height);
    std::string text = "<map " + sides + R"( tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="sheet.png"/></tileset>)";
    for (int layer = 0; layer < layers; ++layer) {
      std::vector<int> tiles(size.area());
      for (int cell = 0; int& tile : tiles) tile = tile_at(cell++, layer);
      text += fmt::format(R"(<layer name="{}" {}><data encoding="csv">{}</data></layer>)", layer,
                          sides, fmt::join(tiles, ","));
    }
    folder.write("drawn.tmx", text + "</map>");
    return "init --from drawn.tmx";
  };
}

Prepare with_autotiles(int count) {
  return with_file(
      R"("stages": [{"kind": "noise"}], "catalog": [{"file": "FILE", "tile": [1, 1], "autotiles": [)" +
          numbered(count, R"({{"layout": "plain", "at": 0, "inside": "{0}"}})") + "]}]",
      "sheet.png", [] {
        return png_of(Image({1, 1}));
      });
}

std::vector<Oversized> sheets_and_drawings() {
  const auto plain = [](int /*cell*/, int /*layer*/) { return 1; };
  const auto starting = [](const std::function<std::string()>& png, const std::string& options) {
    return [=](const Scratch& folder) {
      folder.write("sheet.png", png());
      return "init --from sheet.png " + options;
    };
  };
  return {
      {"a bare sheet's size", "8448 x 8448 pixels, past the limit",
       starting([] { return png_with_sides(33); }, "")},
      {"a bare sheet's tiles", "past the limit of 65535",
       starting(
           [] {
             return png_of(Image({256, 256}));
           },
           "--tile 1x1")},
      {"autotiles", "past the limit of 120", with_autotiles(121)},
      {"a drawn map's side", "limit of 1024 a side", learning({1025, 1024}, 1, plain)},
      {"a drawn map's layers", "65 layers, past the limit of 64", learning({16, 16}, 65, plain)},
      {"a drawn map's different cells", "limit of 65535 cells differ",
       learning({512, 512}, 2, [](int cell, int layer) { return 1 + (cell >> 9 * layer) % 512; })},
  };
}

/// A parameter file whose index of kept versions has these entries.
Prepare with_kept(const std::function<std::string()>& versions) {
  return [=](const Scratch& folder) {
    generating(folder, noises(1));
    folder.write("world.kept/index.json", R"({"format": 1, "kept": [)" + versions() + "]}");
    return "keep world.json";
  };
}

std::vector<Oversized> kept_versions() {
  return {
      {"kept versions", "limit of 1024 kept versions", with_kept([] {
         return numbered(
             1024, R"({{"version": "", "digest": "{0}", "params": "", "files": {{".": "a"}}}})");
       })},
      {"files of a kept version", "past the limit of 16384", with_kept([] {
         return R"({"version": "", "digest": "", "params": "", "files": {)" +
                numbered(16'385, R"("{0}": "a")") + "}}";
       })},
  };
}

std::vector<Oversized> expressions() {
  const auto with_value = [](const std::function<std::string()>& text, int count = 1) {
    return with_keys([=] {
      return stages(count + 1, R"("kind": "noise")",
                    R"("kind": "field", "value": ")" + text() + '"');
    });
  };
  return {
      {"an expression's length", "limit of 2000 characters",
       with_value([] { return repeated("1+", 1 << 20) + '1'; })},
      {"an expression's nesting", "nested past the limit of 32",
       with_value([] { return repeated("(", 2000); })},
      {"ranks", "limit of 1024 conditions, distances and ranks",
       with_value([] { return repeated("rank('0')+", 150) + '1'; }, 255)},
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
      {"scattered sites by rivers", "sites.count: this would take some", with_keys([] {
         return R"("stages": [{"kind": "noise"}, {"kind": "rivers", "from": "noise", "step": 4},
             {"name": "capitals", "kind": "sites", "count": 16},
             {"kind": "sites", "count": 1024, "near": "capitals", "distance": [0, 16384], "where": "not rivers"}])";
       })},
  };
}

}  // namespace

std::vector<Oversized> oversized_inputs() {
  return files() + art() + godot_files() + ldtk_projects() + sheets_and_drawings() +
         kept_versions() + expressions() + worlds();
}

std::string on_one_thread(const std::string& arguments) {
  const bool has_option = !arguments.starts_with("init") && !arguments.starts_with("keep");
  return has_option ? arguments + " --threads 1" : arguments;
}

std::string numbered(int count, std::string_view pattern, std::string_view separator) {
  Names parts;
  for (int number = 0; number < count; ++number)
    parts.push_back(fmt::format(fmt::runtime(pattern), number));
  return join(parts, separator);
}

std::string memory_cap() {
  // ASan and Wine reserve far more address space than that.
  return is_sanitized || is_under_wine() ? "" : "ulimit -v 1000000;";
}

}  // namespace seedmap::test
