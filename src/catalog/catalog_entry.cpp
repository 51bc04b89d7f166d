#include "catalog/catalog_entry.h"

#include "catalog/autotiles/written_autotiles.h"
#include "catalog/tiled/project.h"
#include "catalog/tileset_files.h"
#include "catalog/written_tiles.h"

namespace seedmap {
namespace {

std::vector<Tileset> read_tiles(const Value& entry, Assets& assets) {
  refuse_unused_keys(entry);
  if (entry.has("file")) return read_tileset_file(entry, assets);
  if (entry["tiles"].entries().empty()) entry.fail("give a \"file\", or \"tiles\" with colours");
  std::vector<Tileset> alone;
  alone.emplace_back(color_tiles(entry["tiles"])).name = "colors";
  return alone;
}

}  // namespace

Type catalog_entry_type() {
  using namespace type;
  return record({
      {"name", text("name"), optional,
       "Tiles are referred to as `name/tile`. Otherwise the file's stem, or `colors`."},
      {"file", text("path"), optional,
       "A `.png` sheet, a Tiled tileset, a Godot TileSet, a WFC `.xml`, or for their tilesets a "
       "Tiled map, an LDtk project or a Godot scene; relative to the parameter file. Without one, "
       "tiles are plain colours."},
      {"tile", pair(1, max_tile_side), optional,
       "Width and height of a tile in pixels. A sheet needs it."},
      {"margin", integer(0, max_image_side), optional, "Pixels before a sheet's first tile."},
      {"spacing", integer(0, max_image_side), optional, "Pixels between a sheet's tiles."},
      {"subset", text("name"), optional, "The subset of a WFC `.xml` to use."},
      {"project", text("path"), optional,
       "A `.tiled-project`. The members of its classes become tags of the tiles of those classes."},
      {"autotiles", autotiles::written_type(), optional,
       "Gives a sheet terrains, by saying where its autotiles lie."},
      {"tiles", written_tiles_type(), "{}",
       "Names and describes tiles. A number alone is an index, and a text alone is a colour."},
  });
}

std::vector<Tileset> read_catalog_entry(const Value& entry, Assets& assets) {
  std::vector<Tileset> tilesets = read_tiles(entry, assets);
  if (entry.has("project")) apply_project(entry["project"], assets, tilesets);
  if (tilesets.size() == 1) {
    if (entry.has("name")) tilesets[0].name = entry["name"].text();
    if (entry.has("autotiles")) autotiles::add_written(entry["autotiles"], tilesets[0]);
    describe_tiles(entry["tiles"], tilesets[0]);
  } else if (entry.has("name") || entry.has("autotiles") || !entry["tiles"].entries().empty()) {
    entry.fail("this map has {} tilesets, so it takes no \"name\", \"autotiles\" or \"tiles\"",
               tilesets.size());
  }
  return tilesets;
}

}  // namespace seedmap
