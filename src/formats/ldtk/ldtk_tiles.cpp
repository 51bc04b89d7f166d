#include "formats/ldtk/ldtk_tiles.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "formats/ldtk/ldtk_names.h"

namespace seedmap {
namespace {

int square_side(CellLayout cell) {
  if (cell.isometric) refuse("LDtk has no isometric maps; use --format tmx or tscn for this world");
  if (cell.size.width != cell.size.height) {
    refuse("LDtk's cells are square, and these are {} x {} pixels; use --format tmx or tscn",
           cell.size.width, cell.size.height);
  }
  return cell.size.width;
}

std::vector<SheetTile> all_sheet_tiles(const Recipe& recipe) {
  std::vector<SheetTile> tiles;
  for (const Tileset& tileset : recipe.catalog.tilesets()) {
    for (int index = 0; index < std::ssize(tileset.tiles); ++index) {
      if (const auto tile = sheet_tile(tileset, index, recipe.cell.size)) tiles.push_back(*tile);
    }
  }
  return tiles;
}

}  // namespace

LdtkTiles::LdtkTiles(const Recipe& recipe)
    : recipe_(recipe),
      side_(square_side(recipe.cell)),
      sheet_(all_sheet_tiles(recipe), recipe.cell),
      files_("use fewer tiles"),
      by_id_(recipe.catalog.tile_count() + 1),
      parts_(by_id_.size()) {
  if (empty()) return;
  const Image picture = sheet_.draw();
  files_.add_image(ldtk_sheet_name, picture.size(), [&] { return Image(picture); });
  for (const SheetTile& tile : sheet_.tiles()) {
    const TileId id = tile.tileset->id(tile.index);
    by_id_[id] = &tile;
    for_each_in(tile.cells, [&](int x, int y) {
      const Pixel corner{(tile.place.x + x - tile.cells.x) * side_,
                         (tile.place.y + y - tile.cells.y) * side_};
      if (Cell{x, y} == Cell{} || !picture.crop(corner, recipe.cell.size).is_clear())
        parts_[id].push_back({x, y});
    });
  }
}

int LdtkTiles::id_of(const SheetTile& tile, Cell part) const {
  return (tile.place.y + part.y - tile.cells.y) * sheet_.grid().width + tile.place.x + part.x -
         tile.cells.x;
}

Json LdtkTiles::rect_of(const SheetTile& tile) const {
  const auto [x, y, width, height] = sheet_.region_of(tile);
  return {{"tilesetUid", int{LdtkTilesetUid}}, {"x", x}, {"y", y}, {"w", width}, {"h", height}};
}

void LdtkTiles::define(const std::string& sheet_path, Json& definitions) const {
  if (empty()) return;
  Json tileset = Json::parse(R"({"identifier": "Tiles", "spacing": 0, "padding": 0, "tags": [],
    "embedAtlas": null, "tagsSourceEnumUid": null, "enumTags": [], "customData": [],
    "savedSelections": [], "cachedPixelData": null})");
  tileset.update({{"uid", int{LdtkTilesetUid}},
                  {"relPath", sheet_path},
                  {"tileGridSize", side_},
                  {"pxWid", sheet_.size().width},
                  {"pxHei", sheet_.size().height},
                  {"__cWid", sheet_.grid().width},
                  {"__cHei", sheet_.grid().height}});
  std::map<std::string, std::vector<int>> tagged;
  for (const SheetTile& tile : sheet_.tiles()) {
    const int id = id_of(tile, {});
    tileset["customData"].push_back(
        {{"tileId", id}, {"data", tile.tileset->name + '/' + tile.tile().name}});
    for (const std::string& tag : tile.tile().tags) tagged[tag].push_back(id);
  }

  LdtkIdentifiers identifiers;
  Json values = Json::array();
  for (const auto& [tag, ids] : tagged) {
    const std::string value = identifiers.claim(tag);
    values.push_back({{"id", value}, {"color", 0xFFCC00}, {"tileRect", nullptr}});
    tileset["enumTags"].push_back({{"enumValueId", value}, {"tileIds", ids}});
  }
  if (!tagged.empty()) {
    tileset["tagsSourceEnumUid"] = int{LdtkTagsUid};
    definitions["enums"].push_back({{"identifier", "TileTag"},
                                    {"uid", int{LdtkTagsUid}},
                                    {"values", values},
                                    {"iconTilesetUid", nullptr},
                                    {"externalRelPath", nullptr},
                                    {"externalFileChecksum", nullptr},
                                    {"tags", Json::array()}});
  }
  definitions["tilesets"].push_back(std::move(tileset));
}

std::int64_t LdtkTiles::count_in(const Cells& cells) const {
  std::int64_t count = 0;
  for (const TileId id : cells.values()) count += std::ssize(parts_[id]);
  return count;
}

void LdtkTiles::write_grid_tiles(const Cells& cells, BufferedSink& text) const {
  const Rect window = cells.rect();
  const int columns = sheet_.grid().width;
  const char* before = "\n";
  for_each_in(window, [&](int x, int y) {
    for (const Cell part : parts_[cells(x, y)]) {
      if (!window.contains({x + part.x, y + part.y})) continue;
      const Cell at{x + part.x - window.x, y + part.y - window.y};
      const int id = id_of(*find(cells(x, y)), part);
      // The editor goes by "t" and "d", and most loaders by "px" and "src".
      text +=
          fmt::format(R"({}{{"px":[{},{}],"src":[{},{}],"f":0,"t":{},"d":[{}],"a":1}})",
                      std::exchange(before, ",\n"), at.x * side_, at.y * side_,
                      id % columns * side_, id / columns * side_, id, at.y * window.width + at.x);
    }
  });
}

}  // namespace seedmap
