// Takes a stage's rules from an auto-layer of an LDtk project.
#include <nlohmann/json.hpp>

#include "algorithms/noise/lattice_noise.h"
#include "catalog/ldtk/art.h"
#include "core/error.h"
#include "stages/rules/setup.h"
#include "stages/where.h"

namespace seedmap::rules {
namespace {

/// Stands among IntGrid values for a cell past the level's edge.
constexpr int past_edge = -1;

const ldtk::Layer& chosen_layer(const Value& settings, const ldtk::Project& project) {
  const std::vector<const ldtk::Layer*> layers = project.auto_layers();
  Names names;
  for (const ldtk::Layer* layer : layers) names.push_back(layer->name);
  if (layers.empty()) settings["file"].fail("this project has no auto-layer with rules");
  if (settings.has("layer"))
    return *layers[settings["layer"].index_in(names, settings["layer"].text(), "auto-layer")];
  if (layers.size() > 1) settings.fail("give one of these as \"layer\": {}", abridged(names));
  return *layers[0];
}

/// For each value of the layer `from`, the IntGrid value that it stands for.
std::vector<int> grid_values(const Value& settings, const ldtk::Layer& grid, const Layer& from,
                             StageBuilder& builder) {
  std::vector<int> values(selected_values({}, settings.path(), from, builder.catalog()).size());
  const auto assign = [&](const Value& names, int value) {
    const Selection chosen = selected_values(names.names(), names.path(), from, builder.catalog());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = chosen[i] ? value : values[i];
  };
  Names names;
  for (const ldtk::GridValue& known : grid.values) {
    names.push_back(known.name);
    if (const auto same = find_name(from.classes, known.name)) values[*same + 1] = known.value;
  }
  for (const auto& [name, classes] : settings["values"].entries())
    assign(classes, grid.values[classes.index_in(names, name, "IntGrid value")].value);
  if (std::ranges::all_of(values, [](int value) { return value == 0; })) {
    builder.warn(settings.path(),
                 fmt::format("no class is called like a value of \"{}\" ({}), so the rules see an "
                             "empty level; say in \"values\" which classes stand for each",
                             grid.name, abridged(names)));
  }
  if (settings.has("outside")) assign(settings["outside"], past_edge);
  return values;
}

std::vector<bool> groups_in_use(const Value& settings, const ldtk::Layer& layer) {
  Names names;
  for (const ldtk::RuleGroup& group : layer.groups) names.push_back(group.name);
  const Names wanted = settings["groups"].names();
  for (const std::string& name : wanted) settings["groups"].index_in(names, name, "group of rules");
  std::vector<bool> in_use;
  in_use.reserve(names.size());
  for (const ldtk::RuleGroup& group : layer.groups)
    in_use.push_back(!group.is_optional || find_name(wanted, group.name));
  return in_use;
}

/// The tileset as the catalog has numbered it, under whatever name it has there.
const Tileset& in_catalog(const Tileset& read, const Value& file, const Catalog& catalog) {
  const auto is_same = [&](const Tileset& known) {
    if (known.original_count() != read.original_count()) return false;
    for (int index = 0; index < read.original_count(); ++index) {
      if (known.tiles[index].picture != read.tiles[index].picture) return false;
    }
    return std::ranges::all_of(read.copies, [&](const auto& copy) {
      return known.find_oriented(copy.first.first, copy.first.second) == copy.second;
    });
  };
  const Tileset* found = nullptr;
  for (const Tileset& known : catalog.tilesets()) {
    if ((!found || known.name == read.name) && is_same(known)) found = &known;
  }
  if (!found)
    file.fail("its tiles are not in the catalog; add {{\"file\": {}}} there",
              json_string(file.text()));
  return *found;
}

PassId add_patches(ldtk::Patches patches, StageBuilder& builder) {
  const auto upper_half = [patches](const Job& job) {
    const NoiseShape shape{.period = patches.period, .octaves = patches.octaves};
    fill_noise(shape, hash2(patches.seed, job.seed), job.area, job.out);
    for_each_in(job.area, [&](int x, int y) { job.out(x, y) = job.out(x, y) > field_max / 2; });
  };
  return builder.add({{}, upper_half});
}

patterns::Spacing spacing_of(const ldtk::Rule& rule) {
  using Stagger = patterns::Spacing::Stagger;
  return {rule.modulo, rule.modulo_offset,
          rule.checker == "Horizontal" ? Stagger::Rows
          : rule.checker == "Vertical" ? Stagger::Columns
                                       : Stagger::None};
}

class RuleConverter {
 public:
  RuleConverter(const ldtk::Layer& grid, std::vector<int> values, const Tileset& sheet,
                const Tileset& cuttings, StageBuilder& builder)
      : grid_(grid),
        values_(std::move(values)),
        sheet_(sheet),
        cuttings_(cuttings),
        builder_(builder) {}

