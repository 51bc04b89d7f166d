#include "catalog/catalog.h"

#include "catalog/gumin.h"
#include "catalog/sheet.h"
#include "catalog/tsx.h"
#include "catalog/written_tiles.h"
#include "core/error.h"

namespace seedmap {
namespace {

constexpr int max_tilesets = 256;

fs::path file_of(const Value& entry) {
  return entry.has("file") ? path_beside({}, entry["file"].text()) : fs::path();
}

void refuse_unused_keys(const Value& entry, const std::string& extension) {
  for (const auto& [key, used_by] :
       {std::pair("tile", ".png"), {"margin", ".png"}, {"spacing", ".png"}, {"subset", ".xml"}}) {
    if (entry.has(key) && extension != used_by)
      entry[key].fail("only a {} file takes this", used_by);
  }
}

SheetLayout sheet_layout(const Value& entry) {
  if (!entry.has("tile")) entry.fail("a sheet needs its tile size, such as \"tile\": [16, 16]");
  const auto pixels = [&](const char* key) { return entry.has(key) ? entry[key].integer() : 0; };
  return {entry["tile"].size(), pixels("margin"), pixels("spacing")};
}

Tileset read_tiles(const Value& entry, Assets& assets) {
  const fs::path file = file_of(entry);
  const std::string extension = extension_of(file);
  refuse_unused_keys(entry, extension);
  if (!entry.has("file")) {
    if (entry["tiles"].entries().empty()) entry.fail("give a \"file\", or \"tiles\" with colours");
    return color_tiles(entry["tiles"]);
  }
  const SheetLayout layout = extension == ".png" ? sheet_layout(entry) : SheetLayout{};
  try {
    if (extension == ".png") return slice_sheet(assets.image(file), layout, file.string());
    if (extension == ".tsx") return read_tsx(file, assets);
    if (extension == ".xml") {
      return read_gumin(file, entry.has("subset") ? entry["subset"].text() : "", assets);
    }
  } catch (const InputError& error) {
    entry["file"].fail("{}", error.what());
  }
  entry["file"].fail("\"{}\" is not a .png sheet, a Tiled .tsx or a WFC .xml", file.string());
}

void note_whole_terrains(Tileset& tileset) {
  for (const Adjacency& rules : tileset.rules) {
    for (const Shape& shape : rules.shapes) {
      const int terrain = whole_terrain(shape);
      if (terrain == 0) continue;
      for (const int index : shape.tiles) {
        tileset.tiles[index].terrains.push_back(rules.terrains[terrain - 1]);
      }
    }
  }
}

void check_footprints(const Tileset& tileset, const Value& entry) {
  for (int index = 0; tileset.columns > 0 && index < std::ssize(tileset.tiles); ++index) {
    const auto [width, height] = tileset.tiles[index].footprint;
    if (index % tileset.columns + width > tileset.columns ||
        tileset.part(index, 0, height - 1) >= std::ssize(tileset.tiles)) {
      entry.fail("the footprint of \"{}\" runs off the sheet", tileset.tiles[index].name);
    }
  }
}

Tileset read_tileset(const Value& entry, Assets& assets) {
  Tileset tileset = read_tiles(entry, assets);
  tileset.name = entry.has("name")   ? entry["name"].text()
                 : entry.has("file") ? file_of(entry).stem().string()
                                     : "colors";
  describe_tiles(entry["tiles"], tileset);
  note_whole_terrains(tileset);
  check_footprints(tileset, entry);
  return tileset;
}

}  // namespace

Type catalog_type() {
  using namespace type;
  const Type entry = record({
      {"name", text("name"), optional,
       "Tiles are referred to as `name/tile`. Otherwise the file's stem, or `colors`."},
      {"file", text("path"), optional,
       "A `.png` sheet, a Tiled `.tsx` or a WFC `.xml`, relative to the parameter file. Without "
       "one, tiles are plain colours."},
      {"tile", pair(1, max_tile_side), optional,
       "Width and height of a tile in pixels. A sheet needs it."},
      {"margin", integer(0, max_image_side), optional, "Pixels before a sheet's first tile."},
      {"spacing", integer(0, max_image_side), optional, "Pixels between a sheet's tiles."},
      {"subset", text("name"), optional, "The subset of a WFC `.xml` to use."},
      {"tiles", written_tiles_type(), "{}",
       "Names and describes tiles. A number alone is an index, and a text alone is a colour."},
  });
  return list(entry, 0, max_tilesets);
}

Catalog::Catalog(const Value& entries, Assets& assets) {
  for (const Value& entry : entries.items()) {
    Tileset tileset = read_tileset(entry, assets);
    if (find_name(tileset_names(), tileset.name)) {
      entry.fail("two tilesets are called \"{}\"; give this one another \"name\"", tileset.name);
    }
    if (tile_count() + tileset.tiles.size() > max_tiles) {
      entry.fail("this takes the catalog past its limit of {} tiles", max_tiles);
    }
    tileset.first_id = static_cast<TileId>(tile_count() + 1);
    tilesets_.push_back(std::move(tileset));
  }
}

Names Catalog::tileset_names() const {
  Names names;
  for (const Tileset& tileset : tilesets_) names.push_back(tileset.name);
  return names;
}

int Catalog::tile_count() const {
  if (tilesets_.empty()) return 0;
  return tilesets_.back().id(static_cast<int>(tilesets_.back().tiles.size()) - 1);
}

const Tileset& Catalog::tileset_of(TileId id) const {
  return *std::find_if(tilesets_.rbegin(), tilesets_.rend(),
                       [&](const Tileset& tileset) { return tileset.first_id <= id; });
}

const Tile& Catalog::tile(TileId id) const {
  const Tileset& tileset = tileset_of(id);
  return tileset.tiles[id - tileset.first_id];
}

std::vector<TileId> Catalog::matches(std::string_view reference) const {
  std::vector<TileId> found;
  for (const Tileset& tileset : tilesets_) {
    const std::string prefix = lowercase(tileset.name) + '/';
    const bool qualified = lowercase(reference).starts_with(prefix);
    const std::optional<int> index = tileset.find(reference.substr(qualified ? prefix.size() : 0));
    if (index) found.push_back(tileset.id(*index));
  }
  return found;
}

TileId Catalog::find(std::string_view reference, const JsonPath& place) const {
  const std::vector<TileId> found = matches(reference);
  if (found.size() > 1) {
    place.fail(fmt::format("several tilesets have a tile \"{0}\"; write \"{1}/{0}\" or \"{2}/{0}\"",
                           reference, tileset_of(found[0]).name, tileset_of(found[1]).name));
  }
  if (!found.empty()) return found[0];

  Names references;
  for (const Tileset& tileset : tilesets_) {
    for (const Tile& tile : tileset.tiles) references.push_back(tileset.name + '/' + tile.name);
  }
  place.fail(fmt::format(
      "unknown tile \"{}\"{}", reference,
      references.empty() ? " (the catalog is empty)" : suggestion(reference, references)));
}

std::string Catalog::reference(TileId id) const {
  const Tileset& tileset = tileset_of(id);
  const int index = id - tileset.first_id;
  const std::string& name = tileset.tiles[index].name;
  return tileset.find(name) == index ? fmt::format("{}/{}", tileset.name, name)
                                     : fmt::format("{}/#{}", tileset.name, index);
}

}  // namespace seedmap
