#include "stages/named_layers.h"

#include <set>

#include "core/free_name.h"

namespace seedmap {

int find_layer(const std::vector<NamedLayer>& order, const std::string& name) {
  const auto found = std::ranges::find_if(
      order, [&](const NamedLayer& layer) { return equal_ignoring_case(layer.name, name); });
  return static_cast<int>(found - order.begin());
}

LayerNames add_named_layers(const Drawing& drawing, const std::vector<DrawnObject>& objects,
                            std::vector<NamedLayer>& order) {
  int above = 0;
  std::set<std::string> used;
  const auto add = [&](std::string plain, const LayerStyle& style, bool has_objects) {
    std::ranges::replace(plain, '/', ' ');
    if (plain.empty()) plain = has_objects ? "objects" : "tiles";
    const auto is_taken = [&](const std::string& name) {
      const int known = find_layer(order, name);
      return used.contains(lowercase(name)) ||
             (known < std::ssize(order) && order[known].has_objects != has_objects);
    };
    const std::string name = free_name(plain, is_taken);
    used.insert(lowercase(name));
    if (find_layer(order, name) == std::ssize(order))
      order.insert(order.begin() + above, {name, style, has_objects});
    above = find_layer(order, name) + 1;
    return order[above - 1].name;
  };

  LayerNames names;
  for (int height = 0;; ++height) {
    for (std::size_t i = names.objects.size();
         i < objects.size() && objects[i].layer.height <= height; ++i) {
      const ObjectLayer& layer = objects[i].layer;
      const bool goes_on = i > 0 && objects[i - 1].layer.height == layer.height &&
                           objects[i - 1].layer.name == layer.name;
      names.objects.push_back(goes_on ? names.objects.back()
                                      : add(layer.name, {.is_hidden = layer.is_hidden}, true));
    }
    if (height == std::ssize(drawing)) return names;
    const LayerLook& look = drawing[height].look;
    names.tiles.push_back(
        add(drawing[height].name, {look.style.offset, look.style.tint, look.is_hidden}, false));
  }
}

}  // namespace seedmap
