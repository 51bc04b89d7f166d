#include "jobs/init/starter_file.h"

#include "jobs/init/area_shapes.h"
#include "params/formats.h"

namespace seedmap::init {
namespace {

using detect::Material;

std::string braced(const Names& members) { return "{" + join(members, ", ") + "}"; }

std::string member(const std::string& name, const std::string& value) {
  return json_string(name) + ": " + value;
}

std::string whole_file(const Names& entries, const Names& stages, const Names& layers) {
  return fmt::format(
      "{{\n  \"format\": {}, \"size\": [64, 48],\n  \"catalog\": [\n    {}\n  ],\n  \"stages\": "
      "[\n    {}\n  ],\n  \"layers\": {}\n}}\n",
      newest_format, join(entries, ",\n    "), join(stages, ",\n    "), json_list(layers));
}

std::string choice_of_set(const SurveyedSet& set) {
  std::string choice = member("tileset", json_string(set.tileset->name));
  if (set.tileset->rules.size() > 1)
    choice += ", " + member("wangset", json_string(set.rules->name));
  return choice;
}

std::string noise_name(int noise) {
  return noise == 0 ? "height" : fmt::format("patches_{}", noise);
}

std::string bands_text(const Bands& bands) {
  Names tests;
  for (const auto& [noise, band] : bands) {
    Names limits;
    if (band.above > 0) limits.push_back(fmt::format("\"above\": 0.{:02}", band.above));
    if (band.below < 100) limits.push_back(fmt::format("\"below\": 0.{:02}", band.below));
    tests.push_back(member(noise_name(noise), braced(limits)));
  }
  return braced(tests);
}

/// One that sets off the first terrain over it: water or sky, grass, or the air of a cave.
const char* base_color(const WorldPlan& plan) {
  const Area& over = plan.areas[1];
  const Material material = over.terrain->material;
  const SurveyedSet& set = *plan.layers[0].set;
  // What is blue and has cliffs but no bank is ice or rock.
  const bool is_on_grass = (over.is_water() && (set.has_banks || !set.has_cliffs)) ||
                           plan.is_line(over) || (material == Material::Dirt && !set.has_cliffs);
  if (is_on_grass && material != Material::Grass) return "#6aa84f";
  if (material <= Material::Snow) return "#4f8fc9";
  const detect::Tone tone = detect::tone_of(over.terrain->picture);
  return tone[0] + tone[1] + tone[2] < 240 ? "#8fa3b8" : "#252a3a";
}

bool hides_base(const PlannedLayer& first) {
  return std::ranges::all_of(first.set->terrains, [](const SurveyedTerrain& terrain) {
    return terrain.is_solid && !terrain.is_unset();
  });
}

class StarterWriter {
 public:
  StarterWriter(const Catalog& catalog, const WorldPlan& plan)
      : catalog_(catalog), plan_(plan), shapes_(shape_areas(plan)), names_(layer_names(plan)) {}

  std::string text(const ArtEntry& entry, const std::vector<TileId>& plants) {
    entries_ = {fmt::format("{{\"file\": {}{}{}}}", json_string(entry.file), entry.more_keys,
                            plain_weights())};
    add_noises();
    if (plan_.has_base() && !hides_base(plan_.layers[0])) add_base();
    for (int layer = 0; layer < std::ssize(plan_.layers); ++layer) add_layer(layer);
    if (!plants.empty()) add_plants(plants);
    return whole_file(entries_, stages_, exported_);
  }

 private:
  void add_stage(const std::string& comment, const std::string& name, const char* kind,
                 const std::string& keys) {
    stages_.push_back(fmt::format(R"({}{{"name": {}, "kind": "{}", {}}})",
                                  comment.empty() ? "" : "// " + comment + "\n    ",
                                  json_string(name), kind, keys));
  }

