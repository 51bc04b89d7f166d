#include "formats/ldtk/ldtk_project.h"

#include "core/error.h"
#include "draw/class_colors.h"
#include "formats/number_rows.h"

namespace seedmap {
namespace {

constexpr const char* ldtk_background = "#40465b";

std::string ldtk_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The text of an object, left open in a further member that is a list.
std::string opened_at(const Json& object, std::string_view key) {
  std::string text = ldtk_text(object);
  text.pop_back();
  return fmt::format("{},\n\"{}\":[", text, key);
}

/// LDtk reads a file as one text, which its JavaScript engine holds to 512 MB.
void check_level_size(const Map& piece, const LdtkTiles& tiles) {
  constexpr std::int64_t max_level_tiles = 1 << 22;
  constexpr std::int64_t entity_cost = 32;
  constexpr std::int64_t int_cells_per_tile = 16;
  std::int64_t cost = 0;
  for (const MapLayer& layer : piece.layers) {
    const LayerType type = layer.stage->layer.type;
    cost += type == LayerType::Tiles     ? tiles.count_in(layer.cells)
            : type == LayerType::Objects ? entity_cost * std::ssize(layer.objects)
                                         : piece.window.area() / int_cells_per_tile;
  }
  if (cost > max_level_tiles) {
    refuse(
        "this level takes the room of {} tiles, past LDtk's limit of {}; write it in smaller "
        "pieces with --split",
        cost, max_level_tiles);
  }
}

Json int_grid_values(const Stage& stage) {
  Json values = Json::array();
  LdtkIdentifiers identifiers;
  for (const Tile& color : colors_of(stage).tiles) {
    const bool is_named = stage.layer.type == LayerType::Classes;
    values.push_back({{"value", values.size() + 1},
                      {"identifier", is_named ? Json(identifiers.claim(color.name)) : Json()},
                      {"color", ldtk_color(color.picture(0, 0))},
                      {"tile", nullptr},
                      {"groupUid", 0}});
  }
  return values;
}

/// Without its identifier and its number.
Json layer_definition(const Stage& stage, const LdtkTiles& tiles) {
  Json layer = Json::parse(R"({"uiColor": null, "guideGridWid": 0, "guideGridHei": 0,
    "inactiveOpacity": 1, "hideInList": false, "hideFieldsWhenInactive": true,
    "canSelectWhenInactive": true, "renderInWorldView": true, "parallaxFactorX": 0,
    "parallaxFactorY": 0, "parallaxScaling": true, "requiredTags": [], "excludedTags": [],
    "autoTilesKilledByOtherLayerUid": null, "uiFilterTags": [], "useAsyncRender": false,
    "intGridValues": [], "intGridValuesGroups": [], "autoRuleGroups": [],
    "autoSourceLayerDefUid": null, "tilesetDefUid": null, "tilePivotX": 0, "tilePivotY": 0,
    "biomeFieldUid": null})");
  const LayerType type = stage.layer.type;
  const char* type_name = type == LayerType::Tiles     ? "Tiles"
                          : type == LayerType::Objects ? "Entities"
                                                       : "IntGrid";
  const LayerStyle style = exported_style(stage, tiles.recipe());
  layer.update({{"__type", type_name},
                {"type", type_name},
                {"doc", stage.name},
                {"gridSize", tiles.recipe().cell.size.width},
                {"displayOpacity", style.tint.alpha / 255.0},
                {"pxOffsetX", style.offset.x},
                {"pxOffsetY", style.offset.y}});
  if (!has_tiles(type)) layer["intGridValues"] = int_grid_values(stage);
  if (type == LayerType::Tiles && !tiles.empty()) layer["tilesetDefUid"] = int{LdtkTilesetUid};
  return layer;
}

}  // namespace

