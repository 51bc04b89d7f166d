#include "catalog/godot/tile_sets.h"

#include <set>

#include "catalog/godot/terrains.h"
#include "core/error.h"
#include "params/decimal.h"

namespace seedmap::godot {
namespace {

enum TileShape { Square, Isometric, HalfOffset, Hexagon };

constexpr std::size_t max_sets_in_scene = 256;
constexpr std::size_t max_sources = 1024;
constexpr std::size_t max_data_layers = 256;
constexpr std::int64_t max_tile_pixels = 1 << 26;

/// What all the TileSets of a file come to. A part counts each time that it is used.
struct Totals {
  fs::path file;
  std::size_t sources = 0;
  std::size_t values = 0;
  std::int64_t tiles = 0;
  std::int64_t pixels = 0;

  void check() const {
    const auto hold = [&](auto count, auto most, const char* noun) {
      if (count > most)
        refuse("{}: its TileSets come to more than the limit of {} {}", file.string(), most, noun);
    };
    hold(sources, max_sources, "sources");
    hold(values, max_properties, "values");
    hold(tiles, max_tiles, "tiles");
    hold(pixels, max_tile_pixels, "pixels");
  }

  template <class Count>
  void add(Count Totals::*total, std::type_identity_t<Count> more) {
    this->*total += more;
    check();
  }
};

/// By their ids. One that cannot be read need not keep the others from use.
std::vector<Atlas> read_atlases(const Resource& tile_set, Totals& totals, Assets& assets) {
  constexpr std::string_view prefix = "sources/";
  std::vector<Atlas> atlases;
  Names problems;
  for (const auto& [key, reference] : tile_set.properties()) {
    if (!key.starts_with(prefix)) continue;
    totals.add(&Totals::sources, 1);
    const int id = parse_number<int>(key.substr(prefix.size())).value_or(0);
    try {
      const Resource source = tile_set.follow(reference);
      totals.add(&Totals::values, source.properties().size());
      if (auto atlas = read_atlas(id, source)) atlases.push_back(std::move(*atlas));
    } catch (const InputError& error) {
      totals.check();
      problems.push_back(fmt::format("source {} is left out: {}", id, error.what()));
    }
  }
  if (atlases.empty()) {
    refuse("{}: the TileSet has no atlas with tiles{}", tile_set.path().string(),
           problems.empty() ? "" : "; " + problems[0]);
  }
  for (const std::string& problem : problems)
    assets.warn(fmt::format("{}: {}", tile_set.path().string(), problem));
  std::ranges::stable_sort(atlases, {}, &Atlas::id);
  return atlases;
}

Names custom_data_names(const Resource& tile_set) {
  Names names;
  while (true) {
    const std::string key = fmt::format("custom_data_layer_{}/", names.size());
    if (!tile_set.find(key + "name") && !tile_set.find(key + "type")) return names;
    if (names.size() == max_data_layers) {
      refuse("{}: the TileSet has more than the limit of {} custom data layers",
             tile_set.path().string(), max_data_layers);
    }
    names.push_back(tile_set.text(key + "name"));
  }
}

/// By the numbers of their layers.
std::map<std::size_t, const Written*> custom_data_of(const AtlasTile& tile,
                                                     const Resource& source) {
  const std::string prefix = tile.keys + "custom_data_";
  std::map<std::size_t, const Written*> values;
  for (auto entry = source.properties().lower_bound(prefix);
       entry != source.properties().end() && entry->first.starts_with(prefix); ++entry) {
    if (const auto layer = parse_number<std::size_t>(entry->first.substr(prefix.size())))
      values[*layer] = &entry->second;
  }
  return values;
}

Names tags_of(const AtlasTile& tile, const Resource& source, const Names& layers) {
  Names tags;
  for (const auto& [i, value] : custom_data_of(tile, source)) {
    if (i >= layers.size() || layers[i].empty() || value->text().empty()) continue;
    if (value->source == "true") tags.push_back(layers[i]);
    if (value->is_string() && equal_ignoring_case(layers[i], "tags")) {
      tags = tags + split(value->text(), ",");
      continue;
    }
    if (value->is_string() || value->number()) tags.push_back(layers[i] + '=' + value->text());
  }
  return tags;
}

/// Whether the atlases can be one sheet, in which each large tile is a piece of several.
bool has_one_size(const std::vector<Atlas>& atlases, Size cell) {
  return std::ranges::all_of(atlases, [&](const Atlas& atlas) {
    const auto keeps_size = [&](const AtlasTile& tile) {
      const bool may_be_piece = atlas.region == cell && tile.alternative == 0 &&
                                !atlas.has_terrain(tile) &&
                                std::max(tile.place.width, tile.place.height) <= max_footprint_side;
      const bool swaps_sides =
          atlas.source.flag(tile.keys + "transpose") && atlas.region.width != atlas.region.height;
      return (tile.place.area() == 1 || may_be_piece) && !swaps_sides;
    };
    return atlas.region == atlases[0].region && std::ranges::all_of(atlas.tiles, keeps_size);
  });
}

/// As Godot names a resource: by its file, and by its id if it lies within another.
std::string address_of(const Resource& resource) {
  const std::string id = resource.section().attribute("id");
  return resource.path().generic_string() + (id.empty() ? "" : "::" + id);
}

class SheetBuilder {
 public:
  SheetBuilder(const Resource& tile_set, CellLayout layout, Totals& totals)
      : totals_(totals),
        path_(tile_set.path()),
        address_(address_of(tile_set)),
        data_layers_(custom_data_names(tile_set)),
        terrains_(tile_set, layout.isometric) {
    tileset_.layout = layout;
  }