  void add(const ldtk::Rule& rule, const std::vector<ldtk::FlippedRule>& flips, Setup& setup) {
    std::vector<patterns::Test> tests;
    const int middle = rule.side / 2;
    for_each_in({0, 0, rule.side, rule.side}, [&](int x, int y) {
      const int condition = rule.pattern[y * rule.side + x];
      if (condition != 0)
        tests.push_back({{x - middle, y - middle}, 0, accepted(condition, rule.outside, setup)});
    });
    if (std::ranges::find(values_, past_edge) != values_.end())
      tests.push_back({{}, 0, accepted(0, std::nullopt, setup)});
    if (rule.patches) tests.push_back(setup.test_of_mask(add_patches(*rule.patches, builder_)));

    patterns::Rule converted{
        static_cast<std::uint32_t>(rule.uid), {}, rule.chance, spacing_of(rule), rule.stops};
    for (const ldtk::FlippedRule& flip : flips) converted.forms.push_back(form(tests, flip));
    setup.set.rules.push_back(std::move(converted));
  }

 private:
  /// The condition 0 takes any cell of the level.
  std::size_t accepted(int condition, std::optional<int> outside, Setup& setup) {
    const auto [known, is_new] = accepted_.try_emplace({condition, outside.value_or(past_edge)});
    if (!is_new) return known->second;
    patterns::Accepted table;
    table.reserve(values_.size());
    for (const int held : values_) {
      const int value = held == past_edge ? outside.value_or(past_edge) : held;
      table.push_back(value != past_edge && (condition == 0 || grid_.accepts(condition, value)));
    }
    return known->second = setup.add_accepted(std::move(table));
  }

  patterns::Form form(std::vector<patterns::Test> tests, const ldtk::FlippedRule& flip) const {
    for (patterns::Test& test : tests)
      test.offset = {test.offset.x * flip.direction.x, test.offset.y * flip.direction.y};
    patterns::Form result{std::move(tests), {}, {}};
    for (const ldtk::Look& look : flip.looks) {
      patterns::Piece& piece = result.pieces.emplace_back();
      piece.hides_anchor = look.hides_cell;
      for (const auto& [offset, index, is_cutting] : look.parts) {
        const TileId tile = (is_cutting ? cuttings_ : sheet_).id(index);
        piece.parts.push_back({offset, tile, covers_cell(tile, builder_.catalog())});
      }
      result.weights.add(1);
    }
    return result;
  }

  const ldtk::Layer& grid_;
  std::vector<int> values_;
  const Tileset& sheet_;
  const Tileset& cuttings_;
  StageBuilder& builder_;
  /// By a condition and what counts as outside.
  std::map<std::pair<int, int>, std::size_t> accepted_;
};

}  // namespace

Type ldtk_type() {
  using namespace type;
  return record({
      {"file", text("path"), required, "An `.ldtk` project, which the catalog must name too."},
      {"layer", text("name"), optional, "Needed if more than one of its layers has rules."},
      {"values", table("IntGrid value", names_type()), "{}",
       "The classes or tiles that stand for each value. Otherwise the class of the same name does. "
       "Other cells are empty."},
      {"groups", texts("name"), "[]",
       "Optional groups of rules, and those of a biome, to switch on."},
      {"outside", names_type(), optional,
       "The classes or tiles that count as lying past a level's edge."},
  });
}

Setup ldtk_rules(const Value& settings, const Layer& from, StageBuilder& builder) {
  Assets& assets = builder.assets();
  const Value file = settings["file"];
  const fs::path path = path_beside({}, file.text());
  if (!ldtk::is_project(path)) file.fail("this is not an .ldtk project");
  const ldtk::Project project =
      file.answer_for([&] { return ldtk::read_project(assets.json(path), path); });
  const ldtk::Layer& layer = chosen_layer(settings, project);

  // The pictures serve only to find the catalog's, and are not kept.
  const std::int64_t held_pixels = assets.held_pixels;
  const Tileset tiles = file.answer_for(
      [&] { return ldtk::read_tileset(*project.sheet(layer.sheet), project, assets); });
  assets.held_pixels = held_pixels;
  const ldtk::LayerArt art =
      file.answer_for([&] { return ldtk::lay_out_rules(layer, project, tiles); });
  const Tileset& sheet = in_catalog(tiles, file, builder.catalog());
  const Tileset& cuttings =
      art.cuttings.tiles.empty() ? sheet : in_catalog(art.cuttings, file, builder.catalog());

  const ldtk::Layer& grid = *project.layer(layer.source);
  RuleConverter converter(grid, grid_values(settings, grid, from, builder), sheet, cuttings,
                          builder);
  const std::vector<bool> in_use = groups_in_use(settings, layer);
  Setup setup{patterns::RuleSet{}, {from.pass}};
  for (std::size_t i = 0; i < layer.rules.size(); ++i) {
    if (in_use[layer.rules[i].group]) converter.add(layer.rules[i], art.rules[i], setup);
  }
  return setup;
}

}  // namespace seedmap::rules
