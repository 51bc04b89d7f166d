#include "jobs/init/drawn/piece_pictures.h"

#include "draw/card_sheet.h"
#include "draw/sprite.h"

namespace seedmap::init {
namespace {

constexpr int longest_piece_side = 160;

/// Its tiles with their feet, in the drawing's pixels and bottom first.
std::vector<std::pair<const LazyImage*, Pixel>> tiles_of(const LiftedPiece& piece,
                                                         const Drawings& drawings) {
  const Stacks& stacks = drawings.stacks;
  const int width = stacks.cell.size.width;
  const int height = stacks.cell.size.height;
  std::vector<std::pair<const LazyImage*, Pixel>> tiles;
  for (std::size_t layer = 0; layer < stacks.layers.size(); ++layer) {
    for_each_in(stacks.is_scenery[layer] ? piece.stacks.rect() : Rect{}, [&](int x, int y) {
      const TileId tile = stacks.stacks[piece.stacks(x, y)].tiles[layer];
      if (tile == 0 || drawings.catalog.tile(tile).picture.pixels().empty()) return;
      tiles.emplace_back(&drawings.catalog.tile(tile).picture,
                         stacks.cell.isometric ? Pixel{(x - y) * width / 2, (x + y) * height / 2}
                                               : Pixel{x * width, y * height});
    });
  }
  return tiles;
}

Image picture_of_piece(const LiftedPiece& piece, const Drawings& drawings) {
  const auto tiles = tiles_of(piece, drawings);
  Rect box;
  for (const auto& [picture, foot] : tiles) {
    const Size size = picture->size();
    box = box.joined({foot.x, foot.y - size.height, size.width, size.height});
  }
  const int longest = std::max({box.width, box.height, longest_piece_side});
  const auto shrunk = [&](int length) {
    return (length * longest_piece_side + longest - 1) / longest;
  };
  const Rect area{0, 0, shrunk(box.width), shrunk(box.height)};
  Image whole(area.size());
  for (const auto& [picture, foot] : tiles) {
    const Size size = picture->size();
    Sprite(resized(*picture, {shrunk(size.width), shrunk(size.height)}))
        .draw({shrunk(foot.x - box.x), shrunk(foot.y - box.y)}, area, whole);
  }
  return whole;
}

}  // namespace

Image picture_of_pieces(const std::vector<LiftedPiece>& pieces, const Drawings& drawings) {
  std::vector<Card> cards;
  cards.reserve(pieces.size());
  for (const LiftedPiece& piece : pieces)
    cards.push_back({picture_of_piece(piece, drawings), {piece.name}});
  return card_sheet(cards);
}

}  // namespace seedmap::init
