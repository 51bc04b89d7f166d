// The `quilt` stage: a world like a drawn map, from the cloth that `init` wove of it.
//
// The cloth's blocks are laid in a random order. Then squares of the world are shuffled, in rounds
// whose grids are shifted against each other, so that no line stays as it was.
#include "algorithms/quilt/cloth.h"
#include "algorithms/quilt/shuffle.h"
#include "core/error.h"
#include "stages/fabric/motifs.h"
#include "stages/findings.h"

namespace seedmap {
namespace quilt {
namespace {

constexpr int square_side = 64;
constexpr int shuffle_rounds = 2;
constexpr int least_block_side = 8;
/// Areas are joined to rectangles within such squares, so that they are the same in any window.
constexpr BlockGrid area_squares{16};

struct Cloth {
  Cloth(Stacks drawn, const Catalog& catalog)
      : stacks(std::move(drawn)),
        fabric(fabric_of(stacks, stacks.sheets, TileLooks(stacks, catalog), true)),
        matcher(fabric) {
    // What lies outside is empty, and is met as if it were plain ground.
    fabric.motifs[0] = {fabric.motifs[plain_motifs(fabric).front()].edges,
                        static_cast<int>(stacks.stacks.size())};
    stacks.stacks.push_back({std::vector<TileId>(stacks.layers.size())});
  }

  /// Its blocks, as they lie before any shuffle. Where `inside` is 0, the motif is too.
  void lay(Seed seed, Rect nodes, Lattice lattice, const Cells* inside, Cells& out) const {
    const BlockGrid blocks{fabric.sheets[0].rect().height};
    const int count = fabric.sheets[0].rect().width / blocks.side;
    // Each seed shifts the grid, or two would often show the same block in the same place.
    Stream stream(label(seed, "shift"));
    const Cell shift{static_cast<int>(stream.below(blocks.side)),
                     static_cast<int>(stream.below(blocks.side))};
    const PatchGrid places{blocks.side, {shift.x, shift.y, blocks.side, blocks.side}};
    for_each_in(places.patches_over(lattice.cells_of(nodes)), [&](int across, int down) {
      const Rect place = places.cells_of({across, down});
      const Rect from = blocks.cells_of({cloth_block({across, down}, count, seed), 0});
      for_each_in(lattice.nodes_over(place).overlap(nodes), [&](int x, int y) {
        const Cell cell = lattice.cell_of({x, y});
        if (place.contains(cell))
          out(x, y) = inside && (*inside)(x, y) == 0
                          ? MotifId{0}
                          : fabric.sheets[0](from.x + cell.x - place.x, from.y + cell.y - place.y);
      });
    });
  }

