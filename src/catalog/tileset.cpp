#include "catalog/tileset.h"

#include "params/decimal.h"

namespace seedmap {

Names Tileset::tile_names() const {
  Names names;
  for (const Tile& tile : tiles) names.push_back(tile.name);
  return names;
}

std::optional<int> Tileset::find(std::string_view tile_name) const {
  const auto at = [&](std::string_view digits) {
    const std::optional<int> index = parse_number<int>(digits);
    return index && *index >= 0 && *index < std::ssize(tiles) ? index : std::nullopt;
  };
  const auto exact = std::ranges::find(tiles, tile_name, &Tile::name);
  if (exact != tiles.end()) return static_cast<int>(exact - tiles.begin());
  if (tile_name.starts_with('#') && at(tile_name.substr(1))) return at(tile_name.substr(1));
  const Names names = tile_names();
  if (const auto index = find_name(names, tile_name)) return index;
  if (const auto index = find_name(names, std::string(tile_name) + " 0")) return index;
  return at(tile_name);
}

Weight Tileset::weight_of(const Shape& shape) const {
  Weight sum = 0;
  for (const int index : shape.tiles) sum += tiles[index].weight;
  return to_weight(static_cast<double>(sum) / unit_weight * shape.bias);
}

}  // namespace seedmap