LdtkProject::LdtkProject(const LdtkTiles& tiles, Rect window, std::optional<int> split,
                         const std::string& atlas)
    : tiles_(tiles),
      window_(window),
      split_(split),
      sheet_path_(atlas + '/' + ldtk_sheet_name),
      side_(tiles.recipe().cell.size.width),
      entities_(tiles) {
  LdtkIdentifiers identifiers;
  for (const int exported : tiles.recipe().exported) {
    const Stage& stage = tiles.recipe().graph.stages[exported];
    Json layer = layer_definition(stage, tiles);
    layer.update({{"identifier", identifiers.claim(stage.name)}, {"uid", next_uid_++}});
    layers_.insert(layers_.begin(), std::move(layer));
  }
}

void LdtkProject::add_level(const Map& piece, const std::string& name, const FileSink& files) {
  check_level_size(piece, tiles_);
  iids_.emplace(piece, window_);
  for (const MapLayer& layer : piece.layers) {
    for (const Object& object : layer.objects) entities_.declare(object, next_uid_);
  }
  const Json level = level_of(piece, name);
  // The editor looks for levels in a folder with the project's name.
  const std::string path = split_ ? fmt::format("map/{}.ldtkl", name) : "map.ldtk";
  files(path, [&](const Sink& sink) {
    BufferedSink text(sink);
    if (!split_) text += opened_at(project(), "levels");
    write_level(piece, level, text);
    text += split_ ? "\n" : "]}\n";
    text.finish();
  });
  levels_.emplace_back(level).update({{"externalRelPath", path}, {"layerInstances", nullptr}});
}

void LdtkProject::write_index(const FileSink& files) const {
  Names levels;
  for (const Json& level : levels_) levels.push_back('\n' + ldtk_text(level));
  files("map.ldtk", writer_of(opened_at(project(), "levels") + join(levels, ",") + "]}\n"));
}

Json LdtkProject::project() const {
  Json project = Json::parse(R"({"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk",
      "doc": "https://ldtk.io/json", "schema": "https://ldtk.io/files/JSON_SCHEMA.json",
      "appVersion": "1.5.3", "url": "https://ldtk.io"},
    "jsonVersion": "1.5.3", "appBuildId": 473703, "identifierStyle": "Free", "toc": [],
    "worldLayout": "Free", "defaultPivotX": 0, "defaultPivotY": 0, "minifyJson": false,
    "exportTiled": false, "simplifiedExport": false, "imageExportMode": "None",
    "exportLevelBg": true, "pngFilePattern": null, "backupOnSave": false, "backupLimit": 10,
    "backupRelPath": null, "levelNamePattern": "Level_%idx", "tutorialDesc": null,
    "customCommands": [], "flags": [], "worlds": [],
    "defs": {"tilesets": [], "enums": [], "externalEnums": []}})");
  const int width = std::min(window_.width, split_.value_or(window_.width)) * side_;
  const int height = std::min(window_.height, split_.value_or(window_.height)) * side_;
  project.update({{"iid", iids_.value().of("project")},
                  {"dummyWorldIid", iids_.value().of("world")},
                  {"nextUid", next_uid_},
                  {"externalLevels", split_.has_value()},
                  {"bgColor", ldtk_background},
                  {"defaultLevelBgColor", ldtk_background},
                  {"defaultGridSize", side_},
                  {"defaultEntityWidth", side_},
                  {"defaultEntityHeight", side_},
                  {"defaultLevelWidth", width},
                  {"defaultLevelHeight", height},
                  {"worldGridWidth", width},
                  {"worldGridHeight", height}});
  project["defs"].update({{"layers", layers_},
                          {"entities", entities_.definitions()},
                          {"levelFields", level_fields_.definitions()}});
  tiles_.define(sheet_path_, project["defs"]);
  return project;
}

