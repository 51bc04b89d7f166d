#include <doctest/doctest.h>
#ifndef _WIN32
#include <libdeflate.h>
#include <zstd.h>
#endif

#include <nlohmann/json.hpp>

#include "codecs/image_reader.h"
#include "support/program.h"
#include "support/shell.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

using Ids = std::vector<std::uint32_t>;

/// Crosses the borders of blocks and chunks, on both sides of the origin.
constexpr Rect window{-40, -36, 76, 72};

/// 8 x 6 cells with a hole, and tile 2 with each combination of flags.
Ids drawn_ids() {
  Ids ids(48, 1);
  for (std::uint32_t flags = 0; const int cell : {9, 10, 11, 17, 21, 29, 34, 35})
    ids[cell] = 2 | flags++ << 29;
  ids[26] = 0;
  return ids;
}

/// map.tmx has those cells. Tile 1 is plain, and tile 2 looks different in each orientation.
struct Drawn : Scratch {
  Drawn() {
    const WangTiles tiles = {{1, 1, 1, 1, 1, 1, 1, 1}, {2, 3, 1, 1, 1, 1, 1, 1}};
    write("set.tsx", draw_wang_set(*this, "mixed", tiles));
    write("map.tmx", tmx_text("set.tsx", 8, drawn_ids()));
  }
};

/// As Tiled draws them: the diagonal flip first.
Image drawn_picture(const Scratch& folder) {
  const Image sheet = decode_image(folder.read("set.png"), "");
  const Ids ids = drawn_ids();
  Image picture({24, 18});
  for_each_in({0, 0, 24, 18}, [&](int x, int y) {
    const std::uint32_t id = ids[y / 3 * 8 + x / 3];
    int u = id & 0x80000000 ? 2 - x % 3 : x % 3;
    int v = id & 0x40000000 ? 2 - y % 3 : y % 3;
    if (id & 0x20000000) std::swap(u, v);
    if (id != 0) picture(x, y) = sheet(3 * static_cast<int>((id & 3) - 1) + u, v);
  });
  return picture;
}

std::string packed(const Ids& ids, [[maybe_unused]] const std::string& method) {
  std::string bytes(reinterpret_cast<const char*>(ids.data()), 4 * ids.size());
  std::string out(1000, '\0');

#ifndef _WIN32  // Debian has neither library for MinGW.
  if (method == "zstd") {
    bytes.assign(out, 0, ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 3));
  } else if (!method.empty()) {
    libdeflate_compressor* packer = libdeflate_alloc_compressor(6);
    const auto pack = method == "zlib" ? libdeflate_zlib_compress : libdeflate_gzip_compress;
    bytes.assign(out, 0, pack(packer, bytes.data(), bytes.size(), out.data(), out.size()));
    libdeflate_free_compressor(packer);
  }
#endif
  std::string text;
  const auto byte = [&](std::size_t i) { return i < bytes.size() ? bytes[i] & 255 : 0; };
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
        [(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
  }
  return text.append(-text.size() % 4, '=');
}

/// An infinite map has the ids in two chunks at negative coordinates.
struct Encoding {
  std::string name;
  std::string compression;
  bool infinite;

  std::string xml_data(const Ids& ids) const {
    if (name == "base64") return "\n   " + packed(ids, compression) + "\n  ";
    Names parts;
    for (const std::uint32_t id : ids)
      parts.push_back(name == "csv" ? std::to_string(id)
                      : id          ? fmt::format("<tile gid='{}'/>", id)
                                    : "<tile/>");
    return join(parts, name == "csv" ? ",\r\n" : "");
  }

  Json json_data(const Ids& ids) const {
    return name == "base64" ? Json(packed(ids, compression)) : Json(ids);
  }

