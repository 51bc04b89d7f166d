#include "catalog/catalog.h"

#include "params/decimal.h"

namespace seedmap {
namespace {

void complete_copy(Tile& copy, const Tile& original) {
  copy.name = fmt::format("{} {}", original.name, copy.orientation);
  copy.picture = oriented(original.picture.image(), copy.orientation);
  copy.weight = original.weight;
  copy.tags = original.tags;
  copy.terrains = original.terrains;
}

void note_whole_terrains(const Adjacency& rules, Tileset& tileset) {
  for (const Shape& shape : rules.shapes) {
    const int terrain = whole_terrain(shape);
    for (const int index : shape.tiles) {
      if (terrain == 0 || index == no_tile) continue;
      Names& known = tileset.tiles[index].terrains;
      const std::string& name = rules.terrains[terrain - 1];
      if (!find_name(known, name)) known.push_back(name);
    }
  }
}

}  // namespace

Catalog::Catalog(std::vector<Tileset> tilesets) {
  for (Tileset& tileset : tilesets) {
    tileset.first_id = static_cast<TileId>(tile_count() + 1);
    number(tilesets_->emplace_back(std::move(tileset)));
  }
}

void Catalog::number(Tileset& tileset) const {
  for (const Adjacency& rules : tileset.rules) note_whole_terrains(rules, tileset);
  for (Tile& tile : tileset.tiles) {
    if (tile.original) complete_copy(tile, tileset.tiles[*tile.original]);
  }
  tileset.index_names();
  for (Adjacency& rules : tileset.rules) {
    for (Shape& shape : rules.shapes) {
      Weight sum = 0;
      for (int& tile : shape.tiles) {
        tile = tile == no_tile ? 0 : tileset.id(tile);
        sum += weight(static_cast<TileId>(tile));
      }
      shape.weight = to_weight(static_cast<double>(sum) / unit_weight * shape.bias);
    }
  }
}

Names Catalog::tileset_names() const {
  Names names;
  for (const Tileset& tileset : tilesets()) names.push_back(tileset.name);
  return names;
}

int Catalog::tile_count() const {
  if (tilesets().empty()) return 0;
  return tilesets().back().id(static_cast<int>(tilesets().back().tiles.size()) - 1);
}

const Tileset& Catalog::tileset_of(TileId id) const {
  return *std::find_if(tilesets().rbegin(), tilesets().rend(),
                       [&](const Tileset& tileset) { return tileset.first_id <= id; });
}

const Tile& Catalog::tile(TileId id) const {
  const Tileset& tileset = tileset_of(id);
  return tileset.tiles[id - tileset.first_id];
}

TileId Catalog::oriented(TileId id, Orientation orientation) const {
  if (id == 0) return 0;
  const Tileset& tileset = tileset_of(id);
  return tileset.id(tileset.find_oriented(id - tileset.first_id, orientation).value());
}

std::vector<TileId> Catalog::matches(std::string_view reference) const {
  std::vector<TileId> found;
  for (const Tileset& tileset : tilesets()) {
    if (const auto index = tileset.find_reference(reference)) found.push_back(tileset.id(*index));
  }
  return found;
}

TileId Catalog::find(std::string_view reference, const JsonPath& place) const {
  if (lowercase(reference) == "none") return 0;
  const std::vector<TileId> found = matches(reference);
  if (found.size() > 1) {
    place.fail(fmt::format("several tilesets have a tile \"{0}\"; write \"{1}/{0}\" or \"{2}/{0}\"",
                           reference, tileset_of(found[0]).name, tileset_of(found[1]).name));
  }
  if (!found.empty()) return found[0];

  Names references;
  for (const Tileset& tileset : tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      references.push_back(reference.find('/') == std::string_view::npos
                               ? tile.name
                               : tileset.name + '/' + tile.name);
    }
  }
  place.fail(fmt::format(
      "unknown tile \"{}\"{}", reference,
      references.empty() ? " (the catalog is empty)" : suggestion(reference, references)));
}

TileId Catalog::find_tile_or_terrain(std::string_view reference, const JsonPath& place) const {
  for (int id = 1, last = matches(reference).empty() ? tile_count() : 0; id <= last; ++id) {
    const Tile& candidate = tile(static_cast<TileId>(id));
    if (candidate.weight > 0 && find_name(candidate.terrains, reference)) {
      return static_cast<TileId>(id);
    }
  }
  return find(reference, place);
}

std::string Catalog::reference(TileId id) const {
  if (id == 0) return "none";
  const Tileset& tileset = tileset_of(id);
  const int index = id - tileset.first_id;
  const Tile& named = tileset.tiles[index];
  if (tileset.find(named.name) == index) return fmt::format("{}/{}", tileset.name, named.name);
  return numbered_reference(tileset.name, named.original.value_or(index), named.orientation);
}

std::optional<TileId> Catalog::find_public_id(std::int64_t wanted) const {
  if (wanted >= 0 && wanted <= tile_count() && public_id(static_cast<TileId>(wanted)) == wanted)
    return static_cast<TileId>(wanted);
  for (int id = tile_count(); public_ids_ && id > 0; --id) {
    if ((*public_ids_)[id] == wanted) return static_cast<TileId>(id);
  }
  return std::nullopt;
}

void Catalog::add_drawing(const std::string& file, Drawing drawing) {
  drawings_[file] = std::make_shared<const Drawing>(std::move(drawing));
}

std::string numbered_reference(std::string_view tileset, int index, Orientation orientation) {
  return orientation == 0 ? fmt::format("{}/#{}", tileset, index)
                          : fmt::format("{}/#{} {}", tileset, index, orientation);
}

}  // namespace seedmap
