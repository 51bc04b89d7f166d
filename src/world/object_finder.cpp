#include "world/object_finder.h"

#include "world/object_ids.h"

namespace seedmap {

std::vector<Sighting> alike_among(const ObjectCells& objects, const std::string& id) {
  const std::string start = stem_of(id) + '#';
  std::vector<Sighting> alike;
  for (auto entry = objects.lower_bound(start);
       entry != objects.end() && entry->first.starts_with(start); ++entry)
    alike.push_back({entry->second, entry->first});
  std::ranges::stable_sort(alike, {}, [](const Sighting& each) { return each.id.size(); });
  return alike;
}

std::vector<Sighting> ObjectFinder::alike(int stage, const Sighting& object) {
  const Rect area = area_of_alike(object.id, object.cell, graph_.bounds({stage}, floor_));
  const auto [entry, is_new] =
      listed_.try_emplace({stage, area.x, area.y, area.width, area.height});
  if (is_new) {
    for (const Object& each : generator_.objects_with_ids(stage, area))
      entry->second[*each.text_of(id_property)] = each.cell;
  }
  return alike_among(entry->second, object.id);
}

}  // namespace seedmap