  std::string tmx(const Ids& ids) const {
    const std::string data = !infinite
                                 ? xml_data(ids)
                                 : fmt::format(
                                       "<chunk x='-16' y='0' width='8' height='3'>{}</chunk><chunk "
                                       "x='-16' y='-3' width='8' height='3'>{}</chunk>",
                                       xml_data({ids.begin() + 24, ids.end()}),
                                       xml_data({ids.begin(), ids.begin() + 24}));
    return fmt::format(R"(<map width="8" height="6" tilewidth="3" tileheight="3" infinite="{:d}">
      <tileset firstgid="1" source="set.tsx"/><group><layer name="Ground" width="8" height="6">
      <data {} {}>{}</data></layer></group></map>)",
                       infinite, name.empty() ? "" : "encoding='" + name + "'",
                       compression.empty() ? "" : "compression='" + compression + "'", data);
  }

  std::string tmj(const Ids& ids) const {
    Json map = Json::parse(R"({"width": 8, "height": 6, "tilewidth": 3, "tileheight": 3,
      "tilesets": [{"firstgid": 1, "source": "set.tsx"}],
      "layers": [{"type": "objectgroup", "objects": []}, {"type": "tilelayer", "width": 8, "height": 6}]})");
    map["infinite"] = infinite;
    Json& layer = map["layers"][1];
    if (!name.empty()) layer.update({{"encoding", name}, {"compression", compression}});
    if (!infinite) layer["data"] = json_data(ids);
    for (int half = 0; infinite && half < 2; ++half) {
      const Ids part(ids.begin() + 24 * half, half ? ids.end() : ids.begin() + 24);
      layer["chunks"].push_back({{"x", -16},
                                 {"y", 3 * half - 3},
                                 {"width", 8},
                                 {"height", 3},
                                 {"data", json_data(part)}});
    }
    return map.dump();
  }
};

std::vector<Encoding> all_encodings() {
  std::vector<Encoding> all;
  for (const bool infinite : {false, true}) {
    for (const char* name : {"", "csv"}) all.push_back({name, "", infinite});
    for (const std::string& compression :
         is_under_wine() ? Names{""} : Names{"", "zlib", "gzip", "zstd"})
      all.push_back({"base64", compression, infinite});
  }
  return all;
}

std::string stamping(const std::string& file) {
  return R"("stages": [{"kind": "stamp", "stamps": [{"file": ")" + file + "\"}]}]";
}

std::string learning(const std::string& file, int n, int symmetry, bool wraps) {
  return fmt::format(
      R"("stages": [{{"kind": "wfc", "example": {{"file": "{}", "n": {}, "symmetry": {}, "wrap": {}}}}}])",
      file, n, symmetry, wraps);
}

}  // namespace

TEST_CASE("every encoding of a layer gives the cells that Tiled draws, flipped ones too") {
  const Drawn folder;
  for (const Encoding& encoding : all_encodings()) {
    folder.write("map.tmx", encoding.tmx(drawn_ids()));
    folder.write("map.tmj", encoding.tmj(drawn_ids()));
    for (const std::string file : {"map.tmx", "map.tmj"}) {
      const Recipe recipe = folder.load(stamping(file));
      CHECK_MESSAGE((picture_of(generate(recipe, 1, {0, 0, 8, 6}), 0, 3) == drawn_picture(folder)),
                    folder.read(file));
    }
  }
}

TEST_CASE("a layer with too few cells, too many, an unknown id or damaged data is refused") {
  const Drawn folder;
  const auto refusal_of = [&](const std::string& file, const std::string& text) {
    folder.write(file, text);
    return folder.refusal(stamping(file));
  };
  for (const Encoding& encoding : all_encodings()) {
    INFO(encoding.name, " ", encoding.compression, " ", encoding.infinite);
    for (const Ids& ids : {Ids(47, 1), Ids(49, 1)}) {
      CHECK_HAS(refusal_of("map.tmx", encoding.tmx(ids)), "the layer's data");
      CHECK_HAS(refusal_of("map.tmj", encoding.tmj(ids)), "the layer's data");
    }
    CHECK_HAS(refusal_of("map.tmx", encoding.tmx(Ids(48, 3))),
              "has the id 3, which no tileset has");
    if (encoding.name != "base64" || encoding.infinite) continue;
    const std::string data = packed(drawn_ids(), encoding.compression);
    const std::string tmx = encoding.tmx(drawn_ids());
    CHECK_HAS(refusal_of("map.tmx", replaced(tmx, data, data.substr(0, data.size() - 8))),
              "damaged");
    CHECK_HAS(refusal_of("map.tmx", replaced(tmx, data, "?" + data)), "not base64");
  }
  CHECK_HAS(refusal_of("map.tmx", replaced(Encoding{"base64", "zlib", false}.tmx(drawn_ids()),
                                           "zlib", "lzma")),
            "lzma");
  CHECK_HAS(refusal_of("map.tmx", replaced(tmx_text("set.tsx", 2, {1, 2}), "1,2", "1,-2")),
            "\"-2\"");
}

