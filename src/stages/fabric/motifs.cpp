#include "stages/fabric/motifs.h"

#include <numeric>

#include "core/error.h"
#include "random/hash.h"
#include "stages/fabric/overhangs.h"

namespace seedmap {
namespace {

/// The cell of a thing that is larger than a cell. Where two overlap, it belongs to the first.
struct Claim {
  /// Counts the things of a sheet from 1.
  int thing = 0;
  /// Stands for the sort of thing and the place within it.
  std::uint32_t part = 0;
  bool is_box = false;
};

/// One side of a line.
struct Sight {
  int stack = no_stack;
  /// Of the sheet's overhangs.
  int pile = 0;
  auto operator<=>(const Sight&) const = default;
};

class EdgeFinder {
 public:
  EdgeFinder(const Stacks& stacks, const TileLooks& looks, bool wraps)
      : stacks_(stacks), looks_(looks), wraps_(wraps) {}

  /// By Side, the edges of each cell, as indexes of `edges`.
  Grid<std::array<int, 4>> find(const Grid<int>& sheet) {
    const Rect area = sheet.rect();
    const Grid<Claim> claims = claims_of(sheet);
    const Overhangs overhangs(stacks_, sheet, looks_, wraps_);
    // Each sheet numbers its piles anew.
    by_sights_.clear();
    Grid<std::array<int, 4>> found(area);
    for (const Side side : {Right, Bottom}) {
      const Cell back = wraps_ ? Cell{} : neighbour_of({}, opposite(side));
      for_each_in(Rect::between(back.x, back.y, area.width, area.height), [&](int x, int y) {
        const Cell next = within(neighbour_of({x, y}, side), area);
        const bool has_first = area.contains({x, y}) && sheet(x, y) != no_stack;
        const bool has_second = area.contains(next) && sheet(next.x, next.y) != no_stack;
        if (!has_first && !has_second) return;
        const Sight first = has_first ? Sight{sheet(x, y), overhangs.cells(x, y)} : Sight{};
        const Sight second =
            has_second ? Sight{sheet(next.x, next.y), overhangs.cells(next.x, next.y)} : Sight{};
        const std::uint32_t claim = has_first && has_second
                                        ? claim_between(claims(x, y), claims(next.x, next.y),
                                                        first.stack, second.stack, side)
                                        : 0;
        const int edge = edge_between(first, second, side, claim, overhangs);
        if (has_first) found(x, y)[side] = edge;
        if (has_second) found(next.x, next.y)[opposite(side)] = edge;
      });
    }
    return found;
  }

  std::vector<quilt::Edge> edges;
  std::vector<int> counts;

 private:
  Cell within(Cell cell, Rect area) const {
    return wraps_ ? Cell{floor_mod(cell.x, area.width), floor_mod(cell.y, area.height)} : cell;
  }

  Grid<Claim> claims_of(const Grid<int>& sheet) const {
    Grid<Claim> claims(sheet.rect(), {});
    int things = 0;
    const auto claim = [&](Cell anchor, Rect cells, std::uint32_t sort, bool is_box) {
      if (cells.area() == 1) return;
      ++things;
      for_each_in(cells, [&](int x, int y) {
        const Cell cell = within({anchor.x + x, anchor.y + y}, sheet.rect());
        if (sheet.rect().contains(cell) && claims(cell.x, cell.y).thing == 0)
          claims(cell.x, cell.y) = {things, hash2(sort, hash2(x, y)), is_box};
      });
    };
    for_each_in(sheet.rect(), [&](int x, int y) {
      if (sheet(x, y) == no_stack) return;
      for (const int number : stacks_.stacks[sheet(x, y)].objects) {
        const Object& object = stacks_.objects[number].object;
        claim({x, y},
              object.tile != 0 ? looks_.base(object.tile)
                               : Rect{0, 0, object.size.width, object.size.height},
              max_tiles + 1 + number, object.tile == 0);
      }
    });
    for_each_in(sheet.rect(), [&](int x, int y) {
      if (sheet(x, y) == no_stack) return;
      const std::vector<TileId>& tiles = stacks_.stacks[sheet(x, y)].tiles;
      for (std::size_t layer = 0; layer < tiles.size(); ++layer) {
        const TileId tile = tiles[layer];
        if (!looks_.is_slab(tile))
          claim({x, y}, looks_.base(tile), tile, false);
        else if (lies_apart(sheet, {x, y}, layer))
          claim({x, y}, looks_.extent(tile), tile, false);
      }
    });
    return claims;
  }

  /// A floor of slabs may be painted into every cell, and then no one of them is a thing.
  bool lies_apart(const Grid<int>& sheet, Cell anchor, std::size_t layer) const {
    const auto tile_at = [&](Cell place) -> TileId {
      const Cell cell = within(place, sheet.rect());
      return sheet.rect().contains(cell) && sheet(cell.x, cell.y) != no_stack
                 ? stacks_.stacks[sheet(cell.x, cell.y)].tiles[layer]
                 : 0;
    };
    const Rect extent = looks_.extent(tile_at(anchor));
    int slabs = 0;
    for_each_in(extent.joined({1 - extent.width, 0, extent.width, extent.height}),
                [&](int x, int y) {
                  slabs += looks_.is_slab(tile_at({anchor.x + x, anchor.y + y}));
                });
    return slabs == 1;
  }

