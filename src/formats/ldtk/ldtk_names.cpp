#include "formats/ldtk/ldtk_names.h"

#include "codecs/json.h"
#include "core/digest.h"

namespace seedmap {

std::string LdtkIdentifiers::claim(const std::string& name) {
  std::string plain;
  for (const char letter : name) {
    const bool is_kept = is_digit(letter) || is_ascii_letter(letter);
    if (is_kept || !plain.ends_with('_')) plain += is_kept ? letter : '_';
  }
  if (plain.ends_with('_')) plain.pop_back();
  if (plain.empty()) plain = "unnamed";
  return taken_.claim(is_digit(plain[0]) ? '_' + plain : plain);
}

LdtkIids::LdtkIids(const Map& map, Rect window)
    : map_(digest_of(fmt::format("{} {} {} {} {} {} {} {} {}", map.recipe->digest,
                                 json_list(map.recipe->overrides), map.world.seed, map.world.tick,
                                 map.world.floor.value_or(0), window.x, window.y, window.width,
                                 window.height))) {}

std::string LdtkIids::of(std::string_view thing) const {
  const std::string high = digest_of(map_ + std::string(thing));
  const std::string low = digest_of(std::string(thing) + map_);
  // Version 8 is for UUIDs that a program makes in its own way.
  return fmt::format("{}-{}-8{}-8{}-{}", high.substr(0, 8), high.substr(8, 4), high.substr(13),
                     low.substr(1, 3), low.substr(4));
}

std::string ldtk_color(Rgba color) { return color_text({color.red, color.green, color.blue, 255}); }

}  // namespace seedmap
