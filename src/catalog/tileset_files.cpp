#include "catalog/tileset_files.h"

#include "catalog/detect/grids.h"
#include "catalog/godot/tile_sets.h"
#include "catalog/gumin.h"
#include "catalog/ldtk/art.h"
#include "catalog/sheet.h"
#include "catalog/tiled/map_reader.h"
#include "catalog/tiled/tileset_reader.h"
#include "codecs/image_reader.h"
#include "core/error.h"

namespace seedmap {
namespace {

fs::path file_of_entry(const Value& entry) {
  return entry.has("file") ? path_beside({}, entry["file"].text()) : fs::path();
}

SheetLayout sheet_layout(const Value& entry) {
  if (!entry.has("tile")) entry.fail("a sheet needs its tile size, such as \"tile\": [16, 16]");
  const auto pixels = [&](const char* key) { return entry.has(key) ? entry[key].integer() : 0; };
  return {entry["tile"].size(), pixels("margin"), pixels("spacing")};
}

Tileset read_sheet(const fs::path& file, SheetLayout layout, Assets& assets) {
  const Image sheet = assets.image(file);
  Tileset tileset = slice_sheet(sheet, layout, file.string());
  if (const std::optional<SheetLayout> likelier = detect::forgotten_gaps(sheet, layout)) {
    assets.warn(fmt::format(
        R"({} is {} x {} pixels, which its tiles do not fill; they would with "margin": {}, "spacing": {})",
        file.string(), sheet.size().width, sheet.size().height, likelier->margin,
        likelier->spacing));
  }
  return tileset;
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

}  // namespace

bool is_sheet(const fs::path& file) { return is_image(file); }

void refuse_unused_keys(const Value& entry) {
  const fs::path file = file_of_entry(entry);
  for (const char* key : {"tile", "margin", "spacing"}) {
    if (entry.has(key) && !is_sheet(file)) entry[key].fail("only a .png file takes this");
  }
  if (entry.has("subset") && extension_of(file) != ".xml")
    entry["subset"].fail("only a .xml file takes this");
}

std::vector<Tileset> read_tileset_file(const Value& entry, Assets& assets) {
  const fs::path file = file_of_entry(entry);
  if (!is_sheet(file) && !is_document(file) && !is_godot_file(file) && !ldtk::is_project(file)) {
    entry["file"].fail(
        "\"{}\" is not a .png sheet, a Tiled tileset or map, a Godot .tres or .tscn, an .ldtk "
        "project, or a WFC .xml",
        file.string());
  }
  const SheetLayout layout = is_sheet(file) ? sheet_layout(entry) : SheetLayout{};
  return entry["file"].answer_for([&] {
    if (is_godot_file(file)) return godot::read_tile_sets(file, assets);
    if (ldtk::is_project(file)) return ldtk::read_tilesets(file, assets);
    if (!is_sheet(file)) return read_document(file, entry, assets);
    return named(read_sheet(file, layout, assets), file.stem().string());
  });
}

}  // namespace seedmap