  /// A line within a thing is tied. In a cloth, whose pieces were lifted out, so is one at which a
  /// shadow or a fence touches it.
  std::uint32_t claim_between(Claim one, Claim other, int first, int second, Side side) const {
    if (one.thing == other.thing) return one.part;
    const auto touches = [&](int stack, Side facing) {
      const std::vector<TileId>& shown = looks_.shown(stack);
      return wraps_ && shown.size() > 1 && looks_.reaches(shown.back(), facing);
    };
    return (one.is_box && touches(second, opposite(side)) ? one.part : 0) +
           (other.is_box && touches(first, side) ? other.part : 0);
  }

  /// Past a border, what the last cell shows is taken to go on.
  std::uint32_t ties_between(int first, int second, Side side) const {
    std::uint32_t ties = 0;
    if (first == no_stack) {
      for (const TileId tile : looks_.parts(second)) {
        const TileId partner = looks_.partner(tile, opposite(side));
        if (partner != 0) ties += hash2(partner, side);
      }
      return ties;
    }
    for (const TileId tile : looks_.parts(first)) {
      const TileId partner = looks_.partner(tile, side);
      if (partner != 0 &&
          (second == no_stack || std::ranges::count(looks_.parts(second), partner) > 0))
        ties += hash2(tile, side);
    }
    return ties;
  }

  int edge_between(Sight one, Sight other, Side side, std::uint32_t claim,
                   const Overhangs& overhangs) {
    const auto [known, is_new_pair] = by_sights_.try_emplace({one, other, side, claim});
    if (is_new_pair) {
      const int first = one.stack;
      const int second = other.stack;
      const auto strip_of = [&](Sight sight, Side facing) {
        return looks_.strip(sight.stack, facing, overhangs.piles[sight.pile]);
      };
      // The lowest bit keeps lines across apart from lines down.
      quilt::Edge edge{.ties = (ties_between(first, second, side) + claim) << 1 |
                               (side == Bottom ? 1 : 0)};
      const detect::Strip near =
          first == no_stack ? strip_of(other, opposite(side)) : strip_of(one, side);
      const detect::Strip far = second == no_stack ? near : strip_of(other, opposite(side));
      edge.grounds = {looks_.ground(first == no_stack ? second : first),
                      looks_.ground(second == no_stack ? first : second)};
      auto color = edge.colors.begin();
      for (const detect::Strip& strip : {near, far}) {
        for (int part = 0; part < 8; ++part) {
          const detect::Tone& before = strip[std::max(0, part - 1)];
          const detect::Tone& after = strip[std::min(7, part + 1)];
          for (int channel = 0; channel < 3; ++channel)
            *color++ = static_cast<std::uint8_t>(
                (before[channel] + 2 * strip[part][channel] + after[channel]) / 4);
        }
      }
      const auto [entry, is_new] = by_look_.emplace(edge, edges.size());
      if (is_new) {
        edges.push_back(edge);
        counts.push_back(0);
      }
      known->second = entry->second;
    }
    ++counts[known->second];
    return known->second;
  }

  const Stacks& stacks_;
  const TileLooks& looks_;
  bool wraps_;
  std::map<std::tuple<Sight, Sight, Side, std::uint32_t>, int> by_sights_;
  std::map<quilt::Edge, int> by_look_;
};

}  // namespace

quilt::Fabric fabric_of(const Stacks& stacks, const std::vector<Grid<int>>& sheets,
                        const TileLooks& looks, bool wraps) {
  EdgeFinder finder(stacks, looks, wraps);
  std::vector<Grid<std::array<int, 4>>> edges;
  edges.reserve(sheets.size());
  for (const Grid<int>& sheet : sheets) edges.push_back(finder.find(sheet));
  const std::vector<int> alike = quilt::alike_edges(finder.edges, finder.counts);

  quilt::Fabric fabric;
  fabric.edges = std::move(finder.edges);
  fabric.drawn.resize(stacks.stacks.size());
  fabric.kin.resize(stacks.stacks.size());
  std::iota(fabric.kin.begin(), fabric.kin.end(), 0);
  fabric.motifs.push_back({});
  std::map<quilt::Motif, quilt::MotifId> ids;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    Cells& sheet = fabric.sheets.emplace_back(edges[i].rect(), 0);
    for_each_in(sheet.rect(), [&](int x, int y) {
      quilt::Motif motif{{}, sheets[i](x, y)};
      if (motif.stack == no_stack) return;
      ++fabric.drawn[motif.stack];
      for (const Side side : all_sides) motif.edges[side] = alike[edges[i](x, y)[side]];
      const auto [entry, is_new] = ids.emplace(motif, fabric.motifs.size());
      if (is_new) fabric.motifs.push_back(motif);
      if (ids.size() > quilt::max_motifs)
        refuse("more than the limit of {} cells differ in their tiles or their neighbours",
               quilt::max_motifs);
      sheet(x, y) = entry->second;
    });
  }
  return fabric;
}

}  // namespace seedmap