Json LdtkProject::level_of(const Map& piece, const std::string& name) {
  Properties properties = map_properties(piece);
  // Half of all seeds are past LDtk's numbers, and a loader wants one type for them all.
  properties["seed"] = property_text(properties["seed"]);
  const LdtkFields::Values values = LdtkFields::values_of(properties);
  level_fields_.declare(values, next_uid_);

  Json level = Json::parse(R"({"worldDepth": 0, "bgColor": null, "useAutoIdentifier": false,
    "bgRelPath": null, "bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5, "__bgPos": null,
    "__smartColor": "#adadb5", "externalRelPath": null})");
  level.update({{"identifier", name},
                {"iid", LdtkIids(piece, piece.window).of("level")},
                {"uid", next_uid_++},
                {"worldX", (piece.window.x - window_.x) * side_},
                {"worldY", (piece.window.y - window_.y) * side_},
                {"pxWid", piece.window.width * side_},
                {"pxHei", piece.window.height * side_},
                {"__bgColor", ldtk_background},
                {"__neighbours", neighbours_of(piece)},
                {"fieldInstances", level_fields_.instances(values)}});
  return level;
}

Json LdtkProject::neighbours_of(const Map& piece) const {
  constexpr std::array directions = {"nw", "n", "ne", "w", "", "e", "sw", "s", "se"};
  Json neighbours = Json::array();
  const int step = split_.value_or(0);
  for_each_in({-1, -1, 3, 3}, [&](int x, int y) {
    const Rect other =
        window_.overlap({piece.window.x + x * step, piece.window.y + y * step, step, step});
    if (other.empty() || other == piece.window) return;
    neighbours.push_back(
        {{"levelIid", LdtkIids(piece, other).of("level")}, {"dir", directions[3 * y + x + 4]}});
  });
  return neighbours;
}

void LdtkProject::write_level(const Map& piece, const Json& level, BufferedSink& text) const {
  text += opened_at(level, "layerInstances");
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    text += i == 0 ? "\n" : ",\n";
    write_layer(piece.layers[layers_.size() - 1 - i], layers_[i], piece, level, text);
  }
  text += "]}";
}

void LdtkProject::write_layer(const MapLayer& layer, const Json& definition, const Map& piece,
                              const Json& level, BufferedSink& text) const {
  const Layer& about = layer.stage->layer;
  const LdtkIids iids(piece, piece.window);
  const std::string identifier = definition["identifier"];
  Json instance = Json::parse(R"({"pxOffsetX": 0, "pxOffsetY": 0, "optionalRules": [],
    "autoLayerTiles": [], "seed": 0, "overrideTilesetUid": null})");
  instance.update(
      {{"__identifier", identifier},
       {"__type", definition["type"]},
       {"__cWid", piece.window.width},
       {"__cHei", piece.window.height},
       {"__gridSize", side_},
       {"__opacity", definition["displayOpacity"]},
       {"__pxTotalOffsetX", definition["pxOffsetX"]},
       {"__pxTotalOffsetY", definition["pxOffsetY"]},
       {"__tilesetDefUid", definition["tilesetDefUid"]},
       {"__tilesetRelPath", definition["tilesetDefUid"].is_null() ? Json() : Json(sheet_path_)},
       {"iid", iids.of("layer " + identifier)},
       {"levelId", level["uid"]},
       {"layerDefUid", definition["uid"]},
       {"visible", !exported_style(*layer.stage, *piece.recipe).is_hidden}});

  text += opened_at(instance, "intGridCsv");
  if (!has_tiles(about.type)) {
    text += "\n";
    write_number_rows(
        layer.cells, [&](int value) { return color_index(about, value) + 1; }, ",\n",
        [&](std::string_view rows) { text += rows; });
  }
  text += "],\n\"gridTiles\":[";
  if (about.type == LayerType::Tiles) tiles_.write_grid_tiles(layer.cells, text);
  text += "],\n\"entityInstances\":[";
  for (int number = 0; const Object& object : layer.objects) {
    text += number == 0 ? "\n" : ",\n";
    text += ldtk_text(entities_.instance(object, piece.window, {window_.x, window_.y},
                                         iids.of(fmt::format("{} {}", number++, identifier))));
  }
  text += "]}";
}

}  // namespace seedmap
