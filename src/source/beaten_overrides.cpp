#include "source/beaten_overrides.h"

#include <nlohmann/json.hpp>

#include "params/overrides.h"

namespace seedmap {
namespace {

/// In any letter case. Null if there is none.
const Json* member_of(const Json& object, const std::string& key) {
  if (!object.is_object()) return nullptr;
  for (const auto& entry : object.items()) {
    if (equal_ignoring_case(entry.key(), key)) return &entry.value();
  }
  return nullptr;
}

/// The index of a stage and one of its keys, if the steps lead there.
std::optional<std::pair<std::size_t, std::string>> stage_key_in(const std::string& steps) {
  const Names parts = split(lowercase(steps), "[].");
  if (parts.size() < 4 || parts[0] != "stages") return std::nullopt;
  return std::pair(parse_number<std::size_t>(parts[1]).value_or(SIZE_MAX), parts[3]);
}

}  // namespace

BeatenOverrides::BeatenOverrides(const Recipe& recipe, std::size_t typed) {
  if (typed == 0) return;
  const fs::path& path = recipe.file.path;
  Json document = parse_json(recipe.file.reader()(path), path.string());
  const Names top_keys = names_of(file_type_with({}).fields);
  std::vector<std::optional<std::pair<std::size_t, std::string>>> keys;
  for (const std::string& assignment : recipe.overrides)
    keys.push_back(stage_key_in(apply_override(document, assignment, top_keys, true)));

  const Json* stages = member_of(document, "stages");
  for (std::size_t i = keys.size() - typed; stages && i < keys.size(); ++i) {
    if (!keys[i] || keys[i]->first >= stages->size()) continue;
    const auto& [stage, key] = keys[i].value();
    const Json* floors = member_of(stages->at(stage), "floors");
    // Whoever overrides the stage's "floors" too knows of them.
    if (!floors ||
        std::ranges::count(keys, std::optional(std::pair(stage, std::string("floors")))) > 0)
      continue;
    for (const auto& entry : floors->items()) {
      if (!member_of(entry.value(), key)) continue;
      warnings_.emplace_back(
          parse_floor_range(entry.key(), {path.string()}),
          fmt::format(
              R"({} does nothing on floor {}, where the stage's "floors" sets "{}" too; change it there)",
              recipe.overrides[i], entry.key(), key));
    }
  }
}

Names BeatenOverrides::warnings_on(const std::vector<std::optional<int>>& floors) const {
  Names warnings;
  for (const auto& entry : warnings_) {
    if (std::ranges::any_of(floors, [&](std::optional<int> floor) {
          return entry.first.contains(floor.value_or(1));
        }))
      warnings.push_back(entry.second);
  }
  return warnings;
}

}  // namespace seedmap
