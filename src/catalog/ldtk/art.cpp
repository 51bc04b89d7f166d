#include "catalog/ldtk/art.h"

#include <nlohmann/json.hpp>

#include "catalog/sheet.h"
#include "core/error.h"

namespace seedmap::ldtk {
namespace {

/// Each random shift costs up to four cuttings, so a range is stood for by a few of its values.
constexpr int shifts_per_range = 4;
constexpr int max_laid_tiles = 1 << 20;
constexpr std::int64_t max_cut_pixels = 1 << 27;

/// In the order in which LDtk tries them.
std::vector<Cell> directions_of(const Rule& rule) {
  std::vector<Cell> directions = {{1, 1}};
  if (rule.flips_x) directions.push_back({-1, 1});
  if (rule.flips_y) directions.push_back({1, -1});
  if (rule.flips_x && rule.flips_y) directions.push_back({-1, -1});
  return directions;
}

Orientation orientation_of(Cell direction) {
  return (direction.x != direction.y ? mirror : 0) + (direction.y < 0 ? 2 : 0);
}

std::vector<int> spread_over(int least, int most) {
  const int gaps = std::min(std::abs(most - least), shifts_per_range - 1);
  std::vector<int> values = {least};
  for (int i = 1; i <= gaps; ++i) values.push_back(least + (most - least) * i / gaps);
  return values;
}

/// Copies the pixels that are not clear, and that lie within `frame` if the picture's top left
/// corner is at `corner`.
void copy_shown(const Image& picture, Pixel corner, Image& frame) {
  const Rect covered{corner.x, corner.y, picture.size().width, picture.size().height};
  for_each_in(covered.overlap({0, 0, frame.size().width, frame.size().height}), [&](int x, int y) {
    const Rgba pixel = picture(x - corner.x, y - corner.y);
    if (pixel.alpha != 0) frame(x, y) = pixel;
  });
}

/// A tile, and the pixel at which its top left corner lies.
struct Placed {
  int tile;
  int x;
  int y;
  auto operator<=>(const Placed&) const = default;
};

/// What the rules have come to so far, in one layer or in several.
struct Outlay {
  std::int64_t tiles = 0;
  std::int64_t cut_pixels = 0;
};

class RuleLayout {
 public:
  RuleLayout(const Layer& layer, const Project& project, const Tileset& tiles, Outlay& outlay)
      : layer_(layer), tiles_(tiles), grid_{layer.grid}, outlay_(outlay) {
    if (layer.grid > max_tile_side) {
      refuse("{}: the cells of \"{}\" are past the limit of {} pixels", project.path.string(),
             layer.name, max_tile_side);
    }
    cuttings_.name = layer.name + " cuttings";
    cuttings_.tile_size = cuttings_.layout.size = {layer.grid, layer.grid};
  }

  LayerArt finish() {
    LayerArt art;
    for (const Rule& rule : layer_.rules) {
      std::vector<FlippedRule>& forms = art.rules.emplace_back();
      for (const Cell direction : directions_of(rule))
        forms.push_back({direction, looks(rule, direction)});
    }
    art.cuttings = std::move(cuttings_);
    return art;
  }

 private:
  void count_tiles(std::int64_t more) {
    outlay_.tiles += more;
    if (outlay_.tiles > max_laid_tiles)
      refuse("with \"{}\", the rules have more than the limit of {} tiles in all", layer_.name,
             max_laid_tiles);
  }

  bool hides(int tile) {
    const auto [known, is_new] = hides_.try_emplace(tile);
    if (is_new) known->second = is_opaque(tiles_.tiles[tile].picture);
    return known->second;
  }

  std::vector<Look> looks(const Rule& rule, Cell direction) {
    std::vector<Look> all;
    for (const std::vector<int>& stamp : rule.stamps) {
      for (const int down : spread_over(rule.least_jitter.y, rule.most_jitter.y)) {
        for (const int across : spread_over(rule.least_jitter.x, rule.most_jitter.x))
          all.push_back(look(rule, stamp, direction, {rule.shift.x + across, rule.shift.y + down}));
      }
    }
    return all;
  }

