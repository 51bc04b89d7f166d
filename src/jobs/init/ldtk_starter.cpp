#include "jobs/init/ldtk_starter.h"

#include <nlohmann/json.hpp>

#include "catalog/ldtk/art.h"
#include "codecs/png.h"
#include "core/error.h"
#include "jobs/init/ldtk_sketch.h"
#include "world/map.h"

namespace seedmap {
namespace ldtk {
namespace {

constexpr Rect first_window{0, 0, 64, 48};
constexpr Rect trial_window{0, 0, 96, 96};
constexpr int trial_depth = 9;

/// Empty if its tiles can be read.
std::string problem_of(const Sheet& sheet, const Project& project, Assets& assets) try {
  assets.held_pixels = 0;
  read_tileset(sheet, project, assets);
  return "";
} catch (const InputError& error) {
  return error.what();
}

/// A map has one size of cell, so it is that of the layers with the most rules.
std::vector<const Layer*> usable_layers(const Project& project, Assets& assets, Names& left_out) {
  std::vector<const Layer*> layers;
  std::map<int, std::size_t> rules_by_grid;
  for (const Layer* layer : project.auto_layers()) {
    const std::string problem = project.layer(layer->source)->values.empty()
                                    ? "its IntGrid has no values"
                                    : problem_of(*project.sheet(layer->sheet), project, assets);
    if (problem.empty()) {
      layers.push_back(layer);
      rules_by_grid[layer->grid] += layer->rules.size();
    } else {
      left_out.push_back(fmt::format("{}: {}", layer->name, problem));
    }
  }
  const auto most =
      std::ranges::max_element(rules_by_grid, {}, [](const auto& entry) { return entry.second; });
  std::erase_if(layers, [&](const Layer* layer) {
    if (layer->grid == most->first) return false;
    left_out.push_back(fmt::format("{}: its cells have {} pixels, and the map's have {}",
                                   layer->name, layer->grid, most->first));
    return true;
  });
  return layers;
}

std::vector<const Layer*> grids_read_by(const std::vector<const Layer*>& layers,
                                        const Project& project) {
  std::vector<const Layer*> grids;
  for (const Layer& grid : project.layers) {
    if (std::ranges::find(layers, grid.uid, &Layer::source) != layers.end()) grids.push_back(&grid);
  }
  return grids;
}

/// For each grid: 0, but for the one value that the most rules ask for in the middle of a pattern.
std::vector<int> most_dressed_value(const std::vector<const Layer*>& grids,
                                    const std::vector<const Layer*>& layers) {
  std::vector<int> values;
  std::ptrdiff_t most = -1;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    for (const GridValue& known : grids[i]->values) {
      const auto asks_for_it = [&](const Rule& rule) {
        const int middle = rule.pattern[rule.pattern.size() / 2];
        return middle > 0 && grids[i]->accepts(middle, known.value);
      };
      std::ptrdiff_t count = 0;
      for (const Layer* layer : layers) {
        if (layer->source == grids[i]->uid)
          count += std::ranges::count_if(layer->rules, asks_for_it);
      }
      if (count <= most) continue;
      most = count;
      values.assign(grids.size(), 0);
      values[i] = known.value;
    }
  }
  return values;
}

/// The commonest tile of a floor that was painted by hand beneath the layer `lowest`.
std::optional<std::string> floor_tile(const Level& level, const Layer& lowest,
                                      const Project& project, Assets& assets) {
  for (const Layer* layer = project.layers.data(); layer != &lowest; ++layer) {
    const Sheet* sheet = project.sheet(layer->sheet);
    if (!level.fills.contains(layer->uid) || !sheet || sheet->tile_side != lowest.grid) continue;
    const int tile = level.fills.at(layer->uid);
    if (tile < sheet->tile_counts().area() && problem_of(*sheet, project, assets).empty())
      return numbered_reference(sheet->name, tile, 0);
  }
  return std::nullopt;
}

/// LDtk's names have no spaces, so these cannot clash with a layer's.
std::string grid_stage_name(const Layer& grid) { return json_string(grid.name + " grid"); }

/// A stage that lays one tile everywhere.
std::string fill_stage(const std::string& name, const std::string& tile) {
  return fmt::format(
      R"(    {{"name": {}, "kind": "rules", "from": "level sketch", "rules": [{{"tile": {}}}]}})",
      json_string(name), json_string(tile));
}

class LevelStarter {
 public:
  LevelStarter(const ArtRequest& request, const Project& project, std::vector<const Layer*> layers,
               const std::vector<Level>& levels, Assets& assets)
      : request_(request),
        project_(project),
        layers_(std::move(layers)),
        grids_(grids_read_by(layers_, project)),
        sketch_(best_sketch(levels, grids_, most_dressed_value(grids_, layers_))),
        level_(sketch_.level ? *sketch_.level : levels[0]),
        floor_(floor_tile(level_, *layers_[0], project, assets)),
        sketch_file_(request.art.stem().string() + "-level.png") {}

