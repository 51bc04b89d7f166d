// seedmap catalog
#include "catalog/lone_file.h"
#include "cli/map_options.h"
#include "codecs/image_reader.h"
#include "codecs/png.h"
#include "core/error.h"
#include "core/file_names.h"
#include "draw/card_sheet.h"
#include "draw/sprite.h"
#include "jobs/destination.h"

namespace seedmap::cli {
namespace {

Image tileset_sheet(const Tileset& tileset) {
  constexpr int least_side = 48;
  const int side = std::max({1, tileset.tile_size.width, tileset.tile_size.height});
  const int zoom = (least_side + side - 1) / side;
  std::vector<Card> cards;
  for (int index = 0; index < tileset.original_count(); ++index) {
    const Tile& tile = tileset.tiles[index];
    if (tile.picture.pixels().empty()) continue;
    const Size size = tile.picture.size();
    Card& card = cards.emplace_back(Card{
        resized(tile.picture, {zoom * size.width, zoom * size.height}), {std::to_string(index)}});
    if (tile.name != card.caption[0]) {
      card.caption.push_back(tile.name);
    } else if (!tile.terrains.empty() || !tile.tags.empty()) {
      card.caption.push_back(
          fmt::format("({})", (tile.terrains.empty() ? tile.tags : tile.terrains)[0]));
    }
  }
  return card_sheet(cards, tileset.columns);
}

Catalog chosen_catalog(const Arguments& arguments, Console& console) {
  const std::string& text = arguments.text("SOURCE");
  if (!is_tileset_file(text)) return load_source(find_source(text), arguments, console).catalog;
  std::string keys;
  if (const auto tile = arguments.pair("--tile", "16x16")) {
    keys = fmt::format(R"(, "tile": [{}, {}], "margin": {}, "spacing": {})", tile->first,
                       tile->second, arguments.integer<int>("--margin").value_or(0),
                       arguments.integer<int>("--spacing").value_or(0));
  } else if (is_image(text)) {
    refuse("a sheet needs its tile size, such as --tile 16x16");
  }
  Assets assets(read_file, {});
  Catalog catalog = catalog_of_file(text, keys, assets);
  report_warnings(assets.warnings(), console);
  return catalog;
}

ExitStatus run_catalog(const Arguments& arguments) {
  Console console(arguments);
  const fs::path folder = output_folder(arguments);
  if (folder == "-") refuse("each tileset gets a picture, so -o takes a folder");
  const Catalog catalog = chosen_catalog(arguments, console);
  if (catalog.tilesets().empty()) refuse("{} has no tiles", arguments.text("SOURCE"));

  Destination destination(folder);
  Names files = file_stems(catalog.tileset_names());
  for (std::size_t i = 0; i < files.size(); ++i) {
    files[i] = fmt::format("catalog-{}.png", files[i]);
    destination.write(
        files[i], [&](const Sink& sink) { write_png(tileset_sheet(catalog.tilesets()[i]), sink); });
  }
  console.listener().say_all(destination.commit().notes);
  console.say(fmt::format("wrote {} to {}", join(files, ", "), folder.string()));
  return Done;
}

}  // namespace

Command catalog_command() {
  using Count = Option::Count;
  return {
      "catalog",
      "Draw each tileset with its tiles' indexes and names.",
      "seedmap catalog art/country_props.png --tile 16x16",
      {{"SOURCE", Count::Required, "", "A parameter file, a preset's name, a tileset or a sheet"},
       {"--tile", Count::Optional, "WxH", "A sheet's tile size in pixels"},
       {"--margin", Count::Optional, "PX", "Pixels before a sheet's first tile"},
       {"--spacing", Count::Optional, "PX", "Pixels between a sheet's tiles"},
       folder_option(),
       quiet_option()},
      run_catalog};
}

}  // namespace seedmap::cli