  Look look(const Rule& rule, std::vector<int> stamp, Cell direction, Pixel shift) {
    // Tiles that the sheet no longer has cost time too.
    count_tiles(std::erase_if(stamp, [&](int tile) { return tile >= tiles_.original_count(); }));
    const int columns = tiles_.columns;
    Rect bounds;
    for (const int tile : stamp) bounds = bounds.joined({tile % columns, tile / columns, 1, 1});

    // Along one axis, the pixels from the matched cell to a tile that is `place` tiles into a
    // stamp.
    const auto distance = [&](int Cell::*axis, int place, int length, int moved) {
      const int hundredths = 100 * place - rule.pivot.*axis * (length - 1) + layer_.pivot.*axis;
      const int in_stamp = rule.has_pivot ? hundredths * layer_.grid / 100 : 0;
      const int overhang = direction.*axis < 0 ? tiles_.tile_size.width - layer_.grid : 0;
      return direction.*axis * (in_stamp + moved) - overhang +
             layer_.pivot.*axis * layer_.grid / 100;
    };
    const bool stays =
        std::ranges::all_of(std::array{rule.shift, rule.least_jitter, rule.most_jitter},
                            [](Pixel by) { return by.x == 0 && by.y == 0; });
    Look result;
    std::vector<Placed> placed;
    placed.reserve(stamp.size());
    for (const int tile : stamp) {
      placed.push_back(
          {tile,
           distance(&Cell::x, tile % columns - bounds.x, bounds.width, shift.x) + layer_.shift.x,
           distance(&Cell::y, tile / columns - bounds.y, bounds.height, shift.y) + layer_.shift.y});
      result.hides_cell |= stays && rule.alpha == opaque && hides(tile);
    }
    result.parts = parts_of(placed, orientation_of(direction), rule.alpha * layer_.alpha / opaque);
    return result;
  }

  std::vector<LaidPart> parts_of(const std::vector<Placed>& placed, Orientation orientation,
                                 int alpha) {
    std::vector<LaidPart> parts;
    std::map<Cell, std::vector<Placed>> to_cut;
    for (const Placed& each : placed) {
      const Rect covered{each.x, each.y, tiles_.tile_size.width, tiles_.tile_size.height};
      const Rect cells = grid_.blocks_over(covered);
      count_tiles(cells.area());
      if (alpha == opaque && covered == grid_.cells_of({cells.x, cells.y})) {
        parts.push_back(
            {{cells.x, cells.y}, tiles_.find_oriented(each.tile, orientation).value(), false});
        continue;
      }
      for_each_in(cells, [&](int x, int y) {
        to_cut[{x, y}].push_back({each.tile, each.x - x * layer_.grid, each.y - y * layer_.grid});
      });
    }
    for (const auto& [cell, within] : to_cut) {
      const auto [known, is_new] = cut_[{orientation, alpha}].try_emplace(within);
      if (is_new) known->second = add_cutting(within, orientation, alpha);
      if (known->second != no_tile) parts.push_back({cell, known->second, true});
    }
    return parts;
  }

  /// Returns its index, or `no_tile` if there is nothing to see.
  int add_cutting(const std::vector<Placed>& within, Orientation orientation, int alpha) {
    Image picture(cuttings_.tile_size);
    for (const Placed& each : within) {
      outlay_.cut_pixels += tiles_.tile_size.area() + picture.size().area();
      if (outlay_.cut_pixels > max_cut_pixels)
        refuse("with \"{}\", the rules shift or fade too many tiles, past the limit of {} pixels",
               layer_.name, max_cut_pixels);
      copy_shown(oriented(tiles_.tiles[each.tile].picture.image(), orientation), {each.x, each.y},
                 picture);
    }
    for (Rgba& pixel : picture.pixels())
      pixel.alpha = static_cast<std::uint8_t>((pixel.alpha * alpha + opaque / 2) / opaque);
    if (picture.is_clear()) return no_tile;
    const int index = static_cast<int>(cuttings_.tiles.size());
    cuttings_.tiles.push_back({.name = std::to_string(index),
                               .picture = std::move(picture),
                               .tags = tiles_.tiles[within[0].tile].tags});
    return index;
  }

