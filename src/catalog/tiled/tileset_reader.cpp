#include "catalog/tiled/tileset_reader.h"

#include "catalog/sheet.h"
#include "catalog/tiled/properties.h"
#include "catalog/tiled/wang_sets.h"
#include "core/error.h"
#include "params/decimal.h"

namespace seedmap {
namespace {

/// Opens each image once, since the tiles of a collection may all be parts of one.
class Pictures {
 public:
  Pictures(const fs::path& owner, Assets& assets) : owner_(owner), assets_(assets) {}

  const LazyImage& of(const Element& image) {
    const std::pair key(image["source"], image["trans"]);
    if (!images_.contains(key)) images_[key] = read(image);
    return images_[key];
  }

 private:
  LazyImage read(const Element& image) const {
    if (image["source"].empty()) image.fail("this <image> names no file as its source");
    LazyImage picture;
    try {
      picture = assets_.lazy_image(path_beside(owner_, image["source"]));
    } catch (const InputError& error) {
      image.fail("the image \"{}\", looked for from this file's folder: {}", image["source"],
                 error.what());
    }
    const Size size = picture.size();
    const Size stated{image.integer("width", 0, INT32_MAX, size.width),
                      image.integer("height", 0, INT32_MAX, size.height)};
    if (stated != size) {
      assets_.warn(fmt::format("{}: {} is {} x {} pixels, not {} x {}; the image wins", image.place,
                               image["source"], size.width, size.height, stated.width,
                               stated.height));
    }
    if (image.has("trans")) {
      const std::optional<Rgba> key = parse_color(image["trans"]);
      if (!key) image.fail("trans=\"{}\" is not a colour such as ff00ff", image["trans"]);
      Image keyed = picture;
      std::ranges::replace(keyed.pixels(), *key, Rgba{});
      return keyed;
    }
    return picture;
  }

  const fs::path& owner_;
  Assets& assets_;
  std::map<std::pair<std::string, std::string>, LazyImage> images_;
};

Tileset read_sheet(const Element& root, Pictures& pictures, Assets& assets) {
  const SheetLayout layout{
      {root.integer("tilewidth", 1, max_tile_side), root.integer("tileheight", 1, max_tile_side)},
      root.integer("margin", 0, max_image_side, 0),
      root.integer("spacing", 0, max_image_side, 0)};
  const Element& image = root.child("image");
  Tileset tileset = slice_sheet(pictures.of(image), layout, image["source"]);
  for (const auto& [attribute, found] :
       {std::pair("columns", tileset.columns), {"tilecount", tileset.original_count()}}) {
    if (root.integer(attribute, 0, INT32_MAX, found) == found) continue;
    assets.warn(fmt::format("{}: {} is {}, but {} gives {}; the image wins", root.place, attribute,
                            root[attribute], image["source"], found));
  }
  return tileset;
}

LazyImage picture_in_collection(const Element& tile, Pictures& pictures) {
  const LazyImage& whole = pictures.of(tile.child("image"));
  const Size size = whole.size();
  const Pixel corner{tile.integer("x", 0, size.width - 1, 0),
                     tile.integer("y", 0, size.height - 1, 0)};
  const Size rest{size.width - corner.x, size.height - corner.y};
  return whole.crop(corner,
                    {std::min(rest.width, tile.integer("width", 1, INT32_MAX, rest.width)),
                     std::min(rest.height, tile.integer("height", 1, INT32_MAX, rest.height))});
}

Tileset read_collection(const Element& root, bool may_be_empty, Pictures& pictures,
                        Assets& assets) {
  Tileset tileset;
  Size& smallest = tileset.layout.size = {max_tile_side, max_tile_side};
  Size& largest = tileset.tile_size;
  // Any number of tiles may be cut from one image.
  std::int64_t pixels = assets.held_pixels;
  for (const Element& tile : root.all("tile")) {
    if (!tile.child("image")) continue;
    const int index = tile.integer("id", 0, max_tiles - 1);
    while (tileset.original_count() <= index) {
      tileset.tiles.push_back({.name = std::to_string(tileset.tiles.size()), .weight = 0});
    }
    const Size size = (tileset.tiles[index].picture = picture_in_collection(tile, pictures)).size();
    tileset.tiles[index].weight = unit_weight;
    smallest = {std::min(smallest.width, size.width), std::min(smallest.height, size.height)};
    largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
    pixels += size.area();
    if (pixels > max_image_pixels)
      tile.fail("together the images are past the limit of {} pixels", max_image_pixels);
  }
  assets.held_pixels = std::max(assets.held_pixels, pixels);
  if (!tileset.tiles.empty()) return tileset;
  if (!may_be_empty) root.fail("this tileset has no image");
  tileset.tiles.push_back(
      {.name = "0", .picture = Image(smallest = largest = {1, 1}), .weight = 0});
  return tileset;
}

Size read_footprint(const Element& property) {
  const Names parts = split(property["value"], "xX,");
  const auto side = [&](const std::string& part) {
    const int cells = parse_number<int>(part).value_or(0);
    if (parts.size() != 2 || cells < 1 || cells > max_footprint_side) {
      property.fail("the footprint \"{}\" is not like 2x3, up to {} cells a side",
                    property["value"], max_footprint_side);
    }
    return cells;
  };
  return {side(parts.front()), side(parts.back())};
}

void read_tile(const Element& element, Tile& tile) {
  if (element.has("probability")) tile.weight = to_weight(element.weight("probability"));
  if (!tiled_class(element).empty()) tile.details.set("type", tiled_class(element));
  for (const char* kept : {"properties", "objectgroup", "animation"}) {
    if (element.child(kept)) tile.details.children.push_back(element.child(kept));
  }
  tile.tags = tiled_tags(tile.details);
  for (const Element& property : element.child("properties").all("property")) {
    const std::string name = lowercase(property["name"]);
    if (name == "name" && !property["value"].empty()) tile.name = property["value"];
    if (name == "footprint") tile.footprint = read_footprint(property);
  }
}

}  // namespace

bool is_isometric(const Element& grid) {
  const std::string orientation = lowercase(grid["orientation"]);
  if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
    grid.fail("this is {}; seedmap makes orthogonal and isometric maps only", orientation);
  }
  return orientation == "isometric";
}

