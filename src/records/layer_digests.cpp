#include "records/layer_digests.h"

#include <bit>

#include "core/digest.h"
#include "formats/map_json.h"

namespace seedmap {
namespace {

static_assert(std::endian::native == std::endian::little, "digests are of little-endian values");

/// Of the low 16 bits of each public id.
void add_tiles(const Cells& tiles, const Catalog& catalog, Digest& digest) {
  const Rect window = tiles.rect();
  std::vector<std::uint16_t> row(window.width);
  for (int y = window.y; y < window.bottom(); ++y) {
    std::transform(&tiles(window.x, y), &tiles(window.x, y) + window.width, row.begin(),
                   [&](TileId id) { return static_cast<std::uint16_t>(catalog.public_id(id)); });
    digest.add(bytes_of(row));
  }
}

}  // namespace

Digests layer_digests(const Map& map) {
  const Catalog& catalog = map.recipe->catalog;

  Digests digests;
  for (const MapLayer& layer : map.layers) {
    const LayerType type = layer.stage->layer.type;
    Digest digest;
    if (type == LayerType::Objects) {
      for (const Object& object : layer.objects)
        digest.add(object_json(object, catalog.public_id(object.tile))).add("\n");
    } else if (type == LayerType::Tiles && catalog.has_gaps_in_ids()) {
      add_tiles(layer.cells, catalog, digest);
    } else {
      digest.add(bytes_of(layer.cells.values()));
    }
    digests[layer.stage->name] = digest.text();
  }
  return digests;
}

}  // namespace seedmap
