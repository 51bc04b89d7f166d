#include "params/formats.h"

#include <nlohmann/json.hpp>
#include <span>

#include "core/error.h"

namespace seedmap {
namespace {

using Keys = std::span<const std::string>;

void set_default(Type& type, Keys keys, const std::string& value) {
  for (Type& part : type.parts) set_default(part, keys, value);
  for (Field& field : type.fields) {
    if (field.name != keys[0]) continue;
    if (keys.size() == 1) field.fallback = value;
    if (keys.size() > 1) set_default(field.type, keys.subspan(1), value);
  }
}

/// Whether the value has a place for the key at the end of `keys`, and leaves it to its default.
bool leaves_out(const Json& value, Keys keys) {
  if (value.is_array())
    return std::any_of(value.begin(), value.end(),
                       [&](const Json& entry) { return leaves_out(entry, keys); });
  if (!value.is_object()) return false;
  if (keys.size() == 1) return !value.contains(keys[0]);
  if (value.contains(keys[0])) return leaves_out(value[keys[0]], keys.subspan(1));
  return value.contains("kind") && value["kind"] == keys[0] && leaves_out(value, keys.subspan(1));
}

}  // namespace

const std::vector<NewDefault>& new_defaults() {
  static const std::vector<NewDefault> defaults = {
      {2,
       {"tile_ids"},
       R"("stable")",
       "A change to one stage's drawing leaves the tile ids of other layers alone."},
      {2,
       {"stages", "wfc", "incomplete"},
       R"("mend")",
       "A terrain set that lacks tiles draws the shapes nearest to its layout."},
      {2,
       {"stages", "wfc", "method"},
       R"("staggered")",
       "WFC without a layout is quicker, and its blocks make no grid."},
      {2,
       {"stages", "wfc", "outside"},
       R"("wall")",
       "The walls of a floor or a maze have no face towards the outside."},
      {2, {"retile"}, "true", "An edit to a layout lays the tiles around it again."},
      {2, {"tags"}, R"("shared")", "A piece's name and tags hold on all of its cells."},
      {2,
       {"stages", "wfc", "drawings"},
       R"("shown")",
       "Examples and stamps are read as Tiled shows them."},
      {2, {"stages", "stamp", "drawings"}, R"("shown")", "Stamps are read as Tiled shows them."},
      {2,
       {"stages", "dungeon", "drawings"},
       R"("shown")",
       "A room's template keeps its decor and its objects."},
      {2,
       {"stages", "dungeon", "special_rooms"},
       R"("exact")",
       "A special room is built as `rooms` says, exactly once."},
      {2,
       {"stages", "markov", "touching"},
       R"("listed")",
       "Two biomes whose weight is 0 never touch."},
      {2,
       {"stages", "hmm", "touching"},
       R"("listed")",
       "A level keeps to its table left of the origin."},
  };
  return defaults;
}

Type with_defaults_of(int format, Type file) {
  for (const NewDefault& entry : new_defaults()) {
    if (entry.format <= format) set_default(file, entry.keys, entry.value);
  }
  return file;
}

Names gains_of_newest_format(const Json& document, int format) {
  Names gains;
  for (const NewDefault& entry : new_defaults()) {
    if (entry.format > format && leaves_out(document, entry.keys))
      gains.push_back(fmt::format("{} (\"{}\": {})", entry.gain, entry.keys.back(), entry.value));
  }
  return gains;
}

void refuse_newer_format(const Json& document, int newest, const std::string& file) {
  const auto format = document.find("format");
  if (format != document.end() && format->is_number_integer() && *format > newest) {
    refuse("{} has format {}, but this seedmap reads up to format {}; install a newer one", file,
           format->dump(), newest);
  }
}

}  // namespace seedmap