CellLayout cell_layout_of(const Element& map) {
  const bool isometric = is_isometric(map);
  return {{map.integer("tilewidth", 1, max_tile_side), map.integer("tileheight", 1, max_tile_side)},
          isometric};
}

Tileset read_tiled_tileset(const Element& root, const fs::path& path, Assets& assets,
                           bool may_be_empty) {
  root.expect_name("tileset");
  const Element& grid = root.child("grid");
  const bool isometric = is_isometric(grid);
  Pictures pictures(path, assets);
  Tileset tileset = root.child("image") ? read_sheet(root, pictures, assets)
                                        : read_collection(root, may_be_empty, pictures, assets);
  tileset.name = root["name"];
  const bool is_in_map = root.has("firstgid") && !find_name({".tsx", ".tsj"}, extension_of(path));
  tileset.origin = {path.generic_string(), is_in_map ? 0 : tileset.original_count(),
                    root["objectalignment"],
                    is_in_map ? root.integer("firstgid", 1, INT32_MAX) : 0};
  if (root["tilerendersize"] == "grid")
    tileset.fit =
        root["fillmode"] == "preserve-aspect-fit" ? TileFit::Contained : TileFit::Stretched;
  if (isometric) {
    tileset.layout = {
        {grid.integer("width", 1, max_tile_side), grid.integer("height", 1, max_tile_side)}, true};
  }
  const Element& offset = root.child("tileoffset");
  tileset.offset = {offset.integer("x", -max_tile_side, max_tile_side, 0),
                    offset.integer("y", -max_tile_side, max_tile_side, 0)};

  for (const Element& tile : root.all("tile")) {
    const int index = tile.integer("id", 0, max_tiles);
    if (index < tileset.original_count()) {
      read_tile(tile, tileset.tiles[index]);
    } else {
      assets.warn(fmt::format("{}: the image has no tile {}; the image wins", tile.place, index));
    }
  }
  for (const char* kept : {"properties", "transformations"}) {
    if (root.child(kept)) tileset.details.push_back(root.child(kept));
  }
  read_wang_sets(root, tileset, assets);
  return tileset;
}

}  // namespace seedmap
