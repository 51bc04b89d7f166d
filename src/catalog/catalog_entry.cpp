#include "catalog/catalog_entry.h"

#include "catalog/gumin.h"
#include "catalog/sheet.h"
#include "catalog/tiled/map_reader.h"
#include "catalog/tiled/tileset_reader.h"
#include "catalog/written_tiles.h"
#include "core/error.h"

namespace seedmap {
namespace {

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

std::vector<Tileset> named(Tileset tileset, std::string name) {
  std::vector<Tileset> alone;
  alone.emplace_back(std::move(tileset)).name = std::move(name);
  return alone;
}

std::vector<Tileset> read_document(const fs::path& file, const Value& entry, Assets& assets) {
  const Element root = assets.document(file);
  if (root.name == "map") return read_tiled_map(root, file, assets).tilesets;
  const std::string subset = entry.has("subset") ? entry["subset"].text() : "";
  return named(root.name == "set" ? read_gumin(root, file, subset, assets)
                                  : read_tiled_tileset(root, file, assets),
               file.stem().string());
}

std::vector<Tileset> read_tiles(const Value& entry, Assets& assets) {
  const fs::path file = entry.has("file") ? path_beside({}, entry["file"].text()) : fs::path();
  const bool is_sheet = extension_of(file) == ".png";
  refuse_unused_keys(entry, extension_of(file));
  if (!entry.has("file")) {
    if (entry["tiles"].entries().empty()) entry.fail("give a \"file\", or \"tiles\" with colours");
    return named(color_tiles(entry["tiles"]), "colors");
  }
  if (!is_sheet && !is_document(file)) {
    entry["file"].fail("\"{}\" is not a .png sheet, a Tiled tileset or map, or a WFC .xml",
                       file.string());
  }
  const SheetLayout layout = is_sheet ? sheet_layout(entry) : SheetLayout{};
  try {
    if (!is_sheet) return read_document(file, entry, assets);
    return named(slice_sheet(assets.image(file), layout, file.string()), file.stem().string());
  } catch (const InputError& error) {
    entry["file"].fail("{}", error.what());
  }
}

}  // namespace

Type catalog_entry_type() {
  using namespace type;
  return record({
      {"name", text("name"), optional,
       "Tiles are referred to as `name/tile`. Otherwise the file's stem, or `colors`."},
      {"file", text("path"), optional,
       "A `.png` sheet, a Tiled tileset, a Tiled map for its tilesets, or a WFC `.xml`; relative "
       "to the parameter file. Without one, tiles are plain colours."},
      {"tile", pair(1, max_tile_side), optional,
       "Width and height of a tile in pixels. A sheet needs it."},
      {"margin", integer(0, max_image_side), optional, "Pixels before a sheet's first tile."},
      {"spacing", integer(0, max_image_side), optional, "Pixels between a sheet's tiles."},
      {"subset", text("name"), optional, "The subset of a WFC `.xml` to use."},
      {"tiles", written_tiles_type(), "{}",
       "Names and describes tiles. A number alone is an index, and a text alone is a colour."},
  });
}

std::vector<Tileset> read_catalog_entry(const Value& entry, Assets& assets) {
  std::vector<Tileset> tilesets = read_tiles(entry, assets);
  if (tilesets.size() == 1) {
    if (entry.has("name")) tilesets[0].name = entry["name"].text();
    describe_tiles(entry["tiles"], tilesets[0]);
  } else if (entry.has("name") || !entry["tiles"].entries().empty()) {
    entry.fail("this map has {} tilesets, so it takes no \"name\" or \"tiles\"", tilesets.size());
  }
  return tilesets;
}

}  // namespace seedmap
