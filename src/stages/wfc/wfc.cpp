// The `wfc` stage: tiles that fit their neighbours.
#include "stages/tile_table.h"
#include "stages/wfc/bounded/bounded.h"
#include "stages/wfc/endless/endless.h"
#include "stages/wfc/explain.h"
#include "stages/wfc/layout/layout.h"
#include "stages/wfc/rules/choose.h"

namespace seedmap {
namespace wfc {
namespace {

void compile_rules(const Value& settings, const std::optional<Constraints>& constraints,
                   const Catalog& catalog, Setup& setup) {
  Adjacency usable = setup.written;
  if (constraints) constraints->split_shapes(usable, catalog);
  std::erase_if(usable.shapes, [](const Shape& shape) { return shape.weight == 0; });
  if (!constraints) setup.dead_ends = drop_dead_ends(usable);
  if (usable.shapes.size() > max_shapes) {
    settings.fail("there are {} tiles or patterns with different sides, past the limit of {}",
                  usable.shapes.size(), max_shapes);
  }
  if (constraints && usable.shapes.empty()) settings.fail("no tile has a weight");
  setup.rules = std::make_shared<Rules>(usable);
}

Method method_of(const Value& settings) {
  const std::string& name = settings["method"].text();
  if (name == "aligned") return Method::Aligned;
  return name == "staggered" ? Method::Staggered : Method::Stirred;
}

void offer_shortcuts(const Value& settings, const Setup& setup, StageBuilder& builder) {
  builder.offer_to_halve(settings["block"], 24);
  builder.offer_to_halve(settings["margin"], 3);
  if (setup.layout) return;
  const JsonPath method = settings["method"].path();
  if (setup.method == Method::Aligned) builder.offer_shortcut({{method, "staggered"}});
  if (setup.method != Method::Stirred)
    builder.offer_shortcut({{method, "stirred"}, {settings["margin"].path(), "1"}});
}

/// Each rule that gives the map an edge, then all of them, and a smaller map.
void offer_bounded_shortcuts(const Value& settings, Size size, StageBuilder& builder) {
  std::vector<Change> removals;
  for (const Field& field : constraint_fields()) {
    if (!settings.has(field.name)) continue;
    removals.push_back({settings[field.name].path(), "null"});
    if (field.name != "size") builder.offer_shortcut({removals.back()});
  }
  if (removals.size() > 1 || settings.has("size")) builder.offer_shortcut(removals);
  builder.offer_shortcut(
      {{settings.path().key("size"), fmt::format("{}x{}", size.width / 2, size.height / 2)}});
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Catalog& catalog = builder.catalog();
  const Example source = choose_rules(settings, builder);
  Setup setup{source.rules, is_bounded(settings)};
  const std::optional<int> mended_hub = mend_for_layout(settings, builder, setup);
  std::optional<Constraints> constraints;
  if (setup.is_bounded) constraints = read_constraints(settings, setup.written, builder);
  compile_rules(settings, constraints, catalog, setup);
  const Model& model = setup.rules->model;
  std::optional<LayerStyle> style = source.style;
  setup.stamps = read_stamps(settings, style, builder);
  setup.pins = pins_of(setup.stamps, setup.written, model, catalog);

  const std::optional<ShapeId> named =
      named_background(settings, setup.written.terrains, model.shapes(), catalog);
  setup.phases = {settings["block"].integer(), settings["margin"].integer()};
  setup.method = method_of(settings);
  if (settings.has("follow")) follow_layout(settings, mended_hub, builder, setup);
  setup.phases.block = std::max(setup.phases.block, Phases::least_block(setup.phases.margin));
  if (!setup.background) setup.background = choose_background(setup, source, named);
  if (!setup.background && !constraints) refuse_without_background(settings, named.has_value());

  std::vector<TileTable> variants(constraints ? 1 : 0);
  for (const Shape& shape : model.shapes()) variants.emplace_back(shape, catalog);
  const PassId shapes =
      constraints ? add_bounded(setup, *constraints, builder) : add_endless(setup, builder);
  const PassId tiles =
      add_stamps(add_tile_picks(shapes, std::move(variants), builder), setup.stamps, builder);
  if (setup.layout && !constraints)
    builder.stand_in_for(tiles, add_plain_layout(settings, setup, builder));
  if (constraints) {
    offer_bounded_shortcuts(settings, constraints->size, builder);
  } else {
    offer_shortcuts(settings, setup, builder);
  }
  builder.explain_with(
      [setup = std::move(setup)](const Catalog& all) { return explain(setup, all); });
  return {.type = LayerType::Tiles, .pass = tiles, .style = source.style};
}

std::vector<DrawingRequest> drawings(const Value& settings) {
  std::vector<DrawingRequest> requests = stamp_drawings(settings);
  if (settings.has("example")) requests.push_back(example_drawing(settings));
  return requests;
}

}  // namespace
}  // namespace wfc

StageKind wfc_kind() {
  using namespace type;
  const Fields own = {
      {"tileset", text("tileset"), optional,
       "Needed if more than one tileset says which tiles may touch."},
      {"wangset", text("name"), optional,
       "Which of a Tiled tileset's Wang sets. Otherwise the first."},
      wfc::example_field(),
  };
  const Fields solving = {
      {"background", text("tile or terrain"), optional,
       "What the solver starts from, and joins the map to at the border of `where`. "
       "Otherwise it is chosen by trial."},
      {"block", integer(8, 128), "32",
       "The side of the blocks that are solved in one piece; at least twice the margin. "
       "Smaller ones suit hard tilesets."},
      {"margin", integer(1, 32), "3",
       "How far each block reaches into its neighbours. Large structures need more to cross "
       "the joins."},
      {"method", choice({"aligned", "staggered", "stirred"}), R"("aligned")",
       "For a world with no edge and no `follow`. `aligned` solves blocks on a grid. `staggered` "
       "moves their corners at random, which hides the joins, and is quicker on hard tilesets. "
       "`stirred` also starts from a solved map, so that a `margin` of 1 will do."},
  };
  return {
      "wfc",
      "Wave function collapse: tiles that all fit their neighbours, freely or following a layout.",
      own + wfc::layout_fields() + solving + stamp_fields() + wfc::constraint_fields(), wfc::build,
      wfc::drawings};
}

}  // namespace seedmap