TEST_CASE("with n = 1 the tiles that touch are just those that touch in the example") {
  const Drawn folder;
  const Recipe recipe = folder.load(R"("stages": [{"kind": "wfc", "example": "map.tmx"}])");
  const Image output = picture_of(generate(recipe, 1, window), 0, 3);
  for (const Size pair : {Size{2, 1}, Size{1, 2}}) {
    CHECK((windows_of(output, pair, 3) == windows_of(drawn_picture(folder), pair, 3)));
  }
}

TEST_CASE("a map's mirror images and turns are learned with their tiles turned too") {
  const Drawn folder;
  for (const int symmetry : {1, 2, 4, 8}) {
    CAPTURE(symmetry);
    const Recipe recipe = folder.load(learning("map.tmx", 2, symmetry, true));
    const auto output = windows_of(picture_of(generate(recipe, 1, window), 0, 3), {2, 2}, 3);
    const auto sample = windows_of(drawn_picture(folder), {2, 2}, 3, symmetry, true);
    CHECK(std::ranges::includes(sample, output));
    CHECK(output.size() > sample.size() * 3 / 4);
  }
}

TEST_CASE("every window of the output occurs in the picture, for each n, symmetry and wrap") {
  const Scratch folder;
  // A hook that has no symmetry of its own, and a bar that lies across the edge.
  Image sample({14, 11}, {255, 255, 255, 255});
  for (const Cell cell : {Cell{5, 4}, {6, 4}, {7, 4}, {5, 5}})
    sample(cell.x, cell.y) = {0, 0, 0, 255};
  sample(7, 4) = {255, 0, 0, 255};
  sample(13, 10) = sample(0, 10) = {0, 0, 255, 255};
  folder.write("sample.png", sample);
  for (const int n : {2, 3, 4}) {
    for (const int symmetry : {1, 2, 4, 8}) {
      for (const bool wraps : {false, true}) {
        INFO("n ", n, ", symmetry ", symmetry, ", wraps ", wraps);
        const Recipe recipe = folder.load(learning("sample.png", n, symmetry, wraps));
        const auto output = windows_of(picture_of(generate(recipe, n, window), 0, 1), {n, n});
        CHECK(std::ranges::includes(windows_of(sample, {n, n}, 1, symmetry, wraps), output));
        // Half the symmetry, or no wrap, must not be enough to explain it.
        CHECK_FALSE(
            std::ranges::includes(windows_of(sample, {n, n}, 1, symmetry / 2, wraps), output));
        if (wraps)
          CHECK_FALSE(std::ranges::includes(windows_of(sample, {n, n}, 1, symmetry), output));
      }
    }
  }
}

TEST_CASE("an example that cannot be learned is refused with the reason") {
  const Drawn folder;
  folder.write("tiny.png", Image({2, 2}, {0, 0, 0, 255}));
  CHECK_HAS(folder.refusal(learning("tiny.png", 3, 1, false)), "too small");
  CHECK_HAS(folder.refusal(learning("tiny.png", 2, 3, true)), "symmetry: choose 1, 2, 4 or 8");
  CHECK_HAS(folder.refusal(learning("gone.tmx", 2, 1, true)), "gone.tmx");
  folder.write("map.tmx", tmx_text("set.tsx", 2, {1, 2}));
  CHECK_HAS(folder.refusal(learning("map.tmx", 1, 1, false)), "needs a background");
  CHECK_HAS(folder.refusal(learning("map.tmx", 1, 1, true), {"wfc.example.layer=Grund"}), "Ground");
}

TEST_CASE("with a ground, a picture is learned upright unless its symmetry says otherwise") {
  const auto huts = [](const std::string& symmetry) {
    const Recipe recipe = load(fmt::format(
        R"("stages": [{{"kind": "wfc", "size": [30, 20], "ground": true, "example": {{"file": "{}"{}}}}}])",
        (project_dir() / "tests/format1/worlds/art/huts.png").generic_string(), symmetry));
    return recipe.graph.stages[0].explain(recipe.catalog).lines[0];
  };
  CHECK(huts("") == huts(R"(, "symmetry": 2)"));
  CHECK(huts("") != huts(R"(, "symmetry": 8)"));
}