  Starter finish(Names left_out) {
    Starter starter{{{sketch_file_, png_bytes(sketch_.picture)}}};
    measure_depths(starter.files[0].bytes);
    std::erase_if(layers_, [&](const Layer* layer) {
      if (depths_[layer] == 0)
        left_out.push_back(layer->name + ": its rules place nothing on this level");
      return depths_[layer] == 0;
    });
    if (layers_.empty())
      refuse("the rules of {} place no tiles on a trial level", request_.art.string());
    starter.files.push_back({request_.parameter_file(), parameter_file(request_.reference())});

    starter.notes.push_back(
        fmt::format("the level grows from {}, {}; repaint it to change the level", sketch_file_,
                    sketch_.level ? "a sketch of " + level_.name
                                  : "a stock sketch, since none of the levels grows well"));
    for (const Layer& layer : project_.layers) {
      if (layer.is_painted_by_hand) left_out.push_back(layer.name + ": it is painted by hand");
    }
    for (const std::string& reason : left_out) starter.notes.push_back("left out " + reason);
    return starter;
  }

 private:
  /// Makes a map with room for the highest stacks of tiles, and notes how much of that is used.
  void measure_depths(const std::string& sketch_bytes) {
    for (const Layer* layer : layers_) depths_[layer] = trial_depth;
    const fs::path trial = request_.art.parent_path() / request_.parameter_file();
    const auto read = [&](const fs::path& path) {
      if (path == trial) return parameter_file(request_.art.filename().generic_string());
      return path.filename() == sketch_file_ ? sketch_bytes : read_file(path);
    };
    const Recipe recipe = load_recipe({trial, false, read});
    Generator generator(recipe, World(1));
    const auto has_tiles = [](const MapLayer& each) {
      return std::ranges::any_of(each.cells.values(), [](TileId tile) { return tile != 0; });
    };
    const Names names = recipe.graph.stage_names();
    for (const Layer* layer : layers_) {
      std::vector<int> stacked;
      for (const std::string& name : layer_names(*layer))
        stacked.push_back(find_name(names, name).value());
      depths_[layer] = static_cast<int>(
          std::ranges::count_if(generator.map_of(stacked, trial_window).layers, has_tiles));
    }
  }

  Names layer_names(const Layer& layer) const {
    Names names = {layer.name};
    for (int level = 2; level <= depths_.at(&layer); ++level)
      names.push_back(fmt::format("{}/{}", layer.name, level));
    return names;
  }

  std::string parameter_file(const std::string& project_file) const {
    Names exported = {"level background"};
    if (floor_) exported.emplace_back("level floor");
    for (const Layer* layer : layers_) exported = exported + layer_names(*layer);
    return fmt::format(
        "{{\n"
        "  \"format\": {0}, \"size\": [{1}, {2}], \"cell\": [{3}, {3}],\n"
        "  \"catalog\": [\n"
        "    {{\"file\": {4}}},\n"
        "    {{\"name\": \"level colors\", \"tiles\": {{\"level background\": \"{5}\"}}}}],\n"
        "  \"stages\": [\n{6}\n  ],\n"
        "  // Where rules stack tiles, the upper ones are in NAME/2 and so on.\n"
        "  \"layers\": {7}\n"
        "}}\n",
        newest_format, first_window.width, first_window.height, layers_[0]->grid,
        json_string(project_file), color_text(level_.background),
        join(layout_stages() + tile_stages(project_file), ",\n"), json_list(exported));
  }

