// The `merge` stage: the layers of several stages, laid over each other name by name.
#include "stages/findings.h"

namespace seedmap {
namespace merge {
namespace {

Layer merged_tiles(const std::vector<Layer>& parts, StageBuilder& builder) {
  std::vector<Read> reads;
  reads.reserve(parts.size());
  for (const Layer& part : parts) reads.push_back({part.pass});
  const auto overlay = [](const Job& job) {
    job.out.copy(job.input(0), job.area);
    for (std::size_t part = 1; part < job.inputs.size(); ++part) {
      for (int y = job.area.y; y < job.area.bottom(); ++y) {
        const TileId* over = &job.input(part)(job.area.x, y);
        TileId* out = &job.out(job.area.x, y);
        std::transform(over, over + job.area.width, out, out,
                       [](TileId tile, TileId under) { return tile != 0 ? tile : under; });
      }
    }
  };
  return {LayerType::Tiles,
          builder.add({.reads = reads, .compute = overlay, .coarse = Coarse::Scaled})};
}

Layer merged_objects(const std::vector<Layer>& parts, StageBuilder& builder) {
  Layer layer{LayerType::Objects, 0};
  std::vector<PassId> passes;
  for (const Layer& part : parts) {
    passes.push_back(part.pass);
    layer.sorts = layer.sorts + part.sorts;
    layer.largest_object = std::max(layer.largest_object, part.largest_object);
  }
  if (std::ranges::all_of(parts, [](const Layer& part) { return part.listing.has_value(); })) {
    Listing any = *parts[0].listing;
    for (const Layer& part : parts) any = any.widened(*part.listing);
    layer.listing = any.scattered(std::ssize(parts), 0, 1);
  }
  layer.pass = builder.add(listing_pass(passes, [passes](const Survey& survey, Rect area) {
    Objects objects;
    for (const PassId pass : passes) objects = std::move(objects) + survey.objects(pass, area);
    return objects;
  }));
  return layer;
}

Layer build(const Value& settings, StageBuilder& builder) {
  Names names;
  std::vector<std::vector<Layer>> parts;
  for (const Value& stage : settings["from"].items()) {
    const NamedLayers layers = builder.layers_of(stage);
    if (layers.size() == 1)
      stage.fail(
          "\"{}\" has no layers of a drawn map, as a quilt or a prefabs stage has; list it in the "
          "file's \"layers\"",
          stage.text());
    for (const auto& [name, layer] : std::span(layers).subspan(1)) {
      if (!has_tiles(layer.type)) continue;
      if (!find_name(names, name)) {
        names.push_back(name);
        parts.emplace_back();
      }
      std::vector<Layer>& alike = parts[*find_name(names, name)];
      if (alike.emplace_back(layer).type != alike.front().type)
        stage.fail("its layer \"{}\" holds {}, and an earlier one of that name {}", name,
                   name_of(layer.type), name_of(alike.front().type));
    }
  }
  if (names.empty()) settings["from"].fail("these have no layers of tiles or objects");

  std::optional<Layer> lowest;
  for (std::size_t i = 0; i < names.size(); ++i) {
    Layer layer = parts[i][0].type == LayerType::Tiles ? merged_tiles(parts[i], builder)
                                                       : merged_objects(parts[i], builder);
    layer.style = parts[i][0].style;
    if (!lowest) lowest = layer;
    layer.is_named_alone = true;
    builder.add_layer(names[i], layer);
  }
  lowest->is_on_request = true;
  return *lowest;
}

}  // namespace
}  // namespace merge

StageKind merge_kind() {
  using namespace type;
  return {"merge",
          "Lays the layers `NAME/LAYER` of several stages over each other, and gives one layer for "
          "each `LAYER`. The file's `layers` "
          "lists those by that name alone.",
          {{"from", texts("stage", 1, 64), required, "The stages, bottom first."}},
          merge::build};
}

}  // namespace seedmap
