// Every kind with its settings at their limits, seen from the corners of the world. Overflow shows
// under the sanitizers.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "stages/registry.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// The value at one end of what the type takes, if it is made of numbers.
std::optional<Json> extreme_of(const Type& type, bool is_most) {
  const std::int64_t end = is_most ? type.most : type.least;
  if (type.form == Type::Form::Integer || type.form == Type::Form::Number) return Json(end);
  if (type.form == Type::Form::Either) return extreme_of(type.parts[0], is_most);
  const bool is_pair = type.form == Type::Form::List && type.least == 2 && type.most == 2;
  const std::optional<Json> part = is_pair ? extreme_of(type.parts[0], is_most) : std::nullopt;
  return part ? std::optional(Json::array({*part, *part})) : std::nullopt;
}

/// Overrides for the keys of a record, and for those of the records that it holds.
void add_extremes(const Json& record, const Fields& fields, const std::string& path, bool is_most,
                  Names& overrides) {
  for (const Field& field : fields) {
    const std::string key = path + '.' + field.name;
    // The largest maps with an edge take seconds, and the tests of limits have those.
    if (field.name == "size" && is_most) continue;
    if (const auto value = extreme_of(field.type, is_most))
      overrides.push_back(key + '=' + value->dump());
    if (!record.contains(field.name)) continue;
    const Json& inner = record[field.name];
    if (field.type.form == Type::Form::Record)
      add_extremes(inner, field.type.fields, key, is_most, overrides);
    if (field.type.form == Type::Form::List && inner.is_array() && !inner.empty() &&
        inner[0].is_object())
      add_extremes(inner[0], field.type.parts[0].fields, key + "[0]", is_most, overrides);
  }
}

/// Returns whether the settings were accepted.
bool agrees_at_corners(const fs::path& file, const Names& overrides, CatalogCache& catalogs) try {
  INFO(file.string(), " ", join(overrides, " "));
  const Recipe recipe = load_recipe({file}, overrides, {&catalogs});
  for (const int corner : {-world_limit, world_limit - 2}) {
    const World world({UINT32_MAX, UINT32_MAX, max_floor});
    const Map whole = generate(recipe, world, {corner, corner, 3, 3});
    const Map part = generate(recipe, world, {corner + 1, corner + 1, 1, 1});
    CHECK(same_cells(part.layers[0].cells, whole.layers[0].cells, part.window));
  }
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace

TEST_CASE(
    "every kind gives a map or a refusal with its settings and the window at opposite limits") {
  for (const StageKind& kind : stage_kinds()) {
    const fs::path file = sample_world(kind.name);
    const Json stages = parse_json(read_file(file), "")["stages"];
    const auto stage = std::find_if(stages.begin(), stages.end(),
                                    [&](const Json& each) { return each["kind"] == kind.name; });
    const std::string name = stage->value("name", kind.name);
    const Names alone = {"layers=" + name};
    CatalogCache catalogs;
    CHECK_MESSAGE(agrees_at_corners(file, alone, catalogs), kind.name);
    for (const bool is_most : {false, true}) {
      Names overrides = {is_most ? "chunk=256" : "chunk=1"};
      add_extremes(*stage, kind.fields, name, is_most, overrides);
      for (const std::string& one : overrides)
        agrees_at_corners(file, alone + Names{one}, catalogs);
      agrees_at_corners(file, alone + overrides, catalogs);
    }
  }
}

TEST_CASE("a pin at one end of the world does not disturb a window at the other") {
  const Scratch folder;
  folder.copy_case("far-pin");
  CatalogCache catalogs;
  for (const char* place : {"1073741824,0", "-1073741824,-1073741824", "1073741824,1073741824"})
    CHECK(
        agrees_at_corners(folder / "pin.json", {std::string("wfc.pins[0].at=") + place}, catalogs));
  const Recipe recipe = load_recipe({folder / "pin.json"});
  CHECK(generate(recipe, 1, {-world_limit, 0, 8, 8}).layers[0].cells(-world_limit, 0) != 0);
  CHECK(generate(recipe, 1, {world_limit, 0, 1, 1}).layers[0].cells(world_limit, 0) ==
        recipe.catalog.find_tile_or_terrain("water", {}));
}
