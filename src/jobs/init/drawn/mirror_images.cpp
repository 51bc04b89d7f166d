#include "jobs/init/drawn/mirror_images.h"

#include "jobs/init/drawn/tile_flipper.h"
#include "jobs/init/drawn/world_text.h"

namespace seedmap::init {
namespace {

/// More would not fit in a fabric twice over, and have variety enough.
constexpr std::int64_t most_mirrored_cells = 30'000;

class Mirror {
 public:
  Mirror(Stacks& stacks, const Catalog& catalog, const std::vector<LiftedPiece>& pieces)
      : stacks_(stacks), looks_(stacks, catalog), flipper_(stacks, looks_, catalog) {
    for (const LiftedPiece& piece : pieces) {
      if (piece.site && piece.mirrored_site) images_[*piece.site] = *piece.mirrored_site;
    }
    // A thing may be put together of objects, which must then turn round with it.
    for (int number = 0, count = static_cast<int>(stacks.objects.size()); number < count;
         ++number) {
      StackedObject image = stacks.objects[number];
      if (!looks_.has_partner(image.object.tile) || looks_.extent(image.object.tile).area() > 1)
        continue;
      image.object.tile = flipper_.flipped(image.object.tile);
      images_[number] = static_cast<int>(stacks.objects.size());
      stacks.objects.push_back(std::move(image));
    }
  }

  /// Of one row of a sheet, whose numbers stand for `contents`. A row at a time takes little
  /// memory.
  std::vector<Stack> image_of(const Grid<int>& sheet, int y, const std::vector<Stack>& contents) {
    const int width = sheet.rect().width;
    std::vector<Stack> row(width, Stack{std::vector<TileId>(stacks_.layers.size())});
    for (int x = 0; x < width; ++x) {
      if (sheet(x, y) == no_stack) continue;
      // What is wider than a cell still hangs by its left end.
      const auto left_end = [&](int cells) { return width - x - cells; };
      const Stack& stack = contents[sheet(x, y)];
      for (std::size_t layer = 0; layer < stack.tiles.size(); ++layer) {
        const TileId tile = stack.tiles[layer];
        const int left = left_end(looks_.extent(tile).width);
        if (tile != 0 && left >= 0) row[left].tiles[layer] = flipper_.flipped(tile);
      }
      for (const int number : stack.objects) {
        const Object& object = stacks_.objects[number].object;
        const int left =
            left_end(object.tile == 0 ? object.size.width : looks_.extent(object.tile).width);
        if (left >= 0)
          row[left].objects.push_back(images_.contains(number) ? images_.at(number) : number);
      }
    }
    return row;
  }

 private:
  const Stacks& stacks_;
  TileLooks looks_;
  TileFlipper flipper_;
  /// For each object that is not its own image, the one that takes its place.
  std::map<int, int> images_;
};

/// Whether a thin line runs down the right border. It is only a frame, and a fold would draw it
/// through the whole world.
bool ends_in_line(const Grid<int>& sheet) {
  constexpr int thickest_line = 2;
  const auto [width, height] = sheet.rect().size();
  std::map<int, int> counts;
  int most = 0;
  for (int y = 0; y < height && width > thickest_line; ++y) {
    const int last = sheet(width - 1, y);
    if (last != sheet(width - 1 - thickest_line, y)) most = std::max(most, ++counts[last]);
  }
  return 3 * most >= 2 * height;
}

Grid<int> fold_between(const Grid<int>& left, const Grid<int>& right) {
  constexpr int widest_half = 16;
  const auto [width, height] = left.rect().size();
  const int half = std::min((width + 1) / 2, widest_half);
  Grid<int> fold({0, 0, 2 * half, height});
  for_each_in(fold.rect(), [&](int x, int y) {
    fold(x, y) = x < half ? left(left.rect().width - half + x, y) : right(x - half, y);
  });
  return fold;
}

}  // namespace

std::optional<std::string> reason_not_to_mirror(const Stacks& stacks, const Catalog& catalog) {
  if (stacks.cell.isometric) return "it is isometric";
  for (const NamedLayer& layer : stacks.layers) {
    if (layer.style.offset.x != 0) return "the layer " + layer.name + " is shifted sideways";
  }
  for (const Tileset& tileset : catalog.tilesets()) {
    if (tileset.offset.x != 0) return "the tiles of " + tileset.name + " are shifted sideways";
  }
  std::int64_t cells = 0;
  for (const Grid<int>& sheet : stacks.sheets)
    cells += sheet.rect().area() - std::ranges::count(sheet.values(), no_stack);
  if (cells > most_mirrored_cells) return "it is large enough as it is";
  return std::nullopt;
}

std::vector<Swatch> add_mirror_images(Stacks& stacks, LiftedPieces& lifted,
                                      const Catalog& catalog) {
  for (LiftedPiece& piece : lifted.pieces) {
    if (!piece.site) continue;
    StackedObject site = stacks.objects[*piece.site];
    site.object.type = mirrored_site_type(piece.name);
    piece.mirrored_site = static_cast<int>(stacks.objects.size());
    stacks.objects.push_back(std::move(site));
  }
  Mirror glass(stacks, catalog, lifted.pieces);
  const std::vector<Stack>& bare = lifted.bare;
  std::vector<Swatch> folds;
  StackNumbers numbers;
  for (int stack = 0; stack < std::ssize(bare); ++stack)
    numbers.try_emplace({stacks.stacks[stack], bare[stack]}, stack);
  for (int index = 0, count = static_cast<int>(stacks.sheets.size()); index < count; ++index) {
    const Grid<int>& sheet = stacks.sheets[index];
    const auto [width, height] = sheet.rect().size();
    Grid<int> image(sheet.rect(), no_stack);
    for (int y = 0; y < height; ++y) {
      const std::vector<Stack> whole_row = glass.image_of(sheet, y, stacks.stacks);
      const std::vector<Stack> bare_row = glass.image_of(sheet, y, bare);
      for (int x = 0; x < width; ++x) {
        if (sheet(width - 1 - x, y) == no_stack) continue;
        image(x, y) = number_stack(whole_row[x], bare_row[x], numbers, stacks, lifted);
      }
    }
    if (!ends_in_line(sheet)) folds.push_back({index, fold_between(sheet, image), {}});
    if (!ends_in_line(image)) folds.push_back({index, fold_between(image, sheet), {}});
    stacks.sheets.push_back(std::move(image));
  }
  return folds;
}

void join_mirrored_kin(const Drawings& drawings, const LiftedPieces& lifted,
                       std::vector<int>& kin) {
  std::map<Stack, int> firsts;
  for (int number = 0; Stack stack : drawings.stacks.stacks) {
    for (TileId& tile : stack.tiles) tile = upright(tile, drawings.catalog);
    // A site hangs by the left end of its piece, which is another cell in the image.
    std::erase_if(stack.objects, [&](int object) {
      return drawings.stacks.objects[object].layer == lifted.site_layer;
    });
    if (kin[number] == number) kin[number] = kin[firsts.try_emplace(stack, number).first->second];
    ++number;
  }
}

}  // namespace seedmap::init
