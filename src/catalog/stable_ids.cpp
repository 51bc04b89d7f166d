#include "catalog/stable_ids.h"

#include <set>

#include "random/hash.h"

namespace seedmap {
namespace {

constexpr std::uint32_t ids_per_orientation = 100'000;
constexpr std::uint32_t ids_per_tileset = 1'000'000;
/// So many keep an id within 31 bits.
constexpr std::uint32_t tileset_places = 2000;

std::uint32_t first_id_for(const std::string& name, std::set<std::uint32_t>& taken) {
  std::uint32_t place = name_hash(name) % tileset_places;
  while (!taken.insert(place).second) place = (place + 1) % tileset_places;
  return (1 + place) * ids_per_tileset + 1;
}

}  // namespace

std::vector<std::uint32_t> stable_ids(const Catalog& catalog,
                                      const std::vector<std::size_t>& listed) {
  std::vector<std::uint32_t> ids = {0};
  std::set<std::uint32_t> taken;
  std::uint32_t next_listed = 1;
  for (std::size_t number = 0; const Tileset& tileset : catalog.tilesets()) {
    const bool is_listed = number < listed.size();
    const auto in_order =
        static_cast<std::uint32_t>(is_listed ? listed[number] : tileset.original_count());
    const std::uint32_t first = is_listed ? std::exchange(next_listed, next_listed + in_order)
                                          : first_id_for(tileset.name, taken);
    for (std::uint32_t index = 0; index < tileset.tiles.size(); ++index) {
      const Tile& tile = tileset.tiles[index];
      ids.push_back(first + (index < in_order
                                 ? index
                                 : tile.original.value() + tile.orientation * ids_per_orientation));
    }
    ++number;
  }
  return ids;
}

}  // namespace seedmap
