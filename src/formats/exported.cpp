#include "formats/exported.h"

#include "core/file_names.h"
#include "draw/class_colors.h"
#include "random/seed_text.h"

namespace seedmap {

Tileset colors_of(const Stage& stage) {
  Tileset colors;
  colors.name = stage.name;
  for (std::size_t i = 0; const Rgba color : layer_colors(stage.layer)) {
    const bool named = stage.layer.type == LayerType::Classes;
    colors.tiles.push_back(
        {named ? stage.layer.classes[i] : std::to_string(i), Image({1, 1}, color)});
    ++i;
  }
  return colors;
}

bool covers_art(const Stage& stage, const Recipe& recipe) {
  if (has_tiles(stage.layer.type) || stage.layer.style.is_hidden) return false;
  for (const int exported : recipe.exported) {
    const Stage& lower = recipe.graph.stages[exported];
    if (&lower == &stage) break;
    // Without a catalog, objects have no pictures.
    if (has_tiles(lower.layer.type) && !lower.layer.style.is_hidden)
      return recipe.catalog.tile_count() > 0;
  }
  return false;
}

LayerStyle exported_style(const Stage& stage, const Recipe& recipe) {
  if (!covers_art(stage, recipe)) return stage.layer.style;
  return {.tint = {255, 255, 255, 153}, .is_hidden = true};
}

Properties map_properties(const Map& map) {
  Properties properties = {{"seed", map.world.seed},
                           {"code", seed_code(map.world.seed)},
                           {"tick", map.world.tick},
                           {"originX", map.window.x},
                           {"originY", map.window.y}};
  if (map.world.floor) properties["floor"] = *map.world.floor;
  return properties;
}

Names atlas_stems(const Recipe& recipe) {
  Names names = recipe.catalog.tileset_names();
  for (const int stage : recipe.exported) names.push_back(recipe.graph.stages[stage].name);
  return file_stems(names);
}

bool has_animation(const Catalog& catalog) {
  return std::ranges::any_of(catalog.tilesets(), [](const Tileset& tileset) {
    return std::ranges::any_of(tileset.tiles, [](const Tile& tile) {
      return static_cast<bool>(tile.details.child("animation"));
    });
  });
}

std::string UniqueNames::claim(const std::string& wanted) {
  std::string name = wanted;
  while (!numbers_.emplace(lowercase(name), 1).second)
    name = wanted + separator_ + std::to_string(++numbers_[lowercase(wanted)]);
  return name;
}

}  // namespace seedmap
