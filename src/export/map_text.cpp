#include "export/map_text.h"

#include "export/class_colors.h"
#include "export/sprite.h"

namespace seedmap {
namespace {

struct Glyph {
  /// Zero lets the layer below show.
  char letter = 0;
  Rgba color{};
};

/// Gives each name a character of its own for as long as they last: the usual one, its initial, or
/// any that is free.
class Letters {
 public:
  char of(const std::string& name) {
    const auto [entry, is_new] = letters_.emplace(lowercase(name), '?');
    if (!is_new) return entry->second;
    const char initial = entry->first.empty() ? '?' : entry->first[0];
    const std::string wishes{usual(entry->first), initial, static_cast<char>(initial ^ 0x20)};
    const std::size_t wish = wishes.find_first_of(free_);
    if (wish != std::string::npos) {
      entry->second = wishes[wish];
    } else if (!free_.empty()) {
      entry->second = free_[0];
    }
    std::erase(free_, entry->second);
    return entry->second;
  }

 private:
  static char usual(const std::string& name) {
    static const std::map<std::string, char> known = {
        {"wall", '#'}, {"floor", '.'},  {"grass", ','},    {"water", '~'}, {"sand", ':'},
        {"rock", '^'}, {"door", '+'},   {"entrance", '<'}, {"exit", '>'},  {"forest", '&'},
        {"air", '\''}, {"ground", '%'}, {"surface", '='}};
    return known.contains(name) ? known.at(name) : '?';
  }

  std::map<std::string, char> letters_;
  std::string free_ =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*$@!/"
      "\\|()[]{};_-\"`'#.,~:^+<>&%=";
};

/// A tile of a corner set counts as the terrain at its top left, which is what a layout asked for.
Names tile_labels(const Catalog& catalog) {
  Names labels = {""};
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      const bool unnamed = parse_number<int>(split(tile.name, " ")[0]).has_value();
      labels.push_back(!tile.terrains.empty()          ? tile.terrains[0]
                       : unnamed && !tile.tags.empty() ? tile.tags[0]
                                                       : tile.name);
    }
    if (tileset.rules.empty() || tileset.rules[0].on_edges || !tileset.rules[0].on_corners)
      continue;
    for (const Shape& shape : tileset.rules[0].shapes) {
      const std::string& terrain = tileset.rules[0].terrains[shape.terrains[TopLeft] - 1];
      for (const int tile : shape.tiles) labels[tile] = terrain == no_terrain ? "" : terrain;
    }
  }
  return labels;
}

/// The same for every window, so the letters go first to terrains, and then by the catalog's order.
std::vector<Glyph> tile_glyphs(const Catalog& catalog, Letters& letters) {
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      if (!tile.terrains.empty()) letters.of(tile.terrains[0]);
    }
  }
  const Names labels = tile_labels(catalog);
  std::vector<Glyph> glyphs(labels.size());
  for (std::size_t id = 1; id < labels.size(); ++id) {
    const Image& picture = catalog.tile(static_cast<TileId>(id)).picture;
    if (labels[id].empty() || picture.is_clear()) continue;
    glyphs[id] = {letters.of(labels[id]), resized(picture, {1, 1})(0, 0)};
  }
  return glyphs;
}

std::vector<Glyph> plain_glyphs(const Layer& layer, Letters& letters) {
  constexpr std::string_view shades = " .:-=+*#%@";
  const std::vector<Rgba> colors = layer_colors(layer);
  std::vector<Glyph> glyphs;
  if (layer.type == LayerType::Field) {
    for (int value = 0; value <= field_max; ++value) {
      glyphs.push_back({shades[value * shades.size() >> 16], colors[value >> 8]});
    }
    return glyphs;
  }
  glyphs.emplace_back();
  for (std::size_t i = 0; i < colors.size(); ++i)
    glyphs.push_back({letters.of(layer.classes[i]), colors[i]});
  return glyphs;
}

std::string colored(Glyph glyph) {
  const auto [red, green, blue, alpha] = glyph.color;
  if (alpha == 0) return fmt::format("\x1b[0m{}", glyph.letter);
  const bool dark = 2 * red + 5 * green + blue < 8 * 120;
  return fmt::format("\x1b[48;2;{};{};{};{}m{}", red, green, blue, dark ? 37 : 30, glyph.letter);
}

}  // namespace

void write_map_text(const Map& map, bool in_color, const Sink& sink) {
  Letters letters;
  std::vector<std::vector<Glyph>> plain;
  for (const MapLayer& layer : map.layers) {
    const Layer& about = layer.stage->layer;
    plain.push_back(has_tiles(about.type) ? std::vector<Glyph>() : plain_glyphs(about, letters));
  }
  const std::vector<Glyph> tiles = tile_glyphs(map.recipe->catalog, letters);

  for (int y = map.window.y; y < map.window.bottom(); ++y) {
    std::string line;
    for (int x = map.window.x; x < map.window.right(); ++x) {
      Glyph top{' '};
      for (std::size_t i = 0; i < plain.size(); ++i) {
        const Glyph glyph = (plain[i].empty() ? tiles : plain[i])[map.layers[i].cells(x, y)];
        if (glyph.letter != 0) top = glyph;
      }
      in_color ? line += colored(top) : line += top.letter;
    }
    sink(line + (in_color ? "\x1b[0m\n" : "\n"));
  }
}

}  // namespace seedmap
