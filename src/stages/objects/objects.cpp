// The `objects` stage: things that an engine can spawn, from a floor or from cells.
#include "stages/object_tiles.h"
#include "stages/plans/room.h"
#include "stages/stamps.h"

namespace seedmap {
namespace {

/// The object that each value of a layer becomes, from value 1 on.
Objects objects_by_value(const Layer& layer, const Catalog& catalog) {
  Objects objects;
  for (const std::string& name : layer.classes) objects.push_back({name, {}});
  for (int id = 1; layer.type == LayerType::Tiles && id <= catalog.tile_count(); ++id) {
    const auto tile = static_cast<TileId>(id);
    objects.push_back({catalog.tile(tile).name, {}, tile});
  }
  return objects;
}

void add_decor_of(const Layer& floor, StageBuilder& builder) {
  Names added;
  for (const auto& layer : floor.decor) {
    if (find_name(added, layer.first)) continue;
    added.push_back(layer.first);
    const auto lay = [name = layer.first](const Job& job) {
      job.out.fill(job.area, 0);
      for (const auto& [corner, decor] : interior_of(*job.inputs[0]).decor) {
        if (decor->layers.contains(name)) lay_tiles(decor->layers.at(name), corner, job);
      }
    };
    builder.add_layer(layer.first, {.type = LayerType::Tiles,
                                    .pass = builder.add({{{floor.pass}}, lay}),
                                    .is_continuation = true,
                                    .style = layer.second,
                                    .lies_beneath = true});
  }
}

Layer build_objects(const Value& settings, StageBuilder& builder) {
  const Layer source = builder.cell_layer(settings["from"]);
  add_decor_of(source, builder);
  if (!source.sorts.empty()) return add_objects_of(source, builder);
  const Objects sorts = objects_by_value(source, builder.catalog());
  const auto list_objects = [sorts](const Job& job) {
    for_each_in(job.area, [&](int x, int y) {
      const int value = job.input(0)(x, y);
      if (value != 0) job.objects.emplace_back(sorts[value - 1]).cell = {x, y};
    });
    draw_objects(job);
  };
  return {.type = LayerType::Objects,
          .pass = builder.add(
              {.reads = {{source.pass}}, .compute = list_objects, .makes_objects = true}),
          .sorts = sorts};
}

}  // namespace

StageKind objects_kind() {
  using namespace type;
  return {"objects",
          "A floor's rooms, stairs, doors, keys and furniture, with its templates' decor beneath "
          "them in the layers `NAME/LAYER`. From any other layer, an object for "
          "each cell that is not empty, with its tile's or class's name as the type.",
          {{"from", text("layer"), required,
            "A floor, such as a `dungeon` stage, or a layer of tiles or classes."}},
          build_objects};
}

}  // namespace seedmap
