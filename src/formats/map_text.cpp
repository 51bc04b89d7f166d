#include "formats/map_text.h"

#include <set>

#include "draw/class_colors.h"
#include "draw/sprite.h"

namespace seedmap {
namespace {

struct Glyph {
  /// Zero lets the layer below show.
  char letter = 0;
  Rgba color{};
  /// Owned by the `Letters`.
  const std::string* name = nullptr;
};

const std::map<std::string, char> usual_letters = {
    {"wall", '#'}, {"floor", '.'},  {"grass", ','},   {"water", '~'},    {"sand", ':'},
    {"rock", '^'}, {"door", '+'},   {"exit", '>'},    {"entrance", '<'}, {"forest", '&'},
    {"air", '\''}, {"ground", '%'}, {"surface", '='}, {"corridor", '-'}, {"gold", '$'}};

/// Gives each name a character of its own: the usual one, its initial, or any that is free. Once
/// they run out, names share their initials.
class Letters {
 public:
  char of(const std::string& name) {
    const auto [entry, is_new] = letters_.emplace(lowercase(name), '?');
    if (!is_new) return entry->second;
    const char initial = entry->first[0] >= 'a' && entry->first[0] <= 'z' ? entry->first[0] : '?';
    const auto usual = usual_letters.find(entry->first);
    const std::string wishes{usual == usual_letters.end() ? '?' : usual->second, initial,
                             static_cast<char>(initial ^ 0x20)};
    const std::size_t wish = wishes.find_first_of(free_);
    entry->second = wish != std::string::npos ? wishes[wish] : free_.empty() ? initial : free_[0];
    std::erase(free_, entry->second);
    return entry->second;
  }

  Glyph glyph(const std::string& name, Rgba color) { return glyph(of(name), name, color); }
  Glyph glyph(char letter, const std::string& name, Rgba color) {
    return {letter, color, &*names_.insert(name).first};
  }

