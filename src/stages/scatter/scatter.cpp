// The `scatter` stage: decor that keeps its distance and stands wholly on allowed ground.
//
// A cell's value is its priority, lowest first. Cells compete whatever the ground, and only the
// winners are judged against it. So the density is the same in a thin strip as in an open field,
// and changing the ground in one place moves no decor in another.
//
// A piece's anchor is its top left cell. Pieces that may overlap are anchored at the bottom left,
// so that it is their feet that keep apart.
#include <map>

#include "algorithms/distances/clearance.h"
#include "core/strips.h"
#include "random/cell_values.h"
#include "stages/scatter/stacking.h"
#include "stages/tile_table.h"
#include "stages/where.h"

namespace seedmap {
namespace {

struct Zone {
  TileTable tiles;
  /// Cells with a lower value than this are candidates.
  Probability candidates = 0;
  /// One for each of the tiles.
  std::vector<Piece> pieces{};
};

class Scatter {
 public:
  Scatter(const Value& settings, const std::vector<Value>& zones, const Catalog& catalog)
      : overlaps_(settings["overlap"].size() != Size{}) {
    const int spacing = settings["spacing"].integer();
    for (const Value& zone : zones) {
      zones_.push_back({TileTable(zone["tiles"], catalog, TileTable::Sizes::Any)});
      for (const TileId id : zones_.back().tiles.tiles()) {
        zones_.back().pieces.push_back(id == 0 ? Piece{} : piece_of(id, catalog));
        if (id == 0) continue;
        const Size size = pieces_.emplace(id, zones_.back().pieces.back()).first->second.size;
        largest_ = {std::max(largest_.width, size.width), std::max(largest_.height, size.height)};
      }
    }
    const Size overlap = settings["overlap"].size();
    base_ = {std::max(1, largest_.width - overlap.width),
             std::max(1, largest_.height - overlap.height)};
    rivals_ = clearance(spacing, base_);
    rival_reach_ = std::max(spacing, footprint_reach());
    for (std::size_t i = 0; i < zones.size(); ++i) {
      const Value density = (zones[i].has("density") ? zones[i] : settings)["density"];
      zones_[i + 1].candidates = candidate_share(reachable_density(density), rivals_.size());
      most_candidates_ = std::max(most_candidates_, zones_[i + 1].candidates);
    }
  }

  /// How far a piece that touches a cell can extend from it.
  int footprint_reach() const { return std::max(largest_.width, largest_.height) - 1; }

  bool overlaps() const { return overlaps_; }
  const std::map<TileId, Piece>& pieces() const { return pieces_; }

  /// The most tiles that can come to lie in one cell.
  int depth() const {
    Size sliced{1, 1};
    for (const auto& [id, piece] : pieces_) {
      if (piece.parts[0] == 0) continue;
      sliced = {std::max(sliced.width, piece.size.width),
                std::max(sliced.height, piece.size.height)};
    }
    return ((sliced.width - 1) / base_.width + 1) * ((sliced.height - 1) / base_.height + 1);
  }

  /// Lays the pieces whole, or if they may overlap, only their ids at their anchors.
  void operator()(const Job& job) const {
    const Rect area = job.area;
    const Size behind = overlaps_ ? Size{} : Size{largest_.width - 1, largest_.height - 1};
    const Rect anchors =
        Rect::between(area.x - behind.width, area.y - behind.height, area.right(), area.bottom());
    Grid<Draw> values(anchors.padded(rival_reach_));
    const Rect drawn = values.rect();
    for (int y = drawn.y; y < drawn.bottom(); ++y) {
      fill_cell_values(job.seed, {drawn.x, y}, std::span(&values(drawn.x, y), drawn.width));
    }
    job.out.fill(area, 0);

    const Seed tile_seed = label(job.seed, "tile");
    const auto contend = [&](int x, int y) {
      const Zone& zone = zones_[job.input(0)(x, y)];
      if (values(x, y) >= zone.candidates || !beats_rivals(values, x, y)) return;
      const int index = zone.tiles.index(cell_value(tile_seed, x, y));
      const TileId tile = zone.tiles.tiles()[index];
      if (tile != 0) place(tile, zone.pieces[index], {x, y}, job);
    };
    vectorised([&] { for_each_hopeful(anchors, values, job.input(0), contend); });
  }

 private:
  Probability reachable_density(const Value& written) const {
    const Probability density = written.probability();
    const std::size_t cells = rivals_.size() + 1;
    if (density > (certain + cells - 1) / cells) {
      written.fail(
          "each piece keeps {} cells clear, by the spacing and the largest footprint, so the "
          "density can be at most 0.{:06}; lower one or the other, or let pieces \"overlap\" more",
          cells, 1'000'000 / cells);
    }
    return density;
  }

