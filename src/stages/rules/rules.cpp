// The `rules` stage: tiles placed by patterns over another layer.
#include <set>

#include "catalog/ldtk/art.h"
#include "stages/rules/setup.h"

namespace seedmap {
namespace rules {
namespace {

/// Layers are listed in byte order of their names, in which "10" would come before "2".
constexpr int max_depth = 9;
constexpr int usual_depth = 4;

using Stack = std::shared_ptr<const std::vector<Cells>>;

/// The pass's cells are the lowest layer, and all layers are attached to it.
PassId add_stack(Setup setup, int depth, StageBuilder& builder) {
  std::vector<Read> reads;
  reads.reserve(setup.inputs.size());
  const int reach = setup.set.reach();
  for (const PassId input : setup.inputs) reads.push_back({input, reach});
  const auto compute = [set = std::move(setup.set), depth](const Job& job) {
    std::vector<const Cells*> inputs;
    inputs.reserve(job.inputs.size());
    for (const Product* input : job.inputs) inputs.push_back(&input->cells);
    const Stack stack = std::make_shared<const std::vector<Cells>>(
        patterns::place_tiles(set, inputs, job.seed, job.area, depth));
    job.out.copy(stack->front(), job.area);
    if (depth > 1)
      job.attachment = {stack, static_cast<std::size_t>(job.area.area()) * depth * sizeof(TileId)};
  };
  // Only a pass that makes objects gets its area in one piece, as an attachment needs.
  return builder.add({.reads = reads,
                      .compute = compute,
                      .makes_objects = depth > 1,
                      .coarse = depth > 1 ? Coarse::Never : Coarse::Alike});
}

PassId add_level(PassId stack, int level, StageBuilder& builder) {
  const auto copy_level = [level](const Job& job) {
    job.out.copy((*std::any_cast<Stack>(job.inputs[0]->attachment.content))[level], job.area);
  };
  return builder.add({{{stack}}, copy_level});
}

Explainer explainer_of(const patterns::RuleSet& set, int depth) {
  std::set<int> tiles;
  for (const patterns::Rule& rule : set.rules) {
    for (const patterns::Form& form : rule.forms) {
      for (const patterns::Piece& piece : form.pieces) {
        for (const patterns::Part& part : piece.parts) tiles.insert(part.tile);
      }
    }
  }
  const std::string line = fmt::format("{} with {}, in {}", counted(set.rules.size(), "rule"),
                                       counted(tiles.size(), "tile"), counted(depth, "layer"));
  return [line](const Catalog&) { return Explanation{{line}, {}}; };
}

Layer build_rules(const Value& settings, StageBuilder& builder) {
  if (settings.has("rules") == settings.has("ldtk"))
    settings.fail("give either \"rules\", or \"ldtk\" to take them from a project");
  const Layer from = builder.layer(settings["from"].text(), settings["from"]);
  if (from.type == LayerType::Field)
    settings["from"].fail("patterns cannot match a field; a classify stage makes classes of it");

  Setup setup = settings.has("ldtk") ? ldtk_rules(settings["ldtk"], from, builder)
                                     : written_rules(settings, from, builder);
  const int depth =
      settings.has("depth")
          ? settings["depth"].integer()
          : static_cast<int>(std::clamp<std::int64_t>(setup.set.most_stacked(), 1, usual_depth));
  builder.explain_with(explainer_of(setup.set, depth));
  const PassId stack = add_stack(std::move(setup), depth, builder);
  for (int level = 1; level < depth; ++level)
    builder.add_layer(std::to_string(level + 1),
                      {LayerType::Tiles, add_level(stack, level, builder)});
  return {LayerType::Tiles, stack};
}

}  // namespace

bool covers_cell(TileId tile, const Catalog& catalog) {
  const Tileset& tileset = catalog.tileset_of(tile);
  const Image& picture = catalog.tile(tile).picture;
  const bool fills_cell =
      picture.size() == tileset.layout.size && tileset.offset.x == 0 && tileset.offset.y == 0;
  return (fills_cell || !tileset.has_art()) && ldtk::is_opaque(picture);
}

}  // namespace rules

StageKind rules_kind() {
  using namespace type;
  const Fields from = {
      {"from", text("layer"), required, "The layer of classes or tiles to match."}};
  const Fields others = {
      {"ldtk", rules::ldtk_type(), optional,
       "Takes the rules of an auto-layer in an LDtk project, in place of `rules`."},
      {"depth", integer(1, rules::max_depth), optional,
       "How many tiles a cell can hold. The lowest is in the stage's layer, and the others in "
       "`stage/2` and so on. Otherwise as many as the rules can stack, up to 4."},
  };
  return {"rules", "Places tiles where the cells of another layer form a pattern.",
          from + rules::written_fields() + others, rules::build_rules, rules::turned_tiles};
}

}  // namespace seedmap
