#include "art.h"

#include "catalog/autotiles/layouts.h"
#include "catalog/lone_file.h"
#include "core/error.h"
#include "jobs/init/drawn/drawings.h"
#include "jobs/init/drawn/drawn_starter.h"
#include "jobs/init/terrain_world.h"

namespace seedmap::explorer {
namespace {

detect::KnownGrid grid_in(const Json& given) {
  detect::KnownGrid grid;
  if (given.contains("tile")) grid.tile = Size{given["tile"].at(0), given["tile"].at(1)};
  if (given.contains("margin")) grid.margin = given["margin"].get<int>();
  if (given.contains("spacing")) grid.spacing = given["spacing"].get<int>();
  return grid;
}

/// The entry's art, as seen from the working folder.
fs::path art_of(const Json& request) {
  return path_beside(request.at("path").get<std::string>(), request.at("file")).lexically_normal();
}

}  // namespace

Json start_from_art(const Json& request) {
  const fs::path art = request.at("art").get<std::string>();
  const fs::path folder = request.at("folder").get<std::string>();
  const Starter starter = init::is_drawing(art)
                              ? drawn_starter({{{art}}, folder})
                              : starter_for_art({art, folder, grid_in(request.at("grid"))});
  Json files = Json::array();
  for (const Starter::File& file : starter.files)
    files.push_back(
        {{"path", (folder / file.name).generic_string()}, {"bytes", attached_bytes(file.bytes)}});
  return {{"files", files}, {"notes", starter.notes}};
}

Json plan_from_entry(const Json& request) {
  const ArtRequest art{art_of(request),
                       fs::path(request.at("path").get<std::string>()).parent_path()};
  Assets assets(read_file, {});
  const std::string keys = request.at("keys");
  const init::TerrainWorld world =
      init::terrain_world(art, keys, catalog_of_file(art.art.string(), keys, assets));
  if (world.text.empty())
    refuse("these autotiles give no world{}{}", world.notes.empty() ? "" : ": ",
           join(world.notes, "; "));
  return {{"text", world.text}, {"notes", world.notes}};
}

Json draw_sheet(const Json& request) {
  Assets assets(read_file, {});
  const Catalog catalog = catalog_of_file(art_of(request).string(), request.at("keys"), assets);
  if (catalog.tilesets().size() != 1 || catalog.tilesets()[0].columns == 0)
    refuse("autotiles need a tileset that is cut from one picture");
  const Tileset& sheet = catalog.tilesets()[0];
  const auto [width, height] = sheet.tile_size;
  const int count = sheet.original_count();
  Image picture({width * sheet.columns, height * ((count - 1) / sheet.columns + 1)});
  for (int index = 0; index < count; ++index)
    picture.paste(sheet.tiles[index].picture,
                  {index % sheet.columns * width, index / sheet.columns * height});
  return {{"picture", attached_picture(picture)},
          {"columns", sheet.columns},
          {"count", count},
          {"tile", {width, height}}};
}

Json place_autotile(const Json& request) {
  const Json& written = request.at("autotile");
  const Names layouts = autotiles::layout_names();
  autotiles::Autotile autotile{
      layouts[JsonPath{"autotiles"}.index_in(layouts, written.value("layout", ""), "layout")],
      written.value("at", 0)};
  autotile.variants = written.value("variants", autotile.variants);
  autotile.rim = written.value("rim", autotile.rim);
  autotile.inner = written.value("inner", autotile.inner);
  if (written.contains("size")) autotile.size = {written["size"].at(0), written["size"].at(1)};
  if (written.contains("middle")) autotile.middle = written["middle"].get<int>();
  constexpr int longest_side = 16;
  const bool is_whole = (autotile.rim.empty() || autotile.rim.size() == 8) &&
                        (autotile.inner.empty() || autotile.inner.size() == 4) &&
                        std::max(autotile.size.width, autotile.size.height) <= longest_side;
  if (!is_whole) refuse("a box has 8 tiles in its rim, 4 inner corners, and up to 16 tiles a side");

  const int columns = request.at("columns");
  Json masks = Json::array();
  for (const autotiles::Place& place : autotiles::drawn_places(autotile, columns))
    masks.push_back({place.index, place.mask});
  return {{"tiles", autotiles::indexes_of(autotile, columns)}, {"masks", masks}};
}

}  // namespace seedmap::explorer
