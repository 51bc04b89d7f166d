#include "stages/sites/site_types.h"

#include "stages/object_tiles.h"
#include "stages/table_entries.h"

namespace seedmap {

Fields site_type_fields() {
  using namespace type;
  const Type value = either(either(number(INT32_MIN, INT32_MAX), boolean()),
                            either(text("text or dice"), weights("value")));
  const Type properties = table("name", value, 0, 64);
  const Type sort = record({
      {"weight", weight(), "1", "How often it is picked."},
      {"properties", properties, "{}", "Beside those of all sites."},
  });
  return {
      {"types", or_csv(table("type", either(weight(), sort), 1, 4096)), optional,
       "What stands at the sites, with weights. Otherwise the type is the stage's name."},
      {"properties", properties, "{}",
       "For every site: a number, `true` or `false`, a text, dice such as `2d6`, or a table of "
       "texts and dice with weights."},
      object_tiles_field("Pictures for the types."),
  };
}

SiteTypes::SiteTypes(const Value& settings, const std::string& name, const Catalog& catalog) {
  ObjectTiles tiles(settings, catalog);
  Choices common;
  read_properties(settings["properties"], common);
  const auto add = [&](const std::string& type, Weight weight) {
    sorts_.push_back({type, {}, tiles.of({type})});
    weights_.add(weight);
    properties_.push_back(common);
  };
  if (settings.has("types")) {
    for (const auto& [type, entry] : settings["types"].entries()) {
      add(type, read_entry_weight(entry));
      if (entry.is_object()) read_properties(entry["properties"], properties_.back());
    }
  } else {
    add(name, unit_weight);
  }
  if (weights_.total() == 0) settings["types"].fail("no type has a weight");
  tiles.refuse_unused();
}

void SiteTypes::read_properties(const Value& table, Choices& choices) {
  for (const auto& [name, written] : table.entries()) {
    if (name == "id" || name == "near") written.fail("seedmap sets this property itself");
    Choice choice;
    const auto add = [&](const std::string& text, Weight weight) {
      const std::optional<Dice> dice = Dice::parse(text);
      choice.values.push_back(dice ? decltype(choice.values)::value_type(*dice) : Property(text));
      choice.weights.add(weight);
    };
    if (written.is_object()) {
      for (const auto& [text, weight] : written.entries()) add(text, weight.weight());
    } else if (written.is_text()) {
      add(written.text(), unit_weight);
    } else {
      choice.values.emplace_back(read_property(written));
      choice.weights.add(unit_weight);
    }
    if (choice.weights.total() == 0) written.fail("no value has a weight");
    choices[name] = std::move(choice);
  }
}

Object SiteTypes::object_at(const Place& place, Seed seed) const {
  // The id without the stage's name, so that a renamed stage with the same stream keeps its sites.
  const Seed own = label(seed, std::string_view(place.id).substr(place.id.rfind(':') + 1));
  const int sort = weights_.pick(draw_at(own, 0));
  Object object = sorts_[sort];
  object.cell = place.cell;
  for (const auto& [name, choice] : properties_[sort]) {
    Stream stream(label(own, ' ' + name));
    const auto& value = choice.values[choice.weights.pick(stream.next())];
    const Dice* dice = std::get_if<Dice>(&value);
    object.properties[name] =
        dice ? Property(std::int64_t{dice->roll(stream)}) : std::get<Property>(value);
  }
  object.properties["id"] = place.id;
  if (!place.parent.empty()) object.properties["near"] = place.parent;
  return object;
}

}  // namespace seedmap
