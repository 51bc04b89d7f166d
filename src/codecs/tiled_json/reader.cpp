#include <nlohmann/json.hpp>

#include "codecs/tiled_json/form.h"
#include "codecs/tiled_json/names.h"

namespace seedmap {
namespace {

std::string text_of(const Json& value) {
  if (value.is_string()) return value;
  if (!value.is_array()) return value.dump();
  const std::string list = value.dump();
  return list.substr(1, list.size() - 2);
}

/// Each object may become an element, and so may everything within the value of a property.
std::int64_t count_objects(const Json& value, bool is_in_property = false) {
  std::int64_t count = value.is_object() || is_in_property;
  if (!value.is_structured()) return count;
  const auto own = value.find("value");
  for (auto inner = value.begin(); inner != value.end(); ++inner)
    count += count_objects(*inner, is_in_property || (inner == own && inner->is_structured()));
  return count;
}

Element element_of(const Json& object, std::string name, const JsonPath& path);

Element& child_called(Element& parent, std::string_view name) {
  const auto found = std::ranges::find(parent.children, name, &Element::name);
  if (found != parent.children.end()) return *found;
  return parent.children.emplace_back(Element{.name = std::string(name), .place = parent.place});
}

void add_untyped_properties(const Json& members, Element& owner);
void add_items(const Json& items, Element& list);

/// Gives a <property> or an <item> its value, and the type that this has unless it has one.
void set_value(const Json& value, Element& holder) {
  holder.attributes.emplace("type", value.is_object()           ? "class"
                                    : value.is_array()          ? "list"
                                    : value.is_boolean()        ? "bool"
                                    : value.is_number_integer() ? "int"
                                    : value.is_number()         ? "float"
                                                                : "string");
  if (value.is_object()) {
    add_untyped_properties(value, holder);
  } else if (value.is_array()) {
    add_items(value, holder);
  } else {
    holder.set("value", text_of(value));
  }
}

void add_items(const Json& items, Element& list) {
  for (const Json& entry : items) {
    Element& item = list.add("item");
    item.place = list.place;
    const bool is_typed = entry.contains("type") && entry.contains("value");
    for (const char* key : {"type", "propertytype"}) {
      if (is_typed && entry.contains(key)) item.set(key, text_of(entry[key]));
    }
    set_value(is_typed ? entry["value"] : entry, item);
  }
}

/// The members of a class, and all properties before Tiled 1.2, are one object without types.
void add_untyped_properties(const Json& members, Element& owner) {
  if (members.empty()) return;
  Element& properties = child_called(owner, "properties");
  for (const auto& [name, value] : members.items()) {
    Element& property = properties.add("property").set("name", name);
    property.place = owner.place;
    set_value(value, property);
  }
}

/// Before Tiled 1.2 tiles, and their properties, are objects with ids for keys.
void add_keyed_tiles(const std::string& key, const Json& tiles, const JsonPath& path,
                     Element& tileset) {
  for (const auto& [id, value] : tiles.items()) {
    const Json tile = key == "tiles" ? value : Json{{"properties", value}};
    tileset.children.push_back(element_of(tile, "tile", path.key(id)).set("id", id));
  }
}

void add_list(const std::string& key, const Json& items, const JsonPath& path, Element& owner) {
  const auto* list = std::ranges::find(tiled_lists, key, &TiledList::key);
  if (list == tiled_lists.end() && key != "layers") {
    owner.set(key, text_of(items));
    return;
  }

  const bool is_wrapped = key != "layers" && !list->wrapper.empty() && !items.empty();
  Element& holder = is_wrapped ? child_called(owner, list->wrapper) : owner;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (key == "layers") {
      Element layer = element_of(items[i], "layer", path.item(i));
      if (layer["type"] != "tilelayer") layer.name = layer["type"];
      owner.children.push_back(std::move(layer));
    } else {
      holder.children.push_back(element_of(items[i], std::string(list->element), path.item(i)));
    }
  }
}

std::string points_text(const Json& points, const JsonPath& path) {
  Names pairs;
  for (const Json& item : points) {
    const Element point = element_of(item, "point", path);
    pairs.push_back(fmt::format("{},{}", point["x"], point["y"]));
  }
  return join(pairs, " ");
}

void add_member(const std::string& key, const Json& value, const JsonPath& path, Element& owner) {
  for (const auto& [json_key, attribute] : tiled_image_keys) {
    if (key != json_key) continue;
    child_called(owner, "image").set(std::string(attribute), text_of(value));
    return;
  }
  if (key == "data") {
    (owner.name == "chunk" ? owner : child_called(owner, "data")).text = text_of(value);
  } else if (key == "encoding" || key == "compression") {
    child_called(owner, "data").set(key, text_of(value));
  } else if (key == "polygon" || key == "polyline") {
    owner.add(key).set("points", points_text(value, path));
  } else if (is_flagged_shape(key)) {
    if (value == true) owner.add(key);
  } else if (key == "value" && value.is_array()) {
    add_items(value, owner);
  } else if (value.is_boolean() && key != "value") {
    // Only the value of a property is spelled "true" in XML.
    owner.set(key, value == true ? 1 : 0);
  } else if (value.is_array()) {
    add_list(key, value, path, owner);
  } else if (!value.is_object()) {
    owner.set(key, text_of(value));
  } else if (key == "properties" || key == "value") {
    add_untyped_properties(value, owner);
  } else if (key == "tiles" || key == "tileproperties") {
    add_keyed_tiles(key, value, path, owner);
  } else {
    owner.children.push_back(element_of(value, key, path));
  }
}

Element element_of(const Json& object, std::string name, const JsonPath& path) {
  if (!object.is_object()) path.fail("expected an object, in { and }");
  Element element{.name = std::move(name), .place = path.text()};
  for (const auto& [key, value] : object.items()) add_member(key, value, path.key(key), element);
  return element;
}

/// A <class> for each class, with its members as its properties.
Element project_of(const Json& types, const JsonPath& path) {
  if (!types.is_array()) path.fail("expected a list, in [ and ]");
  Element project{.name = "project", .place = path.text()};
  for (std::size_t i = 0; i < types.size(); ++i) {
    if (!types[i].contains("members") || !types[i].contains("name")) continue;
    Element type = element_of({{"name", types[i]["name"]}, {"properties", types[i]["members"]}},
                              "class", path.item(i));
    for (Element& member : child_called(type, "properties").children) {
      if (member.has("propertyType")) member.set("propertytype", member["propertyType"]);
    }
    project.children.push_back(std::move(type));
  }
  return project;
}

}  // namespace

Element from_tiled_json(const Json& document, const std::string& file) {
  const JsonPath path{file};
  if (count_objects(document) > max_elements)
    path.fail(fmt::format("more objects than the limit of {}", max_elements));
  if (document.contains("propertyTypes"))
    return project_of(document["propertyTypes"], path.key("propertyTypes"));
  if (document.contains("folders")) return {"project"};
  if (document.contains("object")) return element_of(document, "template", path);
  if (!document.contains("tilewidth")) path.fail("this is not a Tiled map or tileset");
  return element_of(document, document.contains("layers") ? "map" : "tileset", path);
}

}  // namespace seedmap
