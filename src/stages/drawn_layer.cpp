#include "stages/drawn_layer.h"

#include <map>

namespace seedmap {
namespace {

constexpr const char* as_shown = R"("drawings": "shown")";

/// Each after its groups, and with "#2" or "#3" if earlier ones have that same name.
Names full_layer_names(const Drawing& layers) {
  Names names;
  std::map<std::string, int> counts;
  for (const DrawnLayer& layer : layers) {
    const std::string name = layer.look.groups + layer.name;
    const int number = ++counts[name];
    names.push_back(number == 1 ? name : fmt::format("{}#{}", name, number));
  }
  return names;
}

bool shows_tiles(const DrawnLayer& layer) {
  return !layer.look.is_hidden &&
         std::ranges::any_of(layer.tiles.values(), [](TileId tile) { return tile != 0; });
}

const DrawnLayer& first_layer(const Drawing& layers, const Value& source, const Value& stage,
                              StageBuilder& builder) {
  const auto shown = std::ranges::find_if(layers, shows_tiles);
  if (shown == layers.end()) return layers[0];
  if (reads_as_shown(stage)) return *shown;
  if (shown != layers.begin()) {
    builder.warn(source.path(),
                 fmt::format(R"(this reads the map's first layer, "{}", which is {}; name a )"
                             R"("layer", or write {} to read "{}")",
                             layers[0].name, layers[0].look.is_hidden ? "hidden" : "empty",
                             as_shown, shown->name));
  }
  return layers[0];
}

}  // namespace

Field drawings_field() {
  return {
      "drawings", type::choice({"stored", "shown"}), R"("stored")",
      "`shown` reads a map as Tiled shows it: it passes over hidden and empty layers unless one "
      "is named, and keeps a layer's offset, tint and opacity."};
}

bool reads_as_shown(const Value& stage) { return stage["drawings"].text() == "shown"; }

const DrawnLayer& chosen_layer(const Value& source, const Value& stage, StageBuilder& builder) {
  const Drawing& layers = builder.catalog().drawing(drawing_file(source));
  if (!source.has("layer")) return first_layer(layers, source, stage, builder);
  const Value wanted = source["layer"];
  const Names full_names = full_layer_names(layers);
  Names names;
  for (const DrawnLayer& layer : layers) names.push_back(layer.name);
  const std::optional<int> first = find_name(names, wanted.text());
  if (!first) {
    const std::string& text = wanted.text();
    const std::string name = text.substr(0, text.size() - (text.ends_with("#1") ? 2 : 0));
    return layers[wanted.index_in(full_names, name, "layer")];
  }

  Names choices;
  std::vector<const DrawnLayer*> shown;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (names[i] != names[*first]) continue;
    choices.push_back(full_names[i] == names[i] ? names[i] + "#1" : full_names[i]);
    if (shows_tiles(layers[i])) shown.push_back(&layers[i]);
  }
  if (choices.size() == 1) return layers[*first];
  if (shown.size() == 1 && (reads_as_shown(stage) || shown[0] == &layers[*first])) return *shown[0];
  const std::string problem = fmt::format("{} layers are called \"{}\"; write one of: {}",
                                          choices.size(), names[*first], abridged(choices));
  if (reads_as_shown(stage)) wanted.path().fail(problem);
  builder.warn(wanted.path(), problem + " (the first is read)");
  return layers[*first];
}

Names other_shown_layers(const DrawnLayer& chosen, const Value& source, const Catalog& catalog) {
  Names names;
  for (const DrawnLayer& layer : catalog.drawing(drawing_file(source))) {
    if (&layer != &chosen && shows_tiles(layer)) names.push_back(layer.name);
  }
  return names;
}

LayerStyle honoured_style(const DrawnLayer& layer, const Value& source, const Value& stage,
                          StageBuilder& builder) {
  if (reads_as_shown(stage)) return layer.look.style;
  const Pixel offset = layer.look.style.offset;
  if (offset == Pixel{}) return {};
  builder.warn(source.path(), fmt::format(R"(the layer "{}" has an offset of {},{} pixels, which )"
                                          "is left out; {} keeps it",
                                          layer.name, offset.x, offset.y, as_shown));
  return {};
}

}  // namespace seedmap