  Names layout_stages() const {
    Names stages = {fmt::format(
        "    // An endless level in which every 3 x 3 cells occur somewhere in the sketch.\n"
        "    {{\"name\": \"level sketch\", \"kind\": \"wfc\",\n     \"example\": {}}}",
        example_settings(sketch_file_))};
    for (const Layer* grid : grids_read_by(layers_, project_)) {
      stages.push_back(fmt::format(
          "    // The IntGrid. Any stage whose classes are named like its values can stand here.\n"
          "    {{\"name\": {}, \"kind\": \"classify\", \"rules\": [\n      {}]}}",
          grid_stage_name(*grid), join(classes_of(*grid), ",\n      ")));
    }
    return stages;
  }

  Names classes_of(const Layer& grid) const {
    const auto place = std::ranges::find(grids_, &grid) - grids_.begin();
    Names rules;
    for (const GridValue& known : grid.values) {
      Names colors;
      for (const auto& [color, values] : sketch_.meanings) {
        if (values[place] == known.value) colors.push_back(color);
      }
      if (colors.empty()) continue;
      rules.push_back(fmt::format(R"({{"class": {}, "where": {{"level sketch": {}}}}})",
                                  json_string(known.name), json_list(colors)));
    }
    rules.emplace_back(R"({"class": "no value"})");
    return rules;
  }

  Names tile_stages(const std::string& project_file) const {
    Names stages = {fill_stage("level background", "level background")};
    if (floor_) stages.push_back(fill_stage("level floor", *floor_));
    for (const Layer* layer : layers_) {
      const Names groups =
          level_.groups.contains(layer->uid) ? level_.groups.at(layer->uid) : Names{};
      stages.push_back(
          fmt::format("    {{\"name\": {0}, \"kind\": \"rules\", \"from\": {1}, \"depth\": {2},\n"
                      "     \"ldtk\": {{\"file\": {3}, \"layer\": {0}{4}}}}}",
                      json_string(layer->name), grid_stage_name(*project_.layer(layer->source)),
                      depths_.at(layer), json_string(project_file),
                      groups.empty() ? "" : ", \"groups\": " + json_list(groups)));
    }
    return stages;
  }

  const ArtRequest& request_;
  const Project& project_;
  /// Bottom first.
  std::vector<const Layer*> layers_;
  std::vector<const Layer*> grids_;
  Sketch sketch_;
  /// Gives the background, the floor and the optional rules.
  const Level& level_;
  std::optional<std::string> floor_;
  std::string sketch_file_;
  std::map<const Layer*, int> depths_;
};

}  // namespace
}  // namespace ldtk

Starter ldtk_starter(const ArtRequest& request) {
  Assets assets(read_file, {});
  const Json root = assets.json(request.art);
  const ldtk::Project project = ldtk::read_project(root, request.art);
  Names left_out;
  std::vector<const ldtk::Layer*> layers = ldtk::usable_layers(project, assets, left_out);
  if (layers.empty() && !left_out.empty())
    refuse("no auto-layer of {} can be used. {}", request.art.string(), join(left_out, "; "));
  if (layers.empty()) {
    refuse(
        "{} has no auto-layer with rules. Add some in LDtk, or give init the picture of a tileset",
        request.art.string());
  }
  std::vector<ldtk::Level> levels = ldtk::read_levels(root, project, assets);
  if (levels.empty()) levels.push_back({"", {0, 0, 0, ldtk::opaque}});
  return ldtk::LevelStarter(request, project, std::move(layers), levels, assets)
      .finish(std::move(left_out));
}

}  // namespace seedmap
