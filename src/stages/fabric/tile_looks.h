// What the tiles of some stacks show along their sides, and which of them belong together.
#pragma once

#include "catalog/detect/looks.h"
#include "stages/fabric/stacks.h"

namespace seedmap {

/// Of its scenery, with the pictures of objects. It is 0 if there is none.
TileId topmost_tile(const Stacks& stacks, const Stack& stack);

/// What a tile shows in one cell of its extent.
struct Overhang {
  TileId tile;
  Cell cell;
};

class TileLooks {
 public:
  TileLooks(const Stacks& stacks, const Catalog& catalog);

  /// The stack's tiles that can be seen, bottom first, without those that are larger than a cell.
  const std::vector<TileId>& shown(int stack) const { return shown_[stack]; }
  /// Those, the larger ones, and the pictures of its objects that fill one cell.
  const std::vector<TileId>& parts(int stack) const { return parts_[stack]; }
  /// The colours along a side, through all layers and what lies over them.
  detect::Strip strip(int stack, Side side, std::span<const Overhang> over = {}) const;
  /// Numbers the common tiles by their colours, from 0 for the commonest. This is the number of the
  /// one that the stack's topmost tile looks like, or else 0. Open ground with markers on it has a
  /// number of its own.
  std::uint8_t ground(int stack) const;
  /// Whether any of the tile's pixels lie on that side.
  bool reaches(TileId tile, Side side) const {
    return detect::tone_of(of(tile).sides[side])[3] > 0;
  }
  /// Whether all of it can be seen through, like a shadow.
  bool is_faint(TileId tile) const { return of(tile).is_faint; }
  bool is_opaque(TileId tile) const { return of(tile).is_opaque; }
  bool is_opaque(Overhang part) const { return of(part).is_opaque; }
  /// Whether it was drawn in a block of 2 x 2, as a floor is.
  bool is_fill(TileId tile) const { return is_fill_[tile]; }
  /// A slab is larger than a cell, and is made to be built with, as a tall wall or a floor is.
  /// Unlike a tree, it has a solid side or is a fill.
  bool is_slab(TileId tile) const { return !of(tile).slab_parts.empty(); }

  /// The tile that is the rest of the same thing on that side, or 0. Their pixels touch, and they
  /// are hardly ever drawn apart. For neighbours in the sheet it is enough that one never is.
  TileId partner(TileId tile, Side side) const { return of(tile).partners[side]; }

  bool has_partner(TileId tile) const { return of(tile).partners != std::array<TileId, 4>{}; }

  /// From its own cell, the cells that a picture covers, and those on which it stands.
  Rect extent(TileId tile) const { return of(tile).extent; }
  Rect base(TileId tile) const { return of(tile).base; }

 private:
  struct Face {
    std::array<detect::Strip, 4> sides{};
    bool is_opaque = false;
  };

  struct Look : Face {
    bool is_faint = false;
    detect::Tone tone{};
    std::uint8_t ground = 0;
    Rect extent{0, 0, 1, 1};
    Rect base{0, 0, 1, 1};
    std::array<TileId, 4> partners{};
    /// For the cells of its extent, in row order.
    std::vector<Face> slab_parts;
  };

  const Look& of(TileId tile) const { return looks_[places_[tile]]; }
  const Face& of(Overhang part) const;
  void add_look(TileId tile, const Catalog& catalog, CellLayout layout);
  void number_grounds(const Stacks& stacks);
  void find_partners(const Stacks& stacks, const Catalog& catalog);

  /// By tile; 0 for those that are not used.
  std::vector<std::uint16_t> places_;
  std::vector<Look> looks_{1};
  std::vector<std::vector<TileId>> shown_;
  std::vector<std::vector<TileId>> parts_;
  /// By tile.
  std::vector<bool> is_fill_;
  std::vector<int> usual_grounds_;
};

}  // namespace seedmap
