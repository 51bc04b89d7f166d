#include "jobs/init/drawn/map_files.h"

#include "catalog/assets.h"
#include "codecs/xml.h"
#include "core/file_names.h"
#include "core/free_name.h"
#include "formats/tiled/elements.h"

namespace seedmap::init {
namespace {

Element tileset_within(const TiledOrigin& origin, const fs::path& folder) {
  const Element map = Assets(read_file, {}).document(origin.file);
  Element tileset = *std::ranges::find_if(map.children, [&](const Element& child) {
    return child.name == "tileset" &&
           child.integer("firstgid", 1, INT32_MAX) == origin.first_global_id;
  });
  tileset.attributes.erase("firstgid");
  redirect_paths(tileset, origin.file, folder);
  return tileset;
}

}  // namespace

MapFiles::MapFiles(const Catalog& catalog, fs::path folder)
    : catalog_(catalog), folder_(std::move(folder)) {
  const Names stems = file_stems(catalog.tileset_names());
  for (const Tileset& tileset : catalog.tilesets()) {
    if (tileset.origin.first_global_id == 0) {
      paths_.emplace_back(tileset.origin.file);
    } else {
      const fs::path name = fs::path("tilesets") / (stems[paths_.size()] + ".tsx");
      paths_.push_back(folder_ / name);
      tileset_files_.push_back(
          {name, xml_text(tileset_within(tileset.origin, paths_.back().parent_path()))});
    }
    // This is how a catalog names them.
    names_.push_back(free_name(paths_.back().stem().string(), [&](const std::string& name) {
      return find_name(names_, name).has_value();
    }));
  }
}

std::string MapFiles::reference(TileId tile) const {
  return numbered_reference(names_[tileset_index(tile)], catalog_.original_index(tile),
                            catalog_.tile(tile).orientation);
}

/// The catalog's ids serve, with flags in place of those of turned copies.
std::uint32_t MapFiles::global_id(TileId tile) const {
  if (tile == 0 || !catalog_.tile(tile).original) return tile;
  const Tile& turned = catalog_.tile(tile);
  return catalog_.tileset_of(tile).id(*turned.original) | tiled_flags(turned.orientation);
}

void MapFiles::add_object(const PlacedObject& placed, CellLayout cell, Element& element) const {
  Object object = placed.sort->object;
  object.cell = {placed.cells.x, placed.cells.y};
  object.size = placed.cells.size();
  element.set("type", object.type);
  if (!placed.sort->is_area)
    element.set("name", object.text_of("name") ? *object.text_of("name") : object.type);
  if (object.text_of("name")) object.properties.erase("name");
  if (object.tile != 0) element.set("gid", global_id(object.tile));
  place_object(object, {}, catalog_, cell,
               object.tile == 0 ? "" : catalog_.tileset_of(object.tile).origin.object_alignment,
               element);
  add_properties(object.properties, element);
  if (object.tile == 0 && !placed.sort->is_box)
    element.set("width", 0).set("height", 0).add("point");
}

Starter::File MapFiles::map(const fs::path& name, const Stacks& stacks,
                            const Grid<int>& sheet) const {
  Element root = map_element(sheet.rect().size(), stacks.cell);
  for (auto path = paths_.begin(); const Tileset& tileset : catalog_.tilesets())
    root.add("tileset")
        .set("firstgid", tileset.first_id)
        .set("source", path_from((folder_ / name).parent_path(), *path++));
  int layers = 0;
  int objects = 0;
  for (int index = 0; index < std::ssize(stacks.layers); ++index) {
    const NamedLayer& layer = stacks.layers[index];
    Cells tiles(sheet.rect());
    std::ranges::transform(sheet.values(), tiles.values().begin(),
                           [&](int stack) { return stacks.stacks[stack].tiles[index]; });
    const std::vector<PlacedObject> placed = objects_in(stacks, index, sheet);
    if (layer.has_objects && placed.empty()) continue;
    Element& element = root.add(layer.has_objects ? "objectgroup" : "layer")
                           .set("id", ++layers)
                           .set("name", layer.name);
    add_style(layer.style, element);
    if (!layer.has_objects)
      add_cells(
          tiles, [&](int tile) { return global_id(static_cast<TileId>(tile)); }, element);
    for (const PlacedObject& object : placed)
      add_object(object, stacks.cell, element.add("object").set("id", ++objects));
  }
  root.set("nextlayerid", layers + 1).set("nextobjectid", objects + 1);
  return {name, xml_text(root)};
}

}  // namespace seedmap::init