  Tileset build(const std::vector<Atlas>& atlases) {
    std::int64_t rows = 0;
    for (const Atlas& atlas : atlases) {
      columns_ = std::max(columns_, atlas.grid().width);
      rows += atlas.grid().height;
    }
    grow_to(rows * columns_);
    if (has_one_size(atlases, tileset_.layout.size)) tileset_.columns = columns_;
    int first = 0;
    for (const Atlas& atlas : atlases) {
      for (const AtlasTile& tile : atlas.tiles) add(atlas, tile, first);
      first += atlas.grid().height * columns_;
    }
    for (int index = 0; tileset_.columns > 0 && index < tileset_.original_count(); ++index) {
      if (tileset_.tiles[index].picture.pixels().empty())
        set_picture(index, Image(tileset_.tile_size));
    }
    tileset_.rules = terrains_.rules();
    const auto usual =
        std::ranges::max_element(offsets_, {}, [](const auto& entry) { return entry.second; });
    tileset_.offset = {usual->first.x, usual->first.y};
    return std::move(tileset_);
  }

 private:
  void grow_to(std::int64_t count) {
    totals_.add(&Totals::tiles, count - std::ssize(tileset_.tiles));
    while (std::ssize(tileset_.tiles) < count)
      tileset_.tiles.push_back({.name = std::to_string(tileset_.tiles.size()), .weight = 0});
  }

  /// `first` is the index of the atlas's top left place.
  void add(const Atlas& atlas, const AtlasTile& tile, int first) {
    const Rect place = tile.place;
    std::string name = fmt::format("{}:{},{}", atlas.id, place.x, place.y);
    int index = first + place.y * columns_ + place.x;
    if (tile.alternative != 0) {
      name += fmt::format(":{}", tile.alternative);
      index = static_cast<int>(tileset_.tiles.size());
      grow_to(index + 1);
    }
    const bool is_piece = tileset_.columns > 0;
    const Size footprint = is_piece ? place.size() : Size{1, 1};
    for_each_in({0, 0, footprint.width, footprint.height}, [&](int x, int y) {
      set_picture(tileset_.part(index, x, y),
                  atlas.picture(tile, is_piece ? Rect{place.x + x, place.y + y, 1, 1} : place));
      tileset_.tiles[tileset_.part(index, x, y)].godot_origin = fmt::format(
          "{}#{}:{},{}:{}+{},{}", address_, atlas.id, place.x, place.y, tile.alternative, x, y);
    });

    Tile& made = tileset_.tiles[index];
    made.name = std::move(name);
    made.footprint = footprint;
    made.weight = to_weight(atlas.source.numbers(tile.keys + "probability", 0, 1e9, {1})[0]);
    made.tags = tags_of(tile, atlas.source, data_layers_);
    terrains_.add(index, atlas.source, tile);
    const Pixel offset = atlas.offset(tile, made.picture.size(), tileset_.layout.size);
    auto& [with_terrain, others] = offsets_[{offset.x, offset.y}];
    ++(atlas.has_terrain(tile) ? with_terrain : others);
  }

