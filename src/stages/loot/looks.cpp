#include "stages/loot/looks.h"

#include <numeric>
#include <set>

namespace seedmap::loot {

Field looks_field() {
  using namespace type;
  return {
      "looks", table("tag", list(text("look"), 1, 1024)), "{}",
      "Deals these appearances to the items with the tag, the same way on every floor of a run."};
}

Looks::Looks(const Value& written, const std::vector<Item>& items, ObjectTiles& tiles) {
  for (const auto& [tag, looks] : written.entries()) {
    std::set<std::string> names;
    for (const Item& item : items) {
      if (find_name(item.tags, tag)) names.insert(item.name);
    }
    if (names.empty()) looks.fail("no item has the tag \"{}\"", tag);
    Group& group = groups_.emplace_back(Group{tag, {}});
    for (const std::string& look : looks.names()) group.looks.emplace_back(look, tiles.of({look}));
    if (names.size() > group.looks.size()) {
      looks.fail("{} have this tag, so there must be as many looks", counted(names.size(), "item"));
    }
    for (std::size_t place = 0; const std::string& name : names) {
      if (!places_.emplace(name, std::pair(groups_.size() - 1, place++)).second) {
        looks.fail("\"{}\" gets a look from another tag already", name);
      }
    }
  }
}

TileId Looks::some_tile_of(const std::string& item) const {
  const auto found = places_.find(item);
  if (found == places_.end()) return 0;
  const auto [group, place] = found->second;
  return groups_[group].looks[place].second;
}

void Looks::disguise(Object& object, const std::string& item, Seed run_seed) const {
  const auto found = places_.find(item);
  if (found == places_.end()) return;
  const Group& group = groups_[found->second.first];
  std::vector<std::size_t> order(group.looks.size());
  std::iota(order.begin(), order.end(), 0);
  Stream(label(run_seed, group.tag)).shuffle(std::span(order));
  const auto& [look, tile] = group.looks[order[found->second.second]];
  object.properties["look"] = look;
  if (tile != 0) object.tile = tile;
}

}  // namespace seedmap::loot
