#include "catalog/tileset.h"

#include "core/error.h"

namespace seedmap {
namespace {

std::pair<int, Orientation> copy_key(const Tileset& tileset, int index, Orientation orientation) {
  const Tile& tile = tileset.tiles[index];
  if (!tile.original) return {index, orientation};
  return {*tile.original, composed(tile.orientation, orientation)};
}

std::optional<int> find_numbered(const Tileset& tileset, std::string_view text) {
  const Names numbers = split(text, " ");
  const int index = parse_number<int>(numbers.front()).value_or(-1);
  if (index < 0 || index >= tileset.original_count() || numbers.size() > 2) return std::nullopt;
  const int orientation = parse_number<int>(numbers.back()).value_or(-1);
  if (numbers.size() == 1 || orientation == tileset.tiles[index].orientation) return index;
  return orientation < 0 ? std::nullopt : tileset.find_oriented(index, orientation);
}

}  // namespace

bool Tileset::spreads(int index) const {
  const Size picture = tiles[index].picture.size();
  return has_art() && (picture.width > layout.size.width || picture.height > layout.size.height);
}

void Tileset::index_names() {
  names = {};
  for (const Tile& tile : tiles) names.add(tile.name);
}

std::optional<int> Tileset::find(std::string_view tile_name) const {
  if (const auto index = names.find_exact(tile_name)) return index;
  if (tile_name.starts_with('#')) {
    if (const auto index = find_numbered(*this, tile_name.substr(1))) return index;
  }
  if (const auto index = names.find(tile_name)) return index;
  if (const auto index = names.find(std::string(tile_name) + " 0")) return index;
  return find_numbered(*this, tile_name);
}

std::optional<int> Tileset::find_reference(std::string_view reference) const {
  const std::string prefix = name + '/';
  const bool has_prefix = equal_ignoring_case(reference.substr(0, prefix.size()), prefix);
  return find(reference.substr(has_prefix ? prefix.size() : 0));
}

std::optional<int> Tileset::find_oriented(int index, Orientation orientation) const {
  const auto key = copy_key(*this, index, orientation);
  if (key.second == 0 || !has_art()) return key.first;
  const auto found = copies.find(key);
  return found == copies.end() ? std::nullopt : std::optional(found->second);
}

int Tileset::add_oriented(int index, Orientation orientation) {
  if (const std::optional<int> found = find_oriented(index, orientation)) return *found;
  if (tiles.size() >= max_tiles) refuse("turned tiles go past the limit of {} tiles", max_tiles);
  const auto key = copy_key(*this, index, orientation);
  tiles.push_back({.name = "", .orientation = key.second, .original = key.first});
  return copies[key] = static_cast<int>(tiles.size()) - 1;
}

}  // namespace seedmap