  /// Where a tileset gives a terrain's decorated tiles the weight of its plain one.
  std::string plain_weights() const {
    std::map<TileId, std::size_t> weights;
    for (const Area& area : plan_.areas) {
      if (!area.terrain || area.terrain->tiles.size() < 2 || catalog_.tilesets().size() > 1)
        continue;
      const std::vector<TileId>& tiles = area.terrain->tiles;
      const Tile& plainest = catalog_.tile(tiles.front());
      const Tile& busiest = catalog_.tile(tiles.back());
      const bool stands_out =
          4 * detect::roughness(busiest.picture) > 5 * detect::roughness(plainest.picture) + 4;
      if (stands_out && plainest.weight == unit_weight && busiest.weight == unit_weight &&
          !plainest.original)
        weights[tiles.front()] = 5 * (tiles.size() - 1);
    }
    Names members;
    for (const auto& [id, weight] : weights)
      members.push_back(
          fmt::format(R"("#{}": {{"weight": {}}})", id - catalog_.tileset_of(id).first_id, weight));
    return members.empty()
               ? ""
               : ",\n     // Plain tiles are commoner than their variants.\n     \"tiles\": " +
                     braced(members);
  }

  void add_noises() {
    for (int noise = 0; noise < std::ssize(shapes_.periods); ++noise) {
      add_stage(noise == 0 ? "Noise shapes the terrains. A longer period gives larger shapes." : "",
                noise_name(noise), "noise",
                fmt::format(R"("period": {}, "octaves": 2)", shapes_.periods[noise]));
    }
  }

  void add_base() {
    Names tiles;
    if (const SurveyedTerrain* ground = plan_.areas[0].terrain) {
      for (const TileId id : ground->tiles) {
        if (!detect::is_opaque(detect::tone_of(catalog_.tile(id).picture)) && !tiles.empty())
          continue;
        tiles.push_back(member(
            catalog_.reference(id),
            std::to_string(tiles.empty() ? std::max<std::size_t>(1, 8 * (ground->tiles.size() - 1))
                                         : 1)));
      }
    } else {
      entries_.push_back(
          fmt::format(R"({{"name": "backdrop", "tiles": {{"color": "{}"}}}})", base_color(plan_)));
      tiles = {member("backdrop/color", "1")};
    }
    add_stage("The base shows wherever the layers over it are clear.", "base", "scatter",
              R"("density": 1, "tiles": )" + braced(tiles));
    exported_.emplace_back("base");
  }

  /// Holds where the area shows through all the layers below `limit`.
  Names tests_for_bare(int area, int limit) const {
    const Area& wanted = plan_.areas[area];
    Names tests;
    for (int layer = std::max(0, wanted.layer); layer < limit; ++layer) {
      const SurveyedTerrain& terrain =
          layer == wanted.layer ? *wanted.terrain : *plan_.layers[layer].outside;
      const bool may_be_empty = layer != wanted.layer && !terrain.is_unset();
      tests.push_back(member(names_[layer], may_be_empty
                                                ? "[" + json_string(terrain.name) + ", \"none\"]"
                                                : json_string(terrain.name)));
    }
    return tests;
  }

  static std::string rule(const SurveyedTerrain& terrain, const std::string& where) {
    return fmt::format("{{\"class\": {}{}}}", json_string(terrain.name),
                       where.empty() ? "" : ", \"where\": " + where);
  }

  /// Straight lines along both axes, a few cells apart.
  Names line_rules(const Area& area) {
    const std::string& name = names_[area.layer];
    const bool has_ends = plan_.layers[area.layer].set->has_line_ends;
    if (has_ends)
      add_stage("Lines run only where this noise is high.", name + "_reach", "noise",
                R"("period": 24, "octaves": 1)");
    Names rules;
    for (const char* axis : {"x", "y"}) {
      const std::string chain = name + "_" + axis;
      add_stage(
          rules.empty() ? "Straight lines along each axis. A greater weight from gap to gap sets "
                          "them further apart."
                        : "",
          chain, "markov",
          fmt::format(R"("along": "{}", "step": 1, "table": {{"line": {{"a": 1}}, "a": {{"b": 1}},)"
                      "\n     "
                      R"("b": {{"c": 1}}, "c": {{"gap": 1}}, "gap": {{"gap": 4, "line": 1}}}})",
                      axis));
      Names tests = {member(chain, "\"line\"")};
      if (has_ends) tests.push_back(member(name + "_reach", R"({"above": 0.48})"));
      rules.push_back(rule(*area.terrain, braced(tests)));
    }
    return rules;
  }

  void add_layer(int index) {
    const PlannedLayer& layer = plan_.layers[index];
    Names rules;
    // The first rule that holds wins, so an area goes before the one that it lies in.
    for (std::size_t area = plan_.areas.size() - 1; area > 0; --area) {
      const Area& drawn = plan_.areas[area];
      if (drawn.layer != index) continue;
      rules = rules + (plan_.is_line(drawn)
                           ? line_rules(drawn)
                           : Names{rule(*drawn.terrain, bands_text(shapes_.bands[area]))});
    }
    rules.push_back(rule(*layer.outside, ""));
    const std::string layout = names_[index] + "_layout";
    add_stage(
        index == 0
            ? "The first rule that holds gives a cell its terrain. Move a limit to change a share."
            : "",
        layout, "classify", "\"rules\": [\n      " + join(rules, ",\n      ") + "]");
    std::string keys = choice_of_set(*layer.set) + ", " + member("follow", json_string(layout));
    if (const Names tests = tests_for_bare(layer.host, index); !tests.empty()) {
      keys += ",\n     " + member("where", braced(tests));
      // Shapes are closed with the background where the layers below cut them off.
      if (!layer.outside->is_unset())
        keys +=
            ", " + member("background", json_string(catalog_.reference(layer.outside->tiles[0])));
    }
    add_stage(index == 0 ? "Draws that layout with tiles that fit each other." : "", names_[index],
              "wfc", keys);
    exported_.push_back(names_[index]);
  }

  void add_plants(const std::vector<TileId>& plants) {
    Names tiles;
    tiles.reserve(plants.size());
    for (const TileId id : plants) tiles.push_back(member(catalog_.reference(id), "1"));
    add_stage("Plants stand in groves.", "groves", "noise", R"("period": 12, "octaves": 2)");
    const Names tests = tests_for_bare(plan_.mainland(), static_cast<int>(plan_.layers.size())) +
                        Names{R"("groves": {"above": 0.54})"};
    add_stage("", "plants", "scatter",
              fmt::format("\"density\": 0.2, \"tiles\": {},\n     \"where\": {}", braced(tiles),
                          braced(tests)));
    exported_.emplace_back("plants");
  }

  const Catalog& catalog_;
  const WorldPlan& plan_;
  AreaShapes shapes_;
  Names names_;
  Names entries_;
  Names stages_;
  Names exported_;
};

}  // namespace

Names layer_names(const WorldPlan& plan) {
  Names names;
  std::map<std::string, int> counts;
  for (const PlannedLayer& layer : plan.layers) {
    const std::string kind = layer.set->draws_lines              ? "lines"
                             : names.empty() && !plan.has_base() ? "ground"
                                                                 : "cover";
    const int number = ++counts[kind];
    names.push_back(number == 1 ? kind : fmt::format("{}_{}", kind, number));
  }
  return names;
}

std::string starter_text(const ArtEntry& entry, const Catalog& catalog, const WorldPlan& plan,
                         const std::vector<TileId>& plants) {
  return StarterWriter(catalog, plan).text(entry, plants);
}

std::string free_starter_text(const ArtEntry& entry, const SurveyedSet& set) {
  return whole_file({fmt::format("{{\"file\": {}{}}}", json_string(entry.file), entry.more_keys)},
                    {fmt::format(R"({{"name": "ground", "kind": "wfc", {}}})", choice_of_set(set))},
                    {"ground"});
}

}  // namespace seedmap::init
