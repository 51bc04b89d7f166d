#include "formats/ldtk/ldtk_fields.h"

#include "stages/object.h"

namespace seedmap {
namespace {

/// The editor reads only this form, and loaders the plain one.
Json editor_value(const Json& value) {
  const Json stored =
      value.is_object()
          ? Json(fmt::format("{},{},{},{}", value["x"].get<int>(), value["y"].get<int>(),
                             value["w"].get<int>(), value["h"].get<int>()))
          : value;
  const char* id = value.is_boolean()        ? "V_Bool"
                   : value.is_number_float() ? "V_Float"
                   : value.is_number()       ? "V_Int"
                                             : "V_String";
  return {{"id", id}, {"params", Json::array({stored})}};
}

}  // namespace

LdtkFields::Values LdtkFields::values_of(const Properties& properties) {
  Values values;
  for (const auto& [name, value] : properties) {
    const auto* number = std::get_if<std::int64_t>(&value);
    if (number && std::in_range<std::int32_t>(*number)) {
      values[{name, "Int"}] = *number;
    } else if (const auto* decimal = std::get_if<double>(&value)) {
      values[{name, "Float"}] = *decimal;
    } else if (const auto* flag = std::get_if<bool>(&value)) {
      values[{name, "Bool"}] = *flag;
    } else {
      values[{name, "String"}] = property_text(value);
    }
  }
  return values;
}

void LdtkFields::declare(const Values& values, int& next_uid) {
  static const Json usual = Json::parse(R"({"doc": null, "isArray": false, "canBeNull": true,
    "arrayMinLength": null, "arrayMaxLength": null, "editorDisplayMode": "Hidden",
    "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow",
    "editorDisplayColor": null, "editorAlwaysShow": false, "editorShowInWorld": true,
    "editorCutLongValues": true, "editorTextSuffix": null, "editorTextPrefix": null,
    "useForSmartColor": false, "exportToToc": false, "searchable": false, "min": null, "max": null,
    "regex": null, "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null,
    "symmetricalRef": false, "autoChainRef": true, "allowOutOfLevelRef": true,
    "allowedRefs": "OnlySame", "allowedRefsEntityUid": null, "allowedRefTags": [],
    "tilesetUid": null})");
  for (const auto& entry : values) {
    if (std::ranges::count(keys_, entry.first) > 0) continue;
    const auto& [name, type] = keys_.emplace_back(entry.first);
    Json& field = definitions_.emplace_back(usual);
    field.update({{"identifier", identifiers_.claim(name)},
                  {"uid", next_uid++},
                  {"__type", type},
                  {"type", "F_" + type}});
    if (type == "Bool") field["canBeNull"] = false;
    if (type == "Tile")
      field.update({{"editorDisplayMode", "EntityTile"}, {"tilesetUid", int{LdtkTilesetUid}}});
  }
}

Json LdtkFields::instances(const Values& values) const {
  Json fields = Json::array();
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    const auto found = values.find(keys_[i]);
    const Json absent = keys_[i].second == "Bool" ? Json(false) : Json();
    const Json value = found == values.end() ? absent : found->second;
    fields.push_back({{"__identifier", definitions_[i]["identifier"]},
                      {"__type", keys_[i].second},
                      {"__value", value},
                      {"__tile", value.is_object() ? value : Json()},
                      {"defUid", definitions_[i]["uid"]},
                      {"realEditorValues",
                       value.is_null() ? Json::array() : Json::array({editor_value(value)})}});
  }
  return fields;
}

}  // namespace seedmap
