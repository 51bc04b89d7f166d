#include "formats/ldtk/ldtk_entities.h"

#include "draw/class_colors.h"

namespace seedmap {

LdtkEntities::Key LdtkEntities::key_of(const Object& object) const {
  const SheetTile* tile = tiles_.find(object.tile);
  const Rect cells = tile ? tile->cells : Rect{0, 0, 1, 1};
  return {object.type, static_cast<double>(-cells.x) / cells.width,
          static_cast<double>(-cells.y) / cells.height};
}

Size LdtkEntities::size_of(const Object& object) const {
  const SheetTile* tile = tiles_.find(object.tile);
  const Size cells = tile && tile->overhangs() ? tile->cells.size() : object.size;
  const int side = tiles_.recipe().cell.size.width;
  return {cells.width * side, cells.height * side};
}

LdtkFields::Values LdtkEntities::values_of(const Object& object) const {
  LdtkFields::Values values = LdtkFields::values_of(object.properties);
  if (object.title() != object.type) values.try_emplace({"name", "String"}, object.title());
  if (const SheetTile* tile = tiles_.find(object.tile))
    values[{"tile", "Tile"}] = tiles_.rect_of(*tile);
  return values;
}

void LdtkEntities::declare(const Object& object, int& next_uid) {
  static const Json usual = Json::parse(R"({"exportToToc": false, "allowOutOfBounds": true,
    "resizableX": true, "resizableY": true, "minWidth": null, "maxWidth": null, "minHeight": null,
    "maxHeight": null, "keepAspectRatio": false, "tileOpacity": 1, "fillOpacity": 0.08,
    "lineOpacity": 1, "hollow": true, "renderMode": "Rectangle", "showName": true,
    "tilesetId": null, "tileRenderMode": "FullSizeUncropped", "tileRect": null, "uiTileRect": null,
    "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel",
    "limitBehavior": "MoveLastOne", "tags": []})");
  const Key key = key_of(object);
  const auto [entry, is_new] = sorts_.try_emplace(key);
  auto& [definition, fields] = entry->second;
  if (is_new) {
    const Size size = size_of(object);
    definition = usual;
    definition.update({{"identifier", identifiers_.claim(object.type)},
                       {"doc", object.type},
                       {"uid", next_uid++},
                       {"width", size.width},
                       {"height", size.height},
                       {"color", ldtk_color(class_colors({object.type})[0])},
                       {"pivotX", std::get<1>(key)},
                       {"pivotY", std::get<2>(key)}});
    if (const SheetTile* tile = tiles_.find(object.tile)) {
      definition.update({{"uiTileRect", tiles_.rect_of(*tile)},
                         {"hollow", false},
                         {"lineOpacity", 0},
                         {"showName", false}});
    }
  }
  fields.declare(values_of(object), next_uid);
}

Json LdtkEntities::instance(const Object& object, Rect level, Cell start,
                            const std::string& iid) const {
  const auto& [definition, fields] = sorts_.at(key_of(object));
  const SheetTile* tile = tiles_.find(object.tile);
  const int side = tiles_.recipe().cell.size.width;
  const Cell at{object.cell.x - level.x, object.cell.y - level.y};
  const Size size = size_of(object);
  return {{"__identifier", definition["identifier"]},
          {"__grid", {at.x, at.y}},
          {"__pivot", {definition["pivotX"], definition["pivotY"]}},
          {"__tags", Json::array()},
          {"__tile", tile ? tiles_.rect_of(*tile) : Json()},
          {"__smartColor", definition["color"]},
          {"__worldX", (object.cell.x - start.x) * side},
          {"__worldY", (object.cell.y - start.y) * side},
          {"iid", iid},
          {"width", size.width},
          {"height", size.height},
          {"defUid", definition["uid"]},
          {"px", {at.x * side, at.y * side}},
          {"fieldInstances", fields.instances(values_of(object))}};
}

Json LdtkEntities::definitions() const {
  Json all = Json::array();
  for (const auto& [key, sort] : sorts_)
    all.emplace_back(sort.definition)["fieldDefs"] = sort.fields.definitions();
  return all;
}

}  // namespace seedmap
