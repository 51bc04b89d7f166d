#include "jobs/init/tileset_starter.h"

#include "catalog/autotiles/written_autotiles.h"
#include "catalog/lone_file.h"
#include "catalog/tileset_files.h"
#include "codecs/json.h"
#include "codecs/png.h"
#include "core/error.h"
#include "jobs/init/findings_picture.h"
#include "jobs/init/terrain_world.h"

namespace seedmap {
namespace {

std::string grid_keys(SheetLayout grid) {
  std::string keys = fmt::format(R"(, "tile": [{}, {}])", grid.tile.width, grid.tile.height);
  if (grid.margin > 0) keys += fmt::format(R"(, "margin": {})", grid.margin);
  if (grid.spacing > 0) keys += fmt::format(R"(, "spacing": {})", grid.spacing);
  return keys;
}

std::string autotiles_key(const detect::Findings& findings, const fs::path& picture) {
  Names lines;
  std::ranges::transform(findings.chosen, std::back_inserter(lines), autotiles::written_line);
  std::string text = fmt::format(
      ",\n     // Found from the pixels and named by colour; {} shows them.\n     \"autotiles\": "
      "[\n",
      json_string(picture.string()));
  for (const autotiles::Autotile& other : findings.others)
    text += fmt::format("       // {},\n", written_line(other));
  return text + "       " + join(lines, ",\n       ") + "]";
}

Names what_was_found(const detect::Findings& findings) {
  Names notes;
  for (const autotiles::Autotile& found : findings.chosen) {
    if (found.layout == "plain") continue;
    notes.push_back(fmt::format(
        "found {} on {}: the layout {} at tile {}{}", found.inside,
        found.outside == no_terrain ? "nothing" : found.outside, found.layout, found.at,
        found.layout == "box" && found.inner.empty() ? ", with inner corners pieced together"
                                                     : ""));
  }
  Names others;
  for (const autotiles::Autotile& found : findings.others)
    others.push_back(fmt::format("{} at {}", found.inside, found.at));
  if (!others.empty()) notes.push_back("left out, as not suiting the rest: " + abridged(others));
  if (findings.is_doubtful)
    notes.emplace_back(
        "warning: the tiles that were found fit each other only roughly, and may be no terrain at "
        "all");
  return notes;
}

/// Nothing, if the tiles show no autotile. `entry_keys` say how the art is cut into those tiles.
std::optional<Starter> starter_from_pixels(const ArtRequest& request, const Tileset& sheet,
                                           const std::string& entry_keys) {
  const detect::Findings findings = detect::find_autotiles(sheet);
  if (findings.chosen.empty()) return std::nullopt;
  const fs::path picture = request.art.stem().string() + "-found.png";
  const std::string keys = entry_keys + autotiles_key(findings, picture);
  Assets assets(read_file, {});
  const Catalog catalog = catalog_of_file(request.art.string(), keys, assets);
  const init::TerrainWorld world = init::terrain_world(request, keys, catalog);
  if (world.text.empty()) return std::nullopt;

  std::vector<int> plants;
  plants.reserve(world.plants.size());
  for (const TileId id : world.plants) plants.push_back(id - catalog.tileset_of(id).first_id);
  const std::string png = png_bytes(init::findings_picture(sheet, findings, plants));
  return Starter{{{picture, png}, {request.parameter_file(), world.text}},
                 what_was_found(findings) + world.notes +
                     Names{fmt::format("{} marks what was found; the dimmed tiles are not used",
                                       (request.folder / picture).string())}};
}

constexpr const char* other_ways =
    "Name a layout in the catalog entry's \"autotiles\" (see docs/sheets.md), mark terrains in "
    "Tiled's tileset editor, "
    "or place the tiles with a paint stage.";

Starter sheet_starter(const ArtRequest& request) {
  const std::string name = request.art.string();
  const Image picture = Assets(read_file, {}).image(request.art);
  // A size that cannot cut the sheet at all has a message of its own.
  if (const auto& [tile, margin, spacing] = request.grid; tile)
    slice_sheet(picture, {*tile, margin.value_or(0), spacing.value_or(0)}, name);
  if (const std::optional<SheetLayout> grid = detect::find_grid(picture, request.grid)) {
    if (auto starter =
            starter_from_pixels(request, slice_sheet(picture, *grid, name), grid_keys(*grid))) {
      starter->notes =
          Names{fmt::format("the tiles are {} x {} pixels, with a margin of {} and a spacing of {}",
                            grid->tile.width, grid->tile.height, grid->margin, grid->spacing)} +
          starter->notes;
      return *starter;
    }
  }
  refuse(
      "{} shows no autotile, such as a 3 x 3 box of one terrain within another, so nothing says "
      "which tiles may touch. {} {} "
      "If the picture is a map with one pixel a cell, learn from it: "
      R"({{"format": 2, "stages": [{{"kind": "wfc", "example": {}}}]}})",
      name,
      request.grid.tile ? "Check --tile, --margin and --spacing."
                        : "If it has one, give its tile size, such as --tile 16x16.",
      other_ways, json_string(request.art.generic_string()));
}

Starter starter_for_catalog(const ArtRequest& request, const Catalog& catalog) {
  const init::TerrainWorld world = init::terrain_world(request, "", catalog);
  if (!world.text.empty()) return {{{request.parameter_file(), world.text}}, world.notes};

  const std::vector<Tileset>& tilesets = catalog.tilesets();
  if (tilesets.size() == 1 && tilesets[0].columns > 0 && tilesets[0].copies.empty()) {
    if (std::optional<Starter> starter = starter_from_pixels(request, tilesets[0], ""))
      return *starter;
  }
  if (const init::TerrainWorld free = init::free_world(request, catalog); !free.text.empty())
    return {{{request.parameter_file(), free.text}}, free.notes};
  refuse(
      "{} has no terrains{}, and its tiles show no autotile. {} Or learn from a drawn map: "
      R"({{"format": 2, "stages": [{{"kind": "wfc", "example": "my-map.tmx"}}]}})",
      request.art.string(),
      world.notes.empty() ? "" : " that give a world (" + join(world.notes, "; ") + ")",
      other_ways);
}

}  // namespace

Starter tileset_starter(const ArtRequest& request) {
  if (is_sheet(request.art)) return sheet_starter(request);
  Assets assets(read_file, {});
  Starter starter = starter_for_catalog(request, catalog_of_file(request.art.string(), "", assets));
  for (const std::string& warning : assets.warnings())
    starter.notes.push_back("warning: " + warning);
  return starter;
}

}  // namespace seedmap
