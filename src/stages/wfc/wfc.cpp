// The `wfc` stage: tiles that fit their neighbours, in a world without an edge.
#include "stages/tile_table.h"
#include "stages/wfc/layout.h"
#include "stages/wfc/trial.h"

namespace seedmap {
namespace wfc {
namespace {

const Tileset& chosen_tileset(const Value& settings, const Catalog& catalog) {
  if (settings.has("tileset")) {
    const Value name = settings["tileset"];
    const Tileset& tileset =
        catalog.tilesets()[name.index_in(catalog.tileset_names(), name.text(), "tileset")];
    if (tileset.rules.empty()) {
      name.fail(
          "\"{}\" does not say which tiles may touch; it needs a Wang set (Tiled 1.5 or later), "
          "<neighbors>, or tiles with \"edges\" or \"corners\"",
          tileset.name);
    }
    return tileset;
  }
  std::vector<const Tileset*> ruled;
  for (const Tileset& tileset : catalog.tilesets()) {
    if (!tileset.rules.empty()) ruled.push_back(&tileset);
  }
  if (ruled.size() != 1) {
    settings.fail("{} tilesets in the catalog say which tiles may touch; name one as \"tileset\"",
                  ruled.size());
  }
  return *ruled[0];
}

const Adjacency& chosen_rules(const Value& settings, const Tileset& tileset) {
  if (!settings.has("wangset")) return tileset.rules[0];
  Names names;
  for (const Adjacency& rules : tileset.rules) names.push_back(rules.name);
  const Value name = settings["wangset"];
  return tileset.rules[name.index_in(names, name.text(), "Wang set")];
}

/// The shape of the tile, or the whole terrain, that `background` names.
std::optional<ShapeId> named_background(const Value& settings, const Tileset& tileset,
                                        const Adjacency& adjacency, const Model& model) {
  if (!settings.has("background")) return std::nullopt;
  const Value name = settings["background"];
  std::string_view text = name.text();
  if (text.starts_with(tileset.name + '/')) text.remove_prefix(tileset.name.size() + 1);
  const int terrain = 1 + find_name(adjacency.terrains, text).value_or(-2);
  const int tile = terrain > 0 ? -1 : tileset.find(text).value_or(-1);
  if (terrain < 0 && tile < 0) {
    Names known = tileset.tile_names();
    known.insert(known.end(), adjacency.terrains.begin(), adjacency.terrains.end());
    name.index_in(known, text, "tile or terrain");
  }
  for (ShapeId id = 0; const Shape& shape : model.shapes()) {
    if (whole_terrain(shape) == terrain ||
        std::count(shape.tiles.begin(), shape.tiles.end(), tile) > 0)
      return id;
    ++id;
  }
  name.fail("\"{}\" can never be placed: it has no weight, or nothing fits one of its sides", text);
}

Background free_background(const Value& settings, const Filler& filler,
                           std::optional<ShapeId> named) {
  const std::vector<Background> candidates = find_backgrounds(filler.rules->model, named);
  if (candidates.empty()) {
    settings.fail(
        "a world without an edge needs a background, but no repeating pattern of up to {0} x {0} "
        "tiles was found{1}; add a tile that fits itself on all sides",
        max_background_period, named ? " that has the tile named as \"background\"" : "");
  }
  return candidates.size() == 1 || named ? candidates[0] : best_background(filler, candidates);
}

PassId add_phases(const Filler& filler, const Background& background, std::optional<PassId> layout,
                  StageBuilder& builder) {
  const std::optional<PassId> mask = builder.mask();
  const auto solve_block = [filler, mask, layout](const Job& job) {
    const Surroundings around{job.input(0), mask ? job.inputs[1] : nullptr,
                              layout ? job.inputs.back() : nullptr};
    ++job.tally.tried;
    if (!filler.fill(job.area, job.seed, around, job.out)) ++job.tally.failed;
  };

  PassId earlier =
      builder.add({{}, [background](const Job& job) { background.fill(job.area, job.out); }});
  for (int phase = 0; phase < phase_count; ++phase) {
    std::vector<Read> reads = {{earlier, 1}};
    if (mask) reads.push_back({*mask, 0});
    // The ring's cells have corners one cell further out.
    if (layout) reads.push_back({*layout, 2});
    earlier = builder.add({reads, solve_block, filler.phases.patches(phase)});
  }
  return earlier;
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Tileset& tileset = chosen_tileset(settings, builder.catalog());
  const Adjacency& adjacency = chosen_rules(settings, tileset);
  if (adjacency.shapes.size() > max_shapes) {
    settings.fail("\"{}\" has {} tiles with different sides, past the limit of {}", tileset.name,
                  adjacency.shapes.size(), max_shapes);
  }
  Filler filler{std::make_shared<Rules>(adjacency, tileset),
                {settings["block"].integer(), settings["margin"].integer()}};
  const Model& model = filler.rules->model;
  const std::optional<ShapeId> named = named_background(settings, tileset, adjacency, model);

  std::optional<PassId> layout_pass;
  if (settings.has("follow")) {
    const Layout layout = add_layout(settings, adjacency, model, named, builder);
    layout_pass = layout.pass;
    filler.terrains = layout.terrains;
    // The step down from the layout to the background must fit in the margin, where a later
    // block paints over it.
    filler.phases.margin = std::max(filler.phases.margin, layout.terrains.depth() + 1);
  }
  filler.phases.block = std::max(filler.phases.block, Phases::least_block(filler.phases.margin));
  const Background background =
      filler.terrains ? Background{{1, 1}, {filler.terrains->whole_shape(filler.terrains->hub())}}
                      : free_background(settings, filler, named);

  std::vector<TileTable> variants;
  for (const Shape& shape : model.shapes()) variants.emplace_back(shape, tileset);
  return {LayerType::Tiles,
          add_tile_picks(add_phases(filler, background, layout_pass, builder), variants, builder)};
}

}  // namespace
}  // namespace wfc

StageKind wfc_kind() {
  using namespace type;
  return {
      "wfc",
      "Wave function collapse: tiles that all fit their neighbours, freely or following a layout.",
      {
          {"tileset", text("tileset"), optional,
           "Needed if more than one tileset says which tiles may touch."},
          {"wangset", text("name"), optional,
           "Which of a Tiled tileset's Wang sets. Otherwise the first."},
          {"follow", text("layer"), optional,
           "A layer of classes to draw with the corner terrains of the same names."},
          {"terrains", table("class", text("terrain")), "{}",
           "With `follow`: the terrain for each class whose name differs."},
          {"background", text("tile or terrain"), optional,
           "What the solver starts from, and joins the map to at the border of `where`. "
           "Otherwise it is chosen by trial."},
          {"block", integer(8, 128), "32",
           "The side of the blocks that are solved in one piece; at least twice the margin. "
           "Smaller ones suit hard tilesets."},
          {"margin", integer(1, 32), "3",
           "How far each block reaches into its neighbours. Large structures need more to cross "
           "the joins."},
      },
      wfc::build};
}

}  // namespace seedmap