 private:
  std::set<std::string> names_;
  std::map<std::string, char> letters_;
  std::string free_ =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*@!/"
      "\\|()[]{};_\"`$-'#.,~:^+<>&%=";
};

/// Variants such as "moss_floor_3" count as the familiar word in their name, or else go without
/// their number.
std::string plain_name(const std::string& name) {
  Names words = split(lowercase(name), "_ ");
  for (const std::string& word : words) {
    if (usual_letters.contains(word)) return word;
  }
  if (words.size() > 1 && parse_number<int>(words.back())) words.pop_back();
  return join(words, " ");
}

/// A tile of a corner set counts as the terrain at its top left, which is what a layout asked for.
Names tile_labels(const Catalog& catalog) {
  Names labels = {""};
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      const bool unnamed = parse_number<int>(split(tile.name, " ")[0]).has_value();
      labels.push_back(!tile.terrains.empty()          ? tile.terrains[0]
                       : unnamed && !tile.tags.empty() ? tile.tags[0]
                                                       : plain_name(tile.name));
    }
    for (const Adjacency& rules : tileset.rules) {
      // An overlay's tiles count as what they lay over the outside.
      const bool is_overlay = rules.on_edges && rules.terrains.back() == no_terrain;
      if (!is_overlay && (rules.on_edges || !rules.on_corners)) continue;
      for (const Shape& shape : rules.shapes) {
        const int lowest = std::ranges::min(
            shape.terrains, {}, [](int terrain) { return static_cast<unsigned>(terrain - 1); });
        const std::string& terrain =
            rules.terrains[(is_overlay ? lowest : shape.terrains[TopLeft]) - 1];
        const bool walls = is_overlay && lowercase(tileset.name).find("wall") != std::string::npos;
        for (const int tile : shape.tiles)
          labels[tile] = terrain == no_terrain ? "" : walls ? "wall" : terrain;
      }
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
    // A shadow lets what is under it show.
    const bool is_faint =
        std::ranges::none_of(picture.pixels(), [](Rgba pixel) { return pixel.alpha > 200; });
    if (labels[id].empty() || is_faint) continue;
    const bool is_number = parse_number<int>(labels[id]).has_value();
    glyphs[id] = letters.glyph(letters.of(labels[id]), (is_number ? "tile " : "") + labels[id],
                               resized(picture, {1, 1})(0, 0));
  }
  return glyphs;
}

std::vector<Glyph> plain_glyphs(const Stage& stage, Letters& letters) {
  const Layer& layer = stage.layer;
  constexpr std::string_view shades = " .:-=+*#%@";
  const std::vector<Rgba> colors = layer_colors(layer);
  std::vector<Glyph> glyphs;
  if (layer.type == LayerType::Field) {
    for (std::size_t shade = 0; shade < shades.size(); ++shade) {
      const Glyph glyph =
          letters.glyph(shades[shade], fmt::format("{} from 0.{}", stage.name, shade), {});
      for (std::size_t value = glyphs.size(); value * shades.size() >> 16 == shade; ++value)
        glyphs.emplace_back(glyph).color = colors[value >> 8];
    }
    return glyphs;
  }
  glyphs.emplace_back();
  for (std::size_t i = 0; i < colors.size(); ++i)
    glyphs.push_back(letters.glyph(layer.classes[i], colors[i]));
  return glyphs;
}

/// In a grid, so that they can be read like the other layers. Rooms and the like are left out.
Cells object_cells(const MapLayer& layer, const Catalog& catalog, Letters& letters,
                   std::vector<Glyph>& glyphs) {
  const Objects& sorts = layer.stage->layer.sorts;
  std::map<std::string, std::uint16_t> values;
  glyphs.emplace_back();
  for (const Object& sort : sorts) {
    if (sort.type == "room" || !values.emplace(sort.title(), glyphs.size()).second) continue;
    glyphs.push_back(letters.glyph(
        sort.name(), sort.tile ? resized(catalog.tile(sort.tile).picture, {1, 1})(0, 0) : Rgba{}));
  }
  Cells cells(layer.cells.rect(), 0);
  for (const Object& object : layer.objects) {
    if (values.contains(object.title()))
      cells(object.cell.x, object.cell.y) = values[object.title()];
  }
  return cells;
}

std::string colored(Glyph glyph) {
  const auto [red, green, blue, alpha] = glyph.color;
  if (alpha == 0) return fmt::format("\x1b[0m{}", glyph.letter);
  const bool dark = 2 * red + 5 * green + blue < 8 * 120;
  return fmt::format("\x1b[48;2;{};{};{};{}m{}", red, green, blue, dark ? 37 : 30, glyph.letter);
}

class TextMap {
 public:
  explicit TextMap(const Map& map)
      : map_(map), plain_(map.layers.size()), objects_(map.layers.size()) {
    for (std::size_t i = 0; i < plain_.size(); ++i) {
      const Stage& stage = *map.layers[i].stage;
      if (!has_tiles(stage.layer.type)) plain_[i] = plain_glyphs(stage, letters_);
      if (stage.layer.type == LayerType::Objects)
        objects_[i] = object_cells(map.layers[i], map.recipe->catalog, letters_, plain_[i]);
    }
    tiles_ = tile_glyphs(map.recipe->catalog, letters_);
  }

  Glyph topmost(int x, int y) const {
    for (std::size_t i = plain_.size(); i-- > 0;) {
      const Cells& cells = objects_[i].rect().empty() ? map_.layers[i].cells : objects_[i];
      const Glyph glyph = (plain_[i].empty() ? tiles_ : plain_[i])[cells(x, y)];
      if (glyph.letter != 0 && !map_.layers[i].stage->layer.style.is_hidden) return glyph;
    }
    return {' '};
  }

 private:
  const Map& map_;
  Letters letters_;
  /// By layer and value, for the layers that do not hold tiles.
  std::vector<std::vector<Glyph>> plain_;
  std::vector<Cells> objects_;
  std::vector<Glyph> tiles_;
};

}  // namespace

void write_map_text(const Map& map, bool in_color, const Sink& sink) {
  const TextMap text(map);
  for (int y = map.window.y; y < map.window.bottom(); ++y) {
    std::string line;
    for (int x = map.window.x; x < map.window.right(); ++x) {
      const Glyph top = text.topmost(x, y);
      in_color ? line += colored(top) : line += top.letter;
    }
    sink(line + (in_color ? "\x1b[0m\n" : "\n"));
  }
}

std::string text_legend(const Map& map) {
  const TextMap text(map);
  std::map<char, std::set<std::string>> meanings;
  const std::string* last = nullptr;
  for_each_in(map.window, [&](int x, int y) {
    const Glyph top = text.topmost(x, y);
    if (top.name && top.name != std::exchange(last, top.name))
      meanings[top.letter].insert(*top.name);
  });
  std::string legend;
  for (const auto& [letter, names] : meanings) {
    std::string line = join(Names(names.begin(), names.end()), ", ");
    std::replace_if(
        line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    legend += fmt::format("{}  {}\n", letter, line);
  }
  return legend;
}

}  // namespace seedmap
