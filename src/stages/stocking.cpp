#include "stages/stocking.h"

#include "stages/tile_table.h"
#include "stages/where.h"

namespace seedmap {

Type dice_type() { return type::text("dice"); }

Dice read_dice(const Value& text) {
  const std::optional<Dice> dice = Dice::parse(text.text());
  if (!dice) text.fail("\"{}\" is not a number, or dice such as \"2d6+1\"", text.text());
  if (dice->most() < 0) text.fail("\"{}\" is always less than 0", text.text());
  return *dice;
}

Field floors_field() {
  return {"floors", type::text("floors"), optional,
          "The floors on which it occurs, such as `3..8` or `6..`."};
}

FloorRange read_floors(const Value& entry) {
  return entry.has("floors") ? parse_floor_range(entry["floors"].text(), entry["floors"].path())
                             : FloorRange{};
}

Weight read_entry_weight(const Value& entry) {
  return (entry.is_object() ? entry["weight"] : entry).weight();
}

Field object_tiles_field(std::string help) {
  return {"tiles", type::table("name", type::text("tile or tag")), "{}",
          std::move(help) + " Otherwise the catalog's tile of the same name, if it has one."};
}

ObjectTiles::ObjectTiles(const Value& settings, const Catalog& catalog)
    : table_(settings["tiles"]) {
  // A tile's name comes before another's class, and an earlier tile before a later one.
  for (int id = catalog.tile_count(); id > 0; --id) {
    const auto tile = static_cast<TileId>(id);
    const std::string& type = catalog.tile(tile).details["type"];
    if (!type.empty() && catalog.tileset_of(tile).shares_tags) tiles_[lowercase(type)] = tile;
  }
  for (int id = catalog.tile_count(); id > 0; --id) {
    const std::string& name = catalog.tile(static_cast<TileId>(id)).name;
    if (!parse_number<int>(name)) tiles_[lowercase(name)] = static_cast<TileId>(id);
  }
  for (const auto& [name, tile] : table_.entries()) {
    tiles_[lowercase(name)] = tiles_called(tile.text(), tile.path(), catalog, true)[0];
  }
}

TileId ObjectTiles::of(const Names& names) {
  asked_.insert(asked_.end(), names.begin(), names.end());
  for (const std::string& name : names) {
    if (const auto found = tiles_.find(lowercase(name)); found != tiles_.end())
      return found->second;
  }
  return 0;
}

void ObjectTiles::refuse_unused() const {
  const NameIndex asked(asked_);
  for (const auto& [name, tile] : table_.entries()) {
    if (!asked.find(name)) tile.index_in(asked_, name, "name");
  }
}

Layer add_objects_of(const Layer& source, StageBuilder& builder) {
  const auto copy_and_draw = [](const Job& job) {
    job.objects = job.inputs[0]->objects;
    draw_objects(job);
  };
  return {.type = LayerType::Objects,
          .pass = builder.add(
              {.reads = {{source.pass}}, .compute = copy_and_draw, .makes_objects = true}),
          .sorts = source.sorts,
          .largest_object = source.largest_object};
}

void draw_objects(const Job& job) {
  job.out.fill(job.area, 0);
  for (const Object& object : job.objects) {
    if (object.tile != 0 && job.area.contains(object.cell))
      job.out(object.cell.x, object.cell.y) = object.tile;
  }
}

}  // namespace seedmap
