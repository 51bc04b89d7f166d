#include "world/recipe.h"

#include <nlohmann/json.hpp>
#include <set>

#include "core/digest.h"
#include "core/error.h"
#include "params/presets.h"
#include "world/checked_file.h"
#include "world/load_watcher.h"

namespace seedmap {
namespace {

Json read_document(const ParameterFile& file) {
  return parse_json(file.reader()(file.path), file.path.string());
}

std::string digest_of_document(const Json& document) { return digest_of(document.dump()); }

/// Those of the last of `stages`, unless the file places them itself.
void add_continuations(const Names& listed, const StageGraph& graph, std::vector<int>& stages) {
  const int owner = stages.back();
  const std::string start = graph.stages[owner].name + '/';
  for (int stage = 0; stage < std::ssize(graph.stages); ++stage) {
    const Stage& other = graph.stages[stage];
    if (other.layer.is_continuation && other.name.starts_with(start) &&
        !find_name(listed, other.name))
      stages.insert(other.layer.lies_beneath ? std::ranges::find(stages, owner) : stages.end(),
                    stage);
  }
}

std::vector<int> exported_stages(const Value& file, const StageGraph& graph) {
  std::vector<int> stages;
  if (file.has("layers")) {
    const Value layers = file["layers"];
    for (const std::string& name : layers.names()) {
      const int stage = layers.index_in(graph.stage_names(), name, "layer");
      if (std::count(stages.begin(), stages.end(), stage) > 0)
        layers.fail("\"{}\" is listed twice", name);
      stages.push_back(stage);
      add_continuations(layers.names(), graph, stages);
    }
    return stages;
  }
  std::optional<int> backdrop;
  std::vector<int> on_backdrop;
  bool has_tile_layer = false;
  for (int stage = 0; stage < std::ssize(graph.stages); ++stage) {
    if (graph.stages[stage].layer.is_on_request) continue;
    const LayerType type = graph.stages[stage].layer.type;
    const bool lies_beneath = graph.stages[stage].layer.lies_beneath;
    has_tile_layer |= type == LayerType::Tiles && !lies_beneath;
    if (lies_beneath) {
      stages.insert(stages.end() - 1, stage);
    } else if (has_tiles(type)) {
      stages.push_back(stage);
    } else if (graph.stages[stage].layer.is_sparse) {
      on_backdrop.push_back(stage);
    } else {
      backdrop = stage;
    }
  }
  if (has_tile_layer) return stages;
  if (backdrop) on_backdrop.insert(on_backdrop.begin(), *backdrop);
  return on_backdrop + stages;
}

/// Of two stages that should keep clear of each other, where neither reads the other.
void warn_of_collisions(const Recipe& recipe, Assets& assets) {
  const StageGraph& graph = recipe.graph;
  const auto leads_to = [&](int stage, const std::vector<int>& readers) -> bool {
    return graph.passes_behind(readers, 1)[graph.on_floor(graph.stages[stage].layer.pass, 1)];
  };
  for (int blocker = 0; blocker < std::ssize(graph.stages); ++blocker) {
    const std::optional<Obstacle> obstacle = graph.stages[blocker].layer.obstacle;
    if (!obstacle || !leads_to(blocker, recipe.exported)) continue;
    for (int mover = 0; mover < std::ssize(graph.stages); ++mover) {
      const std::map<Obstacle, std::string>& shuns = graph.stages[mover].layer.shuns;
      if (!shuns.contains(*obstacle) || !leads_to(mover, recipe.exported) ||
          graph.heeds(mover, blocker) || leads_to(mover, {blocker}))
        continue;
      const std::string& name = graph.stages[blocker].name;
      assets.warn(fmt::format(R"({}: "{}" may run into "{}"; to keep it clear, give it {})",
                              recipe.file.path.string(), graph.stages[mover].name, name,
                              fmt::format(fmt::runtime(shuns.at(*obstacle)), name)));
    }
  }
}

/// Tells apart the requests that bring different tiles.
std::string drawing_key(const DrawingRequest& drawing) {
  return fmt::format("{} {} {} {} {}", drawing.stage, drawing.symmetry, drawing.with_objects,
                     drawing.tile.has_value(), drawing.tile.value_or(drawing.file.text()));
}

CatalogCache::Entry load_catalog(const Value& root, const Json& entries, const ParameterFile& file,
                                 CatalogCache* cache) {
  const std::vector<DrawingRequest> drawings = drawings_of(root["stages"]);
  const std::string& ids = root["tile_ids"].text();
  const std::string& tags = root["tags"].text();
  const auto load = [&] {
    Assets assets(file.reader(), file.path);
    Catalog catalog = read_catalog(root["catalog"], drawings, assets,
                                   ids == "stable" ? TileNumbering::Stable : TileNumbering::Packed,
                                   tags == "shared" ? TagScope::Shared : TagScope::Own);
    return CatalogCache::Entry{std::move(catalog), assets.digests(), assets.warnings()};
  };
  if (!cache) return load();

  std::string key = fmt::format("{} {} {} {}\n{}\n{}", ids, tags, file.built_in, file.kept,
                                file.path.parent_path().string(), entries.dump());
  for (const DrawingRequest& drawing : drawings) key += '\n' + drawing_key(drawing);
  const std::lock_guard lock(cache->mutex);
  if (!cache->entries.contains(key)) {
    constexpr std::size_t most_kept = 64;
    if (cache->entries.size() == most_kept) cache->entries.clear();
    cache->entries[key] = load();
  }
  return cache->entries[key];
}

Basis basis_of(const CheckedFile& file, const AssetDigests& assets, const StageGraph& graph) {
  Basis basis;
  basis.add_settings(file.document(), file.type());
  basis.add_common_knowledge(graph);
  for (const auto& [path, digest] : assets) basis.add(fmt::format("asset {} {}", digest, path));
  // The tiles of one floor's drawing are in every floor's catalog.
  std::set<std::string> drawings;
  for (const DrawingRequest& drawing : drawings_of(file.root()["stages"])) {
    if (drawings.insert(drawing_key(drawing)).second)
      basis.add(fmt::format("drawing {} {}", drawings.size(), drawing_key(drawing)));
  }
  return basis;
}

void read_top_keys(const Value& root, Recipe& recipe) {
  recipe.format = root["format"].integer();
  recipe.name = root.has("name") ? root["name"].text() : recipe.file.path.stem().string();
  recipe.version = root["version"].text();
  recipe.size = root["size"].size();
  recipe.chunk_side = root["chunk"].integer();
  recipe.is_patient = root["patient"].boolean();
  recipe.retiles = root["retile"].boolean();
  recipe.shows_object_ids = root["object_ids"].boolean();
  for (const auto& [old, now] : root["renamed"].entries()) recipe.renamed[old] = now.text();
}

CellLayout cell_layout(const Value& file, const Catalog& catalog) {
  const auto first = std::ranges::find_if(catalog.tilesets(), &Tileset::has_art);
  CellLayout layout = first == catalog.tilesets().end() ? CellLayout{{4, 4}} : first->layout;
  if (file.has("cell")) layout.size = file["cell"].size();
  if (file.has("isometric")) layout.isometric = file["isometric"].boolean();
  return layout;
}

}  // namespace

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

Recipe load_recipe(const ParameterFile& file, const Names& overrides, LoadOptions options) {
  return load_recipe(file, overrides, options, nullptr);
}

Recipe load_recipe(const ParameterFile& file, const Names& overrides, LoadOptions options,
                   const LoadWatcher& watch) {
  const std::string name = file.path.string();
  std::string text = file.reader()(file.path);
  Json document = parse_json(text, name);
  if (!document.is_object()) refuse("{}: a parameter file is one JSON object, in {{ and }}", name);
  refuse_newer_format(document, newest_format, name);

  Recipe recipe;
  recipe.file = file;
  recipe.overrides = overrides;
  recipe.digest = digest_of_document(document);
  if (file.built_in) recipe.edition = preset_edition(file.path, document);

  CheckedFile checked(std::move(document), std::move(text), name, overrides,
                      options.recorded_overrides);
  recipe.gains = gains_of_newest_format(checked.document(), checked.format());
  Assets assets(file.reader(), file.path);
  // Their rows become settings, each of which may be for some floors only.
  Assets tables(file.reader(), file.path);
  Problems problems;
  checked.check(tables, problems);
  const Value root = checked.root();
  read_top_keys(root, recipe);

  if (watch) watch("reading the art and the drawn maps");
  CatalogCache::Entry art;
  if (!problems.attempt(
          [&] { art = load_catalog(root, checked.document()["catalog"], file, options.catalogs); }))
    problems.refuse_any();
  if (watch) watch(rest_of_loading);
  recipe.catalog = art.catalog;
  recipe.cell = cell_layout(root, recipe.catalog);
  const bool had_problems = !problems.empty();
  recipe.graph = build_stages(root, recipe.catalog, assets, problems, watch);
  if (!had_problems && !problems.empty() && !art.warnings.empty())
    problems.add("this may be why: " + art.warnings[0]);
  problems.refuse_any();
  recipe.exported = exported_stages(root, recipe.graph);
  warn_of_collisions(recipe, assets);

  recipe.assets = assets.digests();
  recipe.assets.merge(art.assets);
  recipe.basis = basis_of(checked, recipe.assets, recipe.graph);
  recipe.assets.insert(tables.digests().begin(), tables.digests().end());
  recipe.warnings = art.warnings + tables.warnings() + assets.warnings();
  return recipe;
}

}  // namespace seedmap
