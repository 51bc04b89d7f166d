// The `objects` stage: turns cells into objects, which an engine can spawn things from.
#include "stages/tile_table.h"

namespace seedmap {
namespace {

/// The object that each value of a layer becomes; one without a type stands for none.
Objects objects_by_value(const Layer& layer, const Catalog& catalog) {
  Objects objects(1);
  for (const std::string& name : layer.classes) objects.push_back({name, {}});
  for (int id = 1; layer.type == LayerType::Tiles && id <= catalog.tile_count(); ++id) {
    const auto tile = static_cast<TileId>(id);
    objects.push_back({catalog.tile(tile).name, {}, tile});
  }
  return objects;
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Value from = settings["from"];
  const Layer source = builder.layer(from.text(), from);
  if (source.type != LayerType::Classes && source.type != LayerType::Tiles) {
    from.fail("\"{}\" holds neither classes nor tiles", from.text());
  }
  const auto list_cells = [by_value = objects_by_value(source, builder.catalog())](const Job& job) {
    for_each_in(job.area, [&](int x, int y) {
      const Object& object = by_value[job.input(0)(x, y)];
      job.out(x, y) = object.tile;
      if (!object.type.empty()) job.objects.emplace_back(object).cell = {x, y};
    });
  };
  return {LayerType::Objects,
          builder.add({.reads = {{source.pass}}, .compute = list_cells, .makes_objects = true})};
}

}  // namespace

StageKind objects_kind() {
  using namespace type;
  return {
      "objects",
      "An object for each cell of a layer that is not empty, with its tile's or class's name as "
      "the type.",
      {{"from", text("layer"), required, "A layer of tiles or classes."}},
      build};
}

}  // namespace seedmap
