#include "catalog/ldtk/project.h"

#include <set>

#include "catalog/ldtk/node.h"
#include "catalog/tileset.h"
#include "core/error.h"
#include "params/decimal.h"

namespace seedmap::ldtk {
namespace {

/// A condition is a value, this for any value but 0, or 1000 times one more than the uid of a group
/// of values. A negative one asks for the opposite.
constexpr int any_value = 1'000'001;
constexpr int first_group = 1000;

constexpr int max_pattern_side = 15;
constexpr int max_shift = 4096;
constexpr int max_modulo = 4096;
constexpr std::size_t max_sheets = 256;
constexpr std::size_t max_tags = 1 << 17;
constexpr std::size_t max_layers = 256;
constexpr std::size_t max_rules_in_layer = 4096;

/// A number from 0 to 1, in parts of `whole`.
int in_parts(const Node& fraction, double fallback, int whole) {
  return static_cast<int>(std::lround(std::clamp(fraction.number(fallback), 0.0, 1.0) * whole));
}

Pixel read_shift(const Node& owner, const char* x, const char* y) {
  return {owner[x].integer(-max_shift, max_shift), owner[y].integer(-max_shift, max_shift)};
}

/// `tags` counts those of all sheets.
Sheet read_sheet(const Node& node, const fs::path& project, std::size_t& tags) {
  const std::string image = node["relPath"].text();
  Sheet sheet{node["uid"].uid(),
              node["identifier"].text(),
              image.empty() ? fs::path() : path_beside(project, image),
              {node["pxWid"].integer(0, 1 << 16), node["pxHei"].integer(0, 1 << 16)},
              node["tileGridSize"].integer(1, 1 << 16),
              node["spacing"].integer(0, max_tile_side),
              node["padding"].integer(0, max_tile_side)};
  for (const Node& tag : node["enumTags"].items()) {
    const std::vector<int> tiles = tag["tileIds"].integers(0, 1 << 30);
    tags += tiles.size();
    if (tags > max_tags)
      tag.path().fail(
          fmt::format("the tiles have more than the limit of {} tags in all", max_tags));
    for (const int tile : tiles) sheet.tags[tile].push_back(tag["enumValueId"].text());
  }
  return sheet;
}

std::vector<std::vector<int>> read_rule_stamps(const Node& node, bool is_one_stamp) {
  std::vector<std::vector<int>> stamps;
  for (const Node& stamp : node["tileRectsIds"].items())
    stamps.push_back(stamp.integers(0, 1 << 30));
  // Before LDtk 1.5 a rule had one list: of the tiles to choose from, or of its only stamp.
  for (const int tile : node["tileIds"].integers(0, 1 << 30)) {
    if (!is_one_stamp || stamps.empty()) stamps.emplace_back();
    stamps.back().push_back(tile);
  }
  std::erase_if(stamps, [](const std::vector<int>& stamp) { return stamp.empty(); });
  return stamps;
}

Patches read_patches(const Node& node) {
  const double scale = std::clamp(node["perlinScale"].number(0.2), 0.001, 0.5);
  return {static_cast<int>(std::lround(1 / scale)), node["perlinOctaves"].integer(1, 16, 2),
          node["perlinSeed"].uid()};
}

Rule read_rule(const Node& node) {
  Rule rule;
  rule.uid = node["uid"].uid();
  rule.side = node["size"].integer(1, max_pattern_side);
  rule.pattern = node["pattern"].integers(-(1 << 30), 1 << 30);
  if (std::ssize(rule.pattern) != Size{rule.side, rule.side}.area())
    node["pattern"].path().fail(fmt::format("expected {0} rows of {0} numbers", rule.side));
  if (const Node outside = node["outOfBoundsValue"]) rule.outside = outside.uid();
  rule.has_pivot = node["tileMode"].text() == "Stamp";
  rule.stamps = read_rule_stamps(node, rule.has_pivot);
  rule.pivot = {in_parts(node["pivotX"], 0, 100), in_parts(node["pivotY"], 0, 100)};
  rule.chance = to_probability(std::clamp(node["chance"].number(1), 0.0, 1.0));
  if (node["perlinActive"].flag()) rule.patches = read_patches(node);
  rule.stops = node["breakOnMatch"].flag();
  rule.flips_x = node["flipX"].flag();
  rule.flips_y = node["flipY"].flag();
  rule.modulo = {node["xModulo"].integer(1, max_modulo, 1),
                 node["yModulo"].integer(1, max_modulo, 1)};
  const Pixel offset = read_shift(node, "xOffset", "yOffset");
  rule.modulo_offset = {offset.x, offset.y};
  rule.checker = node["checker"].text();
  rule.shift = read_shift(node, "tileXOffset", "tileYOffset");
  rule.least_jitter = read_shift(node, "tileRandomXMin", "tileRandomYMin");
  rule.most_jitter = read_shift(node, "tileRandomXMax", "tileRandomYMax");
  rule.alpha = in_parts(node["alpha"], 1, opaque);
  return rule;
}

/// `names` has those of the layer's groups so far, in lower case.
void add_rule_group(const Node& node, Layer& layer, std::set<std::string>& names) {
  RuleGroup group{node["uid"].uid(),
                  node["name"].text(),
                  node["isOptional"].flag(),
                  {},
                  node["biomeRequirementMode"].integer(0, 1) == 1};
  if (!node["active"].flag(true)) return;
  if (layer.groups.size() == max_rules_in_layer)
    node.path().fail(fmt::format("a layer has at most {} groups of rules", max_rules_in_layer));
  // LDtk lets groups share a name, and a stage switches them on by it.
  if (group.name.empty() || !names.insert(lowercase(group.name)).second)
    group.name += fmt::format("#{}", group.uid);
  for (const Node& biome : node["requiredBiomeValues"].items()) {
    if (layer.biome_field >= 0) group.biomes.push_back(biome.text());
  }
  group.is_optional |= !group.biomes.empty();
  for (const Node& written : node["rules"].items()) {
    if (!written["active"].flag(true)) continue;
    if (layer.rules.size() == max_rules_in_layer)
      written.path().fail(fmt::format("a layer has at most {} rules", max_rules_in_layer));
    Rule rule = read_rule(written);
    rule.group = static_cast<int>(layer.groups.size());
    if (!rule.stamps.empty()) layer.rules.push_back(std::move(rule));
  }
  layer.groups.push_back(std::move(group));
}

/// Before LDtk 0.8 a value was its place in the list.
GridValue read_grid_value(const Node& node, int place) {
  const int value = node["value"].integer(1, first_group - 1, place);
  const std::string name = node["identifier"].text();
  return {value, name.empty() ? std::to_string(value) : name,
          parse_color(node["color"].text()).value_or(Rgba{0, 0, 0, opaque}),
          node["groupUid"].integer(0, 1 << 20)};
}

Layer read_layer(const Node& node) {
  Layer layer;
  layer.uid = node["uid"].uid();
  layer.name = node["identifier"].text();
  layer.grid = node["gridSize"].integer(1, 1 << 16);
  const std::string type = node["type"].text();
  layer.sheet = node[node["tilesetDefUid"] ? "tilesetDefUid" : "autoTilesetDefUid"].uid();
  layer.is_painted_by_hand = type == "Tiles";
  if (type != "IntGrid" && type != "AutoLayer") return layer;

  for (const Node& value : node["intGridValues"].items(first_group - 1)) {
    if (type == "IntGrid")
      layer.values.push_back(read_grid_value(value, static_cast<int>(layer.values.size()) + 1));
  }
  layer.source = type == "IntGrid" ? layer.uid : node["autoSourceLayerDefUid"].uid();
  layer.biome_field = node["biomeFieldUid"].uid();
  layer.alpha = in_parts(node["displayOpacity"], 1, opaque);
  layer.shift = read_shift(node, "pxOffsetX", "pxOffsetY");
  layer.pivot = {in_parts(node["tilePivotX"], 0, 100), in_parts(node["tilePivotY"], 0, 100)};
  std::set<std::string> names;
  for (const Node& group : node["autoRuleGroups"].items()) add_rule_group(group, layer, names);
  return layer;
}

template <class T>
const T* with_uid(const std::vector<T>& list, int uid) {
  const auto found = std::ranges::find(list, uid, &T::uid);
  return found == list.end() ? nullptr : &*found;
}

}  // namespace

Size Sheet::tile_counts() const {
  const int pitch = tile_side + spacing;
  const auto count = [&](int pixels) {
    return std::max(1, (pixels - 2 * padding + pitch - 1) / pitch);
  };
  return {count(size.width), count(size.height)};
}

bool Layer::accepts(int condition, int value) const {
  const int wanted = std::abs(condition);
  bool is_wanted = value == wanted;
  if (wanted == any_value) {
    is_wanted = value != 0;
  } else if (wanted >= first_group) {
    const auto known = std::ranges::find(values, value, &GridValue::value);
    is_wanted = known != values.end() && known->group == wanted / first_group - 1;
  }
  return is_wanted == (condition > 0);
}

const Sheet* Project::sheet(int uid) const { return with_uid(sheets, uid); }
const Layer* Project::layer(int uid) const { return with_uid(layers, uid); }

std::vector<const Layer*> Project::auto_layers() const {
  std::vector<const Layer*> found;
  for (const Layer& each : layers) {
    if (!each.rules.empty() && sheet(each.sheet) && layer(each.source)) found.push_back(&each);
  }
  return found;
}

bool is_project(const fs::path& path) { return extension_of(path) == ".ldtk"; }

Project read_project(const Json& root, const fs::path& path) {
  const Node definitions = Node(&root, {path.string()})["defs"];
  if (!definitions) refuse("{} is not an LDtk project: it has no \"defs\"", path.string());
  Project project{path, {}, {}};
  std::size_t tags = 0;
  for (const Node& sheet : definitions["tilesets"].items(max_sheets))
    project.sheets.push_back(read_sheet(sheet, path, tags));
  const std::vector<Node> layers = definitions["layers"].items(max_layers);
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
    project.layers.push_back(read_layer(*layer));
  return project;
}

}  // namespace seedmap::ldtk
