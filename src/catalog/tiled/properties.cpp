#include "catalog/tiled/properties.h"

#include "core/name_index.h"

namespace seedmap {
namespace {

/// `holder` is a <property>, or an <item> of the list called `name`.
Names tags_of_value(const std::string& name, const Element& holder) {
  const std::string& value = written_value(holder);
  if (find_name({"name", "footprint"}, name) || lowercase(value) == "false") return {};
  if (lowercase(name) == "tags") return split(value, ",");
  if (value.empty() || lowercase(value) == "true") return {name};
  return {fmt::format("{}={}", name, value)};
}

void add_nested_tags(const std::string& name, const Element& holder, Names& tags) {
  const auto add = [&](const std::string& inner_name, const Element& inner) {
    for (std::string& tag : tags_of_value(inner_name, inner)) {
      if (!tag.empty()) tags.push_back(std::move(tag));
    }
    add_nested_tags(inner_name, inner, tags);
  };
  for (const Element& member : holder.child("properties").children) add(member["name"], member);
  for (const Element& item : holder.all("item")) add(name, item);
}

}  // namespace

const std::string& tiled_class(const Element& owner) {
  return owner[owner.has("type") ? "type" : "class"];
}

const std::string& written_value(const Element& property) {
  return property.has("value") ? property["value"] : property.text;
}

Names tiled_tags(const Element& tile) {
  Names tags;
  NameIndex known;
  const auto add = [&](const std::string& tag) {
    if (!tag.empty() && !known.find(tag)) known.add(tags.emplace_back(tag));
  };
  add(tiled_class(tile));
  for (const Element& property : tile.child("properties").all("property"))
    std::ranges::for_each(tags_of_value(property["name"], property), add);
  return tags;
}

Names nested_tags(const Element& tile) {
  Names tags;
  for (const Element& property : tile.child("properties").all("property"))
    add_nested_tags(property["name"], property, tags);
  return tags;
}

}  // namespace seedmap
