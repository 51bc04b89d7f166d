#include "world/recipe.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/error.h"
#include "params/conform.h"
#include "params/overrides.h"
#include "params/presets.h"

namespace seedmap {
namespace {

Json read_document(const ParameterFile& file) {
  return parse_json(file.reader()(file.path), file.path.string());
}

std::string digest_of_document(const Json& document) { return digest_of(document.dump()); }

std::vector<int> exported_stages(const Value& file, const StageGraph& graph) {
  std::vector<int> stages;
  if (file.has("layers")) {
    const Value layers = file["layers"];
    for (const std::string& name : layers.names()) {
      const int stage = layers.index_in(graph.stage_names(), name, "layer");
      if (std::count(stages.begin(), stages.end(), stage) > 0)
        layers.fail("\"{}\" is listed twice", name);
      stages.push_back(stage);
    }
    return stages;
  }
  std::optional<int> backdrop;
  bool has_tile_layer = false;
  for (int stage = 0; stage < std::ssize(graph.stages); ++stage) {
    const LayerType type = graph.stages[stage].layer.type;
    has_tile_layer |= type == LayerType::Tiles;
    if (has_tiles(type)) {
      stages.push_back(stage);
    } else {
      backdrop = stage;
    }
  }
  if (backdrop && !has_tile_layer) stages.insert(stages.begin(), *backdrop);
  return stages;
}

CatalogCache::Entry load_catalog(const Value& root, const Json& entries, const ParameterFile& file,
                                 CatalogCache* cache) {
  const std::vector<DrawingRequest> drawings = drawings_of(root["stages"]);
  const auto load = [&] {
    Assets assets(file.reader(), file.path);
    Catalog catalog = read_catalog(root["catalog"], drawings, assets);
    return CatalogCache::Entry{std::move(catalog), assets.digests(), assets.warnings()};
  };
  if (!cache) return load();

  std::string key =
      fmt::format("{}\n{}\n{}", file.built_in, file.path.parent_path().string(), entries.dump());
  for (const DrawingRequest& drawing : drawings)
    key += fmt::format("\n{} {}", drawing.symmetry, drawing.file.text());
  const std::lock_guard lock(cache->mutex);
  if (!cache->entries.contains(key)) {
    constexpr std::size_t most_kept = 64;
    if (cache->entries.size() == most_kept) cache->entries.clear();
    cache->entries[key] = load();
  }
  return cache->entries[key];
}

CellLayout cell_layout(const Value& file, const Catalog& catalog) {
  const auto first = std::ranges::find_if(catalog.tilesets(), &Tileset::has_art);
  CellLayout layout = first == catalog.tilesets().end() ? CellLayout{{4, 4}} : first->layout;
  if (file.has("cell")) layout.size = file["cell"].size();
  if (file.has("isometric")) layout.isometric = file["isometric"].boolean();
  return layout;
}

}  // namespace

const Type& parameter_file_type() {
  using namespace type;
  static const Type file = record({
      {"format", integer(1, current_format), required,
       "Write 1. The format fixes the syntax, the defaults and the algorithms."},
      {"name", text(), optional, "Names the maps' folder in a batch. Otherwise the file's stem."},
      {"version", text(), "\"\"", "Your own version of this file, recorded in manifests."},
      {"size", pair(1, max_window_side), "[128, 128]",
       "Width and height of the window in cells, unless `--size` is given."},
      {"chunk", integer(1, 4096), "32",
       "The side of a chunk in cells. Changing it rerolls `automaton` and `connect`."},
      {"cell", pair(1, max_tile_side), optional,
       "Width and height of a cell in pixels. Otherwise those of the first tileset with art."},
      {"isometric", boolean(), optional,
       "Whether cells are drawn as diamonds. Otherwise the first tileset with art decides."},
      {"catalog", catalog_type(), "[]", "The tilesets."},
      {"stages", stages_type(), required,
       "Each stage makes one layer. Their order does not matter."},
      {"layers", texts("layer", 1, max_stages), optional,
       "The layers to export, bottom first. Otherwise all layers of tiles and objects; if none is "
       "of "
       "tiles, the last other layer lies beneath."},
      {"$schema", text("path"), optional, "Points an editor at the output of `seedmap schema`."},
  });
  return file;
}

void refuse_newer_format(const Json& document, const std::string& file) {
  const auto format = document.find("format");
  if (format != document.end() && format->is_number_integer() && *format > current_format) {
    refuse("{} has format {}, but this seedmap reads up to format {}; install a newer one", file,
           format->dump(), current_format);
  }
}

ParameterFile ParameterFile::preset(const std::string& name) {
  const std::optional<fs::path> path = preset_path(name);
  if (!path) {
    refuse("unknown preset \"{}\" (choose from: {}); a newer seedmap may have it", name,
           join(preset_editions(), ", "));
  }
  return {*path, true};
}

FileReader ParameterFile::reader() const {
  if (built_in) return read_built_in;
  return own_reader ? own_reader : read_file;
}

std::string digest_of_parameters(const ParameterFile& file) {
  return digest_of_document(read_document(file));
}

Recipe load_recipe(const ParameterFile& file, const Names& overrides, CatalogCache* catalogs) {
  const JsonPath place{file.path.string()};
  Json document = read_document(file);
  if (!document.is_object()) place.fail("a parameter file is one JSON object, in { and }");
  refuse_newer_format(document, place.file);

  Recipe recipe;
  recipe.file = file;
  recipe.overrides = overrides;
  recipe.digest = digest_of_document(document);
  if (file.built_in) recipe.edition = preset_edition(file.path, document);
  for (const std::string& assignment : overrides)
    apply_override(document, assignment, names_of(parameter_file_type().fields));
  Assets assets(file.reader(), file.path);
  const auto tables = std::make_shared<JsonPath::Inclusions>();
  conform(document, parameter_file_type(), place, [&](const std::string& name, const JsonPath& at) {
    tables->emplace(at.steps, name);
    try {
      return assets.csv(path_beside({}, name));
    } catch (const InputError& error) {
      at.fail(error.what());
    }
  });

  const Value root(document, {place.file, "", tables});
  recipe.format = root["format"].integer();
  recipe.name = root.has("name") ? root["name"].text() : file.path.stem().string();
  recipe.version = root["version"].text();
  recipe.size = root["size"].size();
  recipe.chunk_side = root["chunk"].integer();
  CatalogCache::Entry art = load_catalog(root, document["catalog"], file, catalogs);
  recipe.catalog = art.catalog;
  recipe.cell = cell_layout(root, recipe.catalog);
  recipe.assets = assets.digests();
  recipe.assets.merge(art.assets);
  recipe.warnings = art.warnings;
  try {
    recipe.graph = build_stages(root, recipe.catalog);
  } catch (const InputError& error) {
    if (recipe.warnings.empty()) throw;
    refuse("{} (this may be why: {})", error.what(), recipe.warnings[0]);
  }
  recipe.exported = exported_stages(root, recipe.graph);
  return recipe;
}

}  // namespace seedmap