  /// Visits every cell that may win, and few others: most lose to one of their nearest rivals.
  template <class Visit>
  void for_each_hopeful(Rect anchors, const Grid<Draw>& values, const Cells& zones,
                        Visit visit) const {
    std::array<int, 8> nearest{};
    for (std::size_t i = 0; i < std::min(nearest.size(), rivals_.size()); ++i)
      nearest[i] = rivals_[i].y * values.rect().width + rivals_[i].x;
    const auto most = static_cast<Draw>(std::min(most_candidates_, certain - 1));
    for (int y = anchors.y; y < anchors.bottom(); ++y) {
      const auto is_hopeful = [nearest, most, value = &values(anchors.x, y),
                               zone = &zones(anchors.x, y)](int i) {
        Draw least = most;
        for (const int rival : nearest) least = std::min(least, Draw{(value + rival)[i]});
        return (value[i] <= least) & (zone[i] != 0);
      };
      for_each_passing(anchors.width, is_hopeful, [&](int i) { visit(anchors.x + i, y); });
    }
  }

  bool beats_rivals(const Grid<Draw>& values, int x, int y) const {
    return std::all_of(rivals_.begin(), rivals_.end(),
                       [&](Cell rival) { return values(x + rival.x, y + rival.y) > values(x, y); });
  }

  void place(TileId tile, const Piece& piece, Cell anchor, const Job& job) const {
    const Cells& zones = job.input(0);
    const auto [width, height] = piece.size;
    const Rect footprint{anchor.x, overlaps_ ? anchor.y + 1 - height : anchor.y, width, height};
    bool fits = true;
    for_each_in(footprint, [&](int x, int y) { fits &= zones(x, y) == zones(anchor.x, anchor.y); });
    if (!fits) return;
    if (overlaps_) {
      job.out(anchor.x, anchor.y) = tile;
      return;
    }
    for_each_in(footprint.overlap(job.area), [&](int x, int y) {
      job.out(x, y) = piece.parts[(y - anchor.y) * footprint.width + x - anchor.x];
    });
  }

  bool overlaps_;
  /// Zone 0 is the ground that takes no decor.
  std::vector<Zone> zones_{1};
  std::map<TileId, Piece> pieces_;
  Size largest_{1, 1};
  /// The part of the largest footprint that no two pieces share.
  Size base_;
  std::vector<Cell> rivals_;
  int rival_reach_ = 0;
  Probability most_candidates_ = 0;
};

Layer build_scatter(const Value& settings, StageBuilder& builder) {
  std::vector<Value> zones = settings["zones"].items();
  if (settings.has("tiles")) zones.push_back(settings);
  if (zones.empty()) settings.fail("give the \"tiles\" to scatter, or \"zones\" that have them");
  const Scatter scatter(settings, zones, builder.catalog());

  std::vector<Case> cases;
  cases.reserve(zones.size());
  for (const Value& zone : zones)
    cases.push_back({zone, static_cast<std::uint16_t>(cases.size() + 1)});
  PassId ground = add_first_match(cases, builder);
  if (builder.mask()) ground = add_masked(ground, *builder.mask(), builder);
  const PassId placed = builder.add({.reads = {{ground, scatter.footprint_reach()}},
                                     .compute = scatter,
                                     .coarse = Coarse::Alike});

  if (scatter.overlaps() && scatter.depth() > max_stacked_layers) {
    settings["overlap"].fail("{} pieces could share a cell, past the limit of {}; lower it",
                             scatter.depth(), max_stacked_layers);
  }
  Layer layer = scatter.overlaps()
                    ? add_stacked_layers(placed, scatter.pieces(), scatter.depth(), builder)
                    : Layer{LayerType::Tiles, placed};
  builder.offer_to_halve(settings["spacing"], 8);
  layer.shuns = {{Obstacle::Buildings, R"("where": "distance({}, 2) > 1")"}};
  return layer;
}

}  // namespace

StageKind scatter_kind() {
  using namespace type;

  const Type zone = record({
      where_field("The zone's cells. A piece lies wholly within one zone."),
      {"tiles", tile_table_type(), required, "What to place here."},
      {"density", fraction(), optional, "Otherwise the stage's."},
  });
  return {
      "scatter",
      "Decor. A piece of several cells is placed whole or not at all.",
      {
          {"tiles", tile_table_type(), optional, "What to place, outside all `zones`."},
          {"density", fraction(), "0.02",
           "The share of the allowed cells that get a piece's top left corner."},
          {"spacing", integer(0, 64), "0",
           "Pieces' top left corners lie more than this many cells apart, in a straight line."},
          {"overlap", pair(0, max_footprint_side - 1), "[0, 0]",
           "The columns and rows that two pieces may share; the lower is drawn in front. The stage "
           "then also gives the layers `NAME/2`, `NAME/3` and so on, and spaces bottom left "
           "corners."},
          {"zones", list(zone, 0, 64), "[]",
           "Other tiles and densities for parts of the map. The first zone that holds applies."},
      },
      build_scatter};
}

}  // namespace seedmap
