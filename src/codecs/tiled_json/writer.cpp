#include <algorithm>
#include <cmath>

#include "codecs/tiled_json/form.h"
#include "codecs/tiled_json/names.h"

namespace seedmap {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string number_or_string(std::string_view text) {
  const std::optional<double> number = parse_number<double>(text);
  return number && std::isfinite(*number) ? fmt::format("{}", *number) : json_string(text);
}

std::string member(std::string_view key, const std::string& value) {
  return fmt::format("{}: {}", json_string(key), value);
}

std::string object_text(const Element& element, const std::string& indent);

std::string property_value(const Element& property) {
  const std::string& type = property["type"];
  if (type == "bool") return property.flag("value") ? "true" : "false";
  if (is_one_of(type, {"int", "float", "object"})) return number_or_string(property["value"]);
  if (type == "list") {
    Names items;
    for (const Element& item : property.all("item")) items.push_back(object_text(item, ""));
    return fmt::format("[{}]", join(items, ", "));
  }
  if (type != "class")
    return json_string(property.has("value") ? property["value"] : property.text);
  Names members;
  for (const Element& inner : property.child("properties").children) {
    members.push_back(member(inner["name"], property_value(inner)));
  }
  return fmt::format("{{{}}}", join(members, ", "));
}

std::string attribute_value(const Element& element, const std::string& key) {
  const std::string& text = element[key];
  if (is_one_of(key, {"name", "type", "class", "propertytype", "version", "tiledversion", "color",
                      "source", "template"})) {
    return json_string(text);
  }
  if (is_one_of(key, {"visible", "infinite", "hflip", "vflip", "rotate", "preferuntransformed"})) {
    return element.flag(key) ? "true" : "false";
  }
  return key == "wangid" ? fmt::format("[{}]", text) : number_or_string(text);
}

std::string points_list(const std::string& points) {
  Names items;
  for (const std::string& point : split(points, " ")) {
    const Names parts = split(point, ",");
    items.push_back(fmt::format(R"({{"x": {}, "y": {}}})", number_or_string(parts.front()),
                                number_or_string(parts.back())));
  }
  return fmt::format("[{}]", join(items, ", "));
}

/// The JSON list that a child goes into, if it goes into one.
std::string_view list_for(const Element& parent, const Element& child) {
  if (parent.name == "map" && is_one_of(child.name, {"layer", "objectgroup"})) return "layers";
  for (const TiledList& list : tiled_lists) {
    if (child.name == (list.wrapper.empty() ? list.element : list.wrapper)) return list.key;
  }
  return "";
}

void add_single_child(const Element& child, const std::string& indent, Names& members) {
  if (child.name == "image") {
    for (const auto& [key, attribute] : tiled_image_keys) {
      if (!child.has(attribute)) continue;
      members.push_back(member(key, attribute_value(child, std::string(attribute))));
    }
  } else if (child.name == "data") {
    members.push_back(member("data", fmt::format("[{}]", child.text)));
  } else if (child.has("points")) {
    members.push_back(member(child.name, points_list(child["points"])));
  } else if (is_flagged_shape(child.name)) {
    members.push_back(member(child.name, "true"));
  } else {
    members.push_back(member(child.name, object_text(child, indent)));
  }
}

/// What XML leaves to a default or to the element's name, and JSON must spell out.
Element spelled_out(const Element& element) {
  Element full{element.name, element.attributes};
  if (is_one_of(element.name, {"property", "item"})) full.attributes.emplace("type", "string");
  if (element.name == "map") full.set("type", "map");
  if (is_one_of(element.name, {"layer", "objectgroup"})) {
    full.set("type", element.name == "layer" ? "tilelayer" : "objectgroup");
    full.attributes.insert({{"x", "0"}, {"y", "0"}, {"opacity", "1"}, {"visible", "1"}});
  }
  if (element.name == "object") {
    full.attributes.insert({{"width", "0"}, {"height", "0"}, {"rotation", "0"}, {"visible", "1"}});
  }
  return full;
}

std::string object_text(const Element& element, const std::string& indent) {
  Names members;
  const Element full = spelled_out(element);
  for (const auto& [key, text] : full.attributes) {
    if (key != "value") members.push_back(member(key, attribute_value(full, key)));
  }
  if (is_one_of(element.name, {"property", "item"})) {
    members.push_back(member("value", property_value(element)));
    return fmt::format("{{{}}}", join(members, ", "));
  }

  const std::string deeper = indent + ' ';
  std::map<std::string_view, Names> lists;
  if (element.name == "map") lists = {{"layers", {}}, {"tilesets", {}}};
  if (element.name == "objectgroup") lists["objects"];
  for (const Element& child : element.children) {
    const std::string_view list = list_for(element, child);
    if (list.empty() || child.name == "data") {
      add_single_child(child, deeper, members);
    } else if (child.name == list) {
      for (const Element& item : child.children) lists[list].push_back(object_text(item, deeper));
    } else {
      lists[list].push_back(object_text(child, deeper));
    }
  }
  for (const auto& [key, items] : lists) {
    const std::string line = items.size() > 1 ? '\n' + deeper : "";
    members.push_back(member(key, fmt::format("[{}{}]", line, join(items, ',' + line))));
  }
  return fmt::format("{{{}}}", join(members, ", "));
}

}  // namespace

std::string tiled_json_text(const Element& root) { return object_text(root, "") + '\n'; }

}  // namespace seedmap
