#include "support/tiled.h"

#include "codecs/xml.h"

namespace seedmap::test {
namespace {

constexpr Pixel places[] = {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}};

template <class Numbers>
std::string with_commas(const Numbers& numbers) {
  Names parts;
  for (const auto number : numbers) parts.push_back(std::to_string(number));
  return join(parts, ",");
}

/// Those with this name, at any depth.
std::vector<Element> elements_within(const Element& parent, const std::string& name) {
  std::vector<Element> found;
  for (const Element& child : parent.children)
    found =
        std::move(found) + (child.name == name ? std::vector{child} : elements_within(child, name));
  return found;
}

std::map<int, Wang> listed_tiles(const fs::path& file, const std::string& name) {
  const Element root = parse_xml(read_file(file), file.string());
  std::map<int, Wang> tiles;
  for (const Element& tile : elements_within(root, "tile")) {
    if (!tile.has("terrain")) continue;
    const Names parts = split(tile["terrain"], ",");
    for (int i = 0; const int position : {7, 1, 5, 3})
      tiles[std::stoi(tile["id"])][position] = parse_number<int>(parts.at(i++)).value_or(-1) + 1;
  }
  for (const Element& set : elements_within(root, "wangset")) {
    if (!tiles.empty() || (!name.empty() && set["name"] != name)) continue;
    for (const Element& tile : set.all("wangtile")) {
      for (int i = 0; const std::string& part : split(tile["wangid"], ","))
        tiles[std::stoi(tile["tileid"])].at(i++) = std::stoi(part);
    }
  }
  return tiles;
}

}  // namespace

WangTiles all_wang_tiles(int first, int one, int other) {
  WangTiles tiles(16);
  for_each_in({0, 0, 4, 16}, [&](int bit, int tile) {
    tiles[tile][first + 2 * bit] = tile >> bit & 1 ? other : one;
  });
  return tiles;
}

std::string draw_wang_set(const Scratch& folder, const std::string& type, const WangTiles& tiles) {
  Image sheet({3 * static_cast<int>(tiles.size()), 3});
  std::string lines;
  for (std::uint8_t index = 0; const Wang& tile : tiles) {
    sheet.paste(Image({3, 3}, {0, index, 0, 255}), {3 * index, 0});
    for (int i = 0; i < 8; ++i) sheet(3 * index + places[i].x, places[i].y).red = tile[i];
    lines += fmt::format("<wangtile tileid='{}' wangid='{}'/>\n", index++, with_commas(tile));
  }
  folder.write("set.png", sheet);
  return "<tileset name='set' tilewidth='3' tileheight='3'>\n<image source='set.png'/>\n"
         "<wangsets><wangset name='Land' type='" +
         type +
         "'>\n"
         "<wangcolor name='a'/><wangcolor name='b'/><wangcolor name='c'/>\n" +
         lines + "</wangset></wangsets>\n</tileset>\n";
}

Grid<Wang> shown_terrains(const Map& map, std::size_t layer) {
  Grid<Wang> cells(map.window, {});
  for_each_in(map.window, [&](int x, int y) {
    const TileId id = map.layers[layer].cells(x, y);
    if (id == 0) return;
    const Image& picture = map.recipe->catalog.tile(id).picture;
    for (int i = 0; i < 8; ++i) cells(x, y)[i] = picture(places[i].x, places[i].y).red;
  });
  return cells;
}

Grid<Wang> listed_terrains(const Map& map, std::size_t layer, const fs::path& file,
                           const std::string& set) {
  const std::map<int, Wang> tiles = listed_tiles(file, set);
  Grid<Wang> cells(map.window, {});
  for_each_in(map.window, [&](int x, int y) {
    const TileId id = map.layers[layer].cells(x, y);
    if (id == 0) return;
    const Tile& tile = map.recipe->catalog.tile(id);
    const Wang& listed = tiles.at(tile.original.value_or(id - 1));
    if (tile.original && tile.orientation != mirror) throw std::logic_error("a turned tile");
    // They go clockwise from the top.
    for (int place = 0; place < 8; ++place)
      cells(x, y)[place] = listed[tile.original ? (8 - place) % 8 : place];
  });
  return cells;
}

int mismatched_sides(const Grid<Wang>& cells) {
  int count = 0;
  for_each_in(cells.rect(), [&](int x, int y) {
    const Wang& own = cells(x, y);
    if (x > cells.rect().x) {
      const Wang& left = cells(x - 1, y);
      count += own[7] != left[1] || own[6] != left[2] || own[5] != left[3];
    }
    if (y > cells.rect().y) {
      const Wang& above = cells(x, y - 1);
      count += own[7] != above[5] || own[0] != above[4] || own[1] != above[3];
    }
  });
  return count;
}

std::string tmx_text(const std::string& tileset, int width, const std::vector<std::uint32_t>& ids) {
  return fmt::format(
      "<map orientation='orthogonal' width='{0}' height='{1}' tilewidth='3' tileheight='3'>\n"
      "<tileset firstgid='1' source='{2}'/>\n"
      "<layer name='Ground' width='{0}' height='{1}'><data encoding='csv'>{3}</data></layer>\n"
      "</map>\n",
      width, ids.size() / width, tileset, with_commas(ids));
}

Image picture_of(const Map& map, std::size_t layer, int side) {
  const Rect window = map.window;
  Image picture({side * window.width, side * window.height});
  for_each_in(window, [&](int x, int y) {
    if (const TileId id = map.layers[layer].cells(x, y)) {
      picture.paste(map.recipe->catalog.tile(id).picture,
                    {side * (x - window.x), side * (y - window.y)});
    }
  });
  return picture;
}

std::set<std::string> windows_of(const Image& picture, Size size, int side, int symmetry,
                                 bool wraps) {
  std::set<std::string> windows;
  // The bits of `form` mirror left and right, mirror top and bottom, and swap the axes.
  for (int form = 0; form < symmetry; ++form) {
    const int width = form & 4 ? picture.size().height : picture.size().width;
    const int height = form & 4 ? picture.size().width : picture.size().height;
    const Rect corners{0, 0, width / side - (wraps ? 0 : size.width - 1),
                       height / side - (wraps ? 0 : size.height - 1)};
    for_each_in(corners, [&](int left, int top) {
      std::string bytes;
      for_each_in({left * side, top * side, size.width * side, size.height * side}, [&](int x,
                                                                                        int y) {
        const int u = form & 1 ? width - 1 - x % width : x % width;
        const int v = form & 2 ? height - 1 - y % height : y % height;
        bytes.append(reinterpret_cast<const char*>(form & 4 ? &picture(v, u) : &picture(u, v)), 4);
      });
      windows.insert(bytes);
    });
  }
  return windows;
}

}  // namespace seedmap::test