  const Layer& layer_;
  const Tileset& tiles_;
  BlockGrid grid_;
  Outlay& outlay_;
  std::map<int, bool> hides_;
  Tileset cuttings_;
  /// The index of each cutting, by its orientation and alpha, and then by what lies in it.
  std::map<std::pair<Orientation, int>, std::map<std::vector<Placed>, int>> cut_;
};

void add_mirrored_copies(const Layer& layer, Tileset& tileset) {
  for (const Rule& rule : layer.rules) {
    for (const Cell direction : directions_of(rule)) {
      for (const std::vector<int>& stamp : rule.stamps) {
        for (const int tile : stamp) {
          if (tile < tileset.original_count())
            tileset.add_oriented(tile, orientation_of(direction));
        }
      }
    }
  }
}

}  // namespace

bool is_opaque(const Image& picture) {
  return std::ranges::all_of(picture.pixels(), [](Rgba pixel) { return pixel.alpha == opaque; });
}

Tileset read_tileset(const Sheet& sheet, const Project& project, Assets& assets) {
  if (sheet.image.empty()) refuse("the tileset \"{}\" has no image file", sheet.name);
  // The project's ids count by the size that it has noted, whatever the image has now.
  const int pitch = sheet.tile_side + sheet.spacing;
  const Size counts = sheet.tile_counts();
  const Size whole{counts.width * pitch, counts.height * pitch};
  if (sheet.tile_side > max_tile_side || whole.area() > max_image_pixels)
    refuse("the tileset \"{}\" or its tiles are past the limit of size", sheet.name);
  const Image picture = assets.image(sheet.image);
  assets.held_pixels += std::max<std::int64_t>(0, whole.area() - picture.size().area());
  if (assets.held_pixels > max_image_pixels)
    refuse("with \"{}\", the tilesets are past the limit of {} pixels in all", sheet.name,
           max_image_pixels);
  Image image(whole);
  copy_shown(picture, {-sheet.padding, -sheet.padding}, image);

  Tileset tileset = slice_sheet(image, {{sheet.tile_side, sheet.tile_side}, 0, sheet.spacing},
                                sheet.image.string());
  tileset.name = sheet.name;
  for (const auto& [tile, tags] : sheet.tags) {
    if (tile < tileset.original_count()) tileset.tiles[tile].tags = tags;
  }
  for (const Layer* layer : project.auto_layers()) {
    if (layer->sheet == sheet.uid) add_mirrored_copies(*layer, tileset);
  }
  return tileset;
}

LayerArt lay_out_rules(const Layer& layer, const Project& project, const Tileset& tiles) {
  Outlay outlay;
  return RuleLayout(layer, project, tiles, outlay).finish();
}

std::vector<Tileset> read_tilesets(const fs::path& path, Assets& assets) {
  const Project project = read_project(assets.json(path), path);
  std::vector<Tileset> used;
  std::vector<Tileset> others;
  Outlay outlay;
  std::string problem = "it names none";
  for (const Sheet& sheet : project.sheets) {
    Tileset tileset;
    try {
      tileset = read_tileset(sheet, project, assets);
    } catch (const InputError& error) {
      if (sheet.image.empty()) continue;
      problem = error.what();
      if (assets.held_pixels > max_image_pixels)
        assets.warn(fmt::format("{}: \"{}\" is left out: {}", path.string(), sheet.name, problem));
      continue;
    }
    std::vector<const Layer*> layers = project.auto_layers();
    std::erase_if(layers, [&](const Layer* layer) { return layer->sheet != sheet.uid; });
    for (const Layer* layer : layers) {
      Tileset cuttings = RuleLayout(*layer, project, tileset, outlay).finish().cuttings;
      if (!cuttings.tiles.empty()) others.push_back(std::move(cuttings));
    }
    (layers.empty() ? others : used).push_back(std::move(tileset));
  }
  std::move(others.begin(), others.end(), std::back_inserter(used));
  if (used.empty()) refuse("{} has no tileset that can be read: {}", path.string(), problem);
  return used;
}

}  // namespace seedmap::ldtk