  Stacks stacks;
  Fabric fabric;
  Matcher matcher;
};

using SharedCloth = std::shared_ptr<const Cloth>;

PatchGrid squares_of(int round) {
  const int shift = round * square_side / shuffle_rounds;
  return {square_side, {-shift, -shift, square_side, square_side}};
}

/// The motifs after that round. The finder's subject is a square and a round.
Cells motifs_after(int round, Finder<Cells> finder, Rect area, const Survey& survey) {
  Cells motifs(area);
  for_each_in(squares_of(round).patches_over(area), [&](int x, int y) {
    const auto square = finder(survey, {x, y, round});
    motifs.copy(*square, square->rect().overlap(area));
  });
  return motifs;
}

Finder<Cells> add_rounds(const SharedCloth& cloth, int patches, StageBuilder& builder) {
  const auto find = [cloth, patches, mask = builder.mask()](const Survey& survey, Subject subject) {
    const int round = subject[2];
    const Rect area = squares_of(round).cells_of({subject[0], subject[1]});
    Cells before = round == 0 ? Cells(area) : motifs_after(round - 1, {survey.asker}, area, survey);
    if (round == 0) {
      const Cells inside = mask ? survey.sample(*mask, area) : Cells{};
      cloth->lay(survey.seed, area, {}, mask ? &inside : nullptr, before);
    }
    if (std::ranges::max(before.values()) == 0) return before;
    return shuffled(before, cloth->fabric, cloth->matcher, patches,
                    cell_value(draw_at(survey.seed, round), subject[0], subject[1]));
  };
  return add_finder(lookups_of(builder.mask()), find, builder);
}

PassId add_motifs(const SharedCloth& cloth, Finder<Cells> rounds, StageBuilder& builder) {
  const auto compute = [cloth, rounds, mask = builder.mask()](const Job& job) {
    if (job.lattice.step == 1)
      return job.out.copy(motifs_after(shuffle_rounds - 1, rounds, job.area, job.survey), job.area);
    const Cells inside = mask ? job.survey.sample(*mask, job.area, job.lattice.step) : Cells{};
    cloth->lay(job.seed, job.area, job.lattice, mask ? &inside : nullptr, job.out);
  };
  return builder.add({.reads = {},
                      .compute = compute,
                      .coarse = Coarse::Scaled,
                      .lookups = lookups_of(builder.mask()) + std::vector{rounds.pass}});
}

Layer add_tiles(const Cloth& cloth, PassId motifs,
                const std::function<TileId(const Stack&)>& tile_of, StageBuilder& builder) {
  std::vector<TileId> tiles;
  tiles.reserve(cloth.fabric.motifs.size());
  for (const Motif& motif : cloth.fabric.motifs)
    tiles.push_back(tile_of(cloth.stacks.stacks[motif.stack]));
  const auto look_up = [tiles = std::move(tiles)](const Job& job) {
    for_each_in(job.area, [&](int x, int y) { job.out(x, y) = tiles[job.input(0)(x, y)]; });
  };
  return {LayerType::Tiles,
          builder.add({.reads = {{motifs}}, .compute = look_up, .coarse = Coarse::Scaled})};
}

Layer add_objects(const SharedCloth& cloth, int index, Finder<Cells> rounds,
                  StageBuilder& builder) {
  const auto list = [cloth, index, rounds](const Survey& survey, Rect area) {
    Objects objects;
    const Rect squares = area_squares.blocks_over(area);
    for (int row = squares.y; row < squares.bottom(); ++row) {
      const Rect band = area_squares.cells_of({squares.x, row})
                            .joined(area_squares.cells_of({squares.right() - 1, row}));
      const Cells motifs = motifs_after(shuffle_rounds - 1, rounds, band, survey);
      Grid<int> sheet;
      for (int column = squares.x; column < squares.right(); ++column) {
        sheet.move_to(area_squares.cells_of({column, row}));
        for_each_in(sheet.rect(),
                    [&](int x, int y) { sheet(x, y) = cloth->fabric.motifs[motifs(x, y)].stack; });
        for (const auto& [sort, cells] : objects_in(cloth->stacks, index, sheet)) {
          if (area.contains({cells.x, cells.y}))
            objects.push_back({sort->object.type,
                               {cells.x, cells.y},
                               sort->object.tile,
                               cells.size(),
                               sort->object.properties});
        }
      }
    }
    return objects;
  };
  Layer layer{LayerType::Objects, builder.add(listing_pass({rounds.pass}, list))};
  for (const StackedObject& sort : cloth->stacks.objects) {
    if (sort.layer != index) continue;
    layer.sorts.push_back(sort.object);
    layer.largest_object = std::max({layer.largest_object, sort.is_area ? area_squares.side : 1,
                                     sort.object.size.width, sort.object.size.height});
  }
  const Grid<int>& sheet = cloth->stacks.sheets[0];
  const std::int64_t count = std::ssize(objects_in(cloth->stacks, index, sheet));
  // Listing them makes the cells, so it never pays to look far.
  layer.listing = Listing{1, std::clamp<std::int64_t>(sheet.rect().area() / (count + 1), 1, 256)};
  return layer;
}

SharedCloth read_cloth(const Value& file, StageBuilder& builder) {
  const Catalog& catalog = builder.catalog();
  const auto [width, height] = catalog.drawing(file).front().tiles.rect().size();
  const std::string advice = fmt::format("to weave one, run: seedmap init --from {}", file.text());
  if (height < least_block_side || width % height != 0)
    file.fail("a map of {} x {} cells is not a cloth; {}", width, height, advice);
  SharedCloth cloth;
  try {
    cloth = std::make_shared<const Cloth>(
        stacks_of({{&catalog.drawing(file), &catalog.drawn_objects(file)}}), catalog);
  } catch (const InputError& error) {
    file.fail("{}", error.what());
  }
  if (const int unlike = unlike_percent(cloth->fabric, cloth->fabric.sheets[0]); unlike >= 10)
    builder.warn(file.path(), fmt::format("{}% of the lines between its blocks do not join, "
                                          "so seams may show. If it is no cloth: {}",
                                          unlike, advice));
  return cloth;
}

Layer build(const Value& settings, StageBuilder& builder) {
  const SharedCloth cloth = read_cloth(settings["cloth"], builder);
  const Stacks& stacks = cloth->stacks;
  const Finder<Cells> rounds = add_rounds(cloth, settings["shuffle"].integer(), builder);
  if (const int patches = settings["shuffle"].integer(); patches >= 8)
    builder.offer_shortcut({{settings["shuffle"].path(), std::to_string(patches / 4)}});
  const PassId motifs = add_motifs(cloth, rounds, builder);
  for (int index = 0; index < std::ssize(stacks.layers); ++index) {
    const NamedLayer& drawn = stacks.layers[index];
    Layer layer =
        drawn.has_objects
            ? add_objects(cloth, index, rounds, builder)
            : add_tiles(
                  *cloth, motifs, [&](const Stack& stack) { return stack.tiles[index]; }, builder);
    layer.style = drawn.style;
    layer.is_continuation = layer.obeys_mask = true;
    builder.add_layer(drawn.name, layer);
  }
  Layer top = add_tiles(
      *cloth, motifs, [&](const Stack& stack) { return topmost_tile(stacks, stack); }, builder);
  top.style.is_hidden = top.is_on_request = top.obeys_mask = true;
  return top;
}

std::vector<DrawingRequest> drawings(const Value& settings) {
  return {{.file = settings["cloth"], .with_objects = true}};
}

}  // namespace
}  // namespace quilt

StageKind quilt_kind() {
  using namespace type;
  return {"quilt",
          "A world like a drawn map, with its layers as `NAME/LAYER`. The stage's own layer has "
          "the topmost tile of each cell, "
          "for conditions. Towards the border of `where`, all gives way to plain ground.",
          {
              {"cloth", text("path"), required,
               "The Tiled map that `seedmap init --from` wove of a drawing."},
              {"shuffle", integer(0, 1024), "32",
               "How many patches are tried in each 64 x 64 cells, twice over. More hide repeats "
               "better, and break up more of what was drawn together."},
          },
          quilt::build,
          quilt::drawings};
}

}  // namespace seedmap
