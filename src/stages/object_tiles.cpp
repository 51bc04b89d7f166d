#include "stages/object_tiles.h"

#include <set>

#include "stages/tile_table.h"

namespace seedmap {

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

void ObjectTiles::warn_of_blanks(const Objects& objects, StageBuilder& builder) const {
  std::set<std::string> drawn;
  std::set<std::string> blank;
  for (const Object& object : objects) {
    const bool is_meant =
        tiles_.contains(lowercase(object.title())) || tiles_.contains(lowercase(object.name()));
    if (object.tile != 0 || !is_meant)
      (object.tile != 0 ? drawn : blank).insert(json_string(object.title()));
  }
  if (blank.empty() || blank.size() > drawn.size()) return;
  builder.warn(
      table_.path(),
      fmt::format(
          R"(no tile is called {}, so that object is invisible; name its tile here, or "none" if that is meant)",
          abridged({blank.begin(), blank.end()})));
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
