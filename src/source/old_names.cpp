#include "source/old_names.h"

#include <set>

#include "records/layer_prints.h"
#include "source/new_names.h"

namespace seedmap {
namespace {

/// Objects times combinations. It takes about a second.
constexpr std::size_t most_compared_objects = 1 << 19;

using Renaming = std::pair<std::string, std::string>;

/// Those that may have led to a name of these objects.
std::vector<Renaming> renamings_behind(const std::vector<NamedObject>& objects, Renames left) {
  std::set<std::string> names;
  for (const auto& [object, tile] : objects) {
    names.insert({object.type, tile});
    for (const auto& property : object.properties) {
      if (const std::string* text = object.text_of(property.first)) names.insert(*text);
    }
  }
  const auto shows = [&](const auto& renaming) {
    return std::ranges::any_of(names, [&](const std::string& name) {
      return name.find(renaming.second) != std::string::npos;
    });
  };
  std::vector<Renaming> found;
  for (auto next = std::ranges::find_if(left, shows); next != left.end();
       next = std::ranges::find_if(left, shows)) {
    names.insert(found.emplace_back(*next).first);
    left.erase(next);
  }
  return found;
}

std::vector<NamedObject> with_names_undone(std::vector<NamedObject> objects, const Renames& back) {
  for (auto& [object, tile] : objects) {
    tile = lineage(tile, back, object.text_of("lock") != nullptr).back();
    object.type = lineage(object.type, back, false).back();
    for (auto& property : object.properties) {
      if (auto* text = std::get_if<std::string>(&property.second))
        *text = lineage(*text, back, false).back();
    }
  }
  return objects;
}

}  // namespace

bool was_only_renamed(const MapLayer& layer, const Recipe& recipe, const std::string& digest) {
  if (layer.objects.empty()) return false;
  const std::vector<NamedObject> objects = named_objects(layer, recipe.catalog);
  const std::vector<Renaming> renamings = renamings_behind(objects, recipe.renamed);
  // Each bit of `known` is a renaming that the save knew already.
  constexpr std::size_t most_bits = 12;
  const std::size_t bits = std::min(renamings.size(), most_bits);
  const std::size_t tries =
      std::min(std::size_t{1} << bits, 1 + most_compared_objects / objects.size());
  for (std::size_t known = 0; known < tries; ++known) {
    Renames back;
    for (std::size_t i = 0; i < renamings.size(); ++i) {
      if (i >= bits || (known >> i & 1) == 0) back[renamings[i].second] = renamings[i].first;
    }
    if (digest_of_names(with_names_undone(objects, back)) == digest) return true;
  }
  return false;
}

}  // namespace seedmap