  void set_picture(int index, Image picture) {
    const auto [width, height] = picture.size();
    if (std::max(width, height) > max_tile_side)
      refuse("{}: a tile is past the limit of {} pixels a side", path_.string(), max_tile_side);
    totals_.add(&Totals::pixels, picture.size().area());
    tileset_.tile_size = {std::max(tileset_.tile_size.width, width),
                          std::max(tileset_.tile_size.height, height)};
    tileset_.tiles[index].picture = std::move(picture);
  }

  Totals& totals_;
  fs::path path_;
  std::string address_;
  Names data_layers_;
  TerrainSets terrains_;
  Tileset tileset_;
  int columns_ = 0;
  /// How many tiles with terrains, and how many others, ask for each offset. A tileset has one.
  std::map<Cell, std::pair<int, int>> offsets_;
};

Tileset read_tile_set(const Resource& tile_set, std::string name, Totals& totals, Assets& assets) {
  totals.add(&Totals::values, tile_set.properties().size());
  const int shape = tile_set.integer("tile_shape", Square, Hexagon, Square);
  if (shape != Square && shape != Isometric) {
    refuse(
        "{}: the TileSet's cells are hexagons or offset squares, and a map has squares or diamonds",
        tile_set.path().string());
  }
  const CellLayout layout{tile_set.size("tile_size", 1, max_tile_side, {16, 16}),
                          shape == Isometric};
  Tileset tileset =
      SheetBuilder(tile_set, layout, totals).build(read_atlases(tile_set, totals, assets));
  tileset.name = std::move(name);
  return tileset;
}

/// Each is named after the first node that uses it.
std::vector<Tileset> read_scene(const Resource& scene, Totals& totals, Assets& assets) {
  std::vector<Tileset> tilesets;
  std::set<std::string> seen;
  Names problems;
  for (const Resource& node : scene.neighbours()) {
    const Written* reference = node.find("tile_set");
    if (!reference || !seen.insert(reference->source).second) continue;
    if (seen.size() > max_sets_in_scene)
      node.fail(*reference,
                fmt::format("this is past the limit of {} TileSets", max_sets_in_scene));
    try {
      tilesets.push_back(
          read_tile_set(node.follow(*reference), node.section().attribute("name"), totals, assets));
    } catch (const InputError& error) {
      totals.check();
      problems.emplace_back(error.what());
    }
  }
  if (seen.empty()) {
    refuse("no node of {} has a TileSet; give the .tres, or the scene with the TileMapLayer itself",
           scene.path().string());
  }
  if (tilesets.empty()) throw InputError(problems[0]);
  for (const std::string& problem : problems) assets.warn(problem);
  if (tilesets.size() == 1) tilesets[0].name = scene.path().stem().string();
  return tilesets;
}

}  // namespace

std::vector<Tileset> read_tile_sets(const fs::path& path, Assets& assets) {
  Files files(assets);
  Totals totals{path};
  const Resource root = Resource::open(path, files);
  if (root.section().name == "gd_scene") return read_scene(root, totals, assets);
  if (root.type() != "TileSet") refuse("{} holds a {}, not a TileSet", path.string(), root.type());
  std::vector<Tileset> alone;
  alone.push_back(read_tile_set(root, path.stem().string(), totals, assets));
  return alone;
}

}  // namespace seedmap::godot
