#include "stages/where.h"

#include <set>

#include "core/vectors.h"

namespace seedmap {
namespace {

/// A condition on one layer: a range for a field, a table of accepted values for the other types.
struct Test {
  std::size_t input = 0;
  int from = 0;
  int to = field_max + 1;
  Selection accepted{};

  void narrow(const std::uint16_t* values, std::span<std::uint16_t> holds) const {
    if (!accepted.empty() && accepted.size() <= 32) {
      // A shift compiles to vector instructions, and a look into the table does not.
      std::uint32_t bits = 0;
      for (std::size_t i = 0; i < accepted.size(); ++i) bits |= std::uint32_t{accepted[i]} << i;
      for (std::size_t i = 0; i < holds.size(); ++i)
        holds[i] &= static_cast<std::uint16_t>(bits >> values[i]);
      return;
    }
    if (!accepted.empty()) {
      for (std::size_t i = 0; i < holds.size(); ++i) holds[i] &= accepted[values[i]];
      return;
    }
    const auto least = static_cast<std::uint16_t>(from);
    const auto most = static_cast<std::uint16_t>(to - 1);
    for (std::size_t i = 0; i < holds.size(); ++i) {
      holds[i] &= static_cast<std::uint16_t>((values[i] >= least) & (values[i] <= most));
    }
  }
};

struct Rule {
  std::vector<Test> tests;
  std::uint16_t result;
};

Test range_test(const Value& range) {
  if (!range.is_object()) range.fail("this layer is a field, so give a range: {{\"above\": 0.5}}");
  const auto level = [&](const char* key) {
    return static_cast<int>((range[key].probability() + field_max) >> 16);
  };
  Test test;
  if (range.has("above")) test.from = std::min(level("above"), field_max);
  if (range.has("below")) test.to = level("below");
  if (test.from >= test.to) range.fail("no value lies in this range");
  return test;
}

/// For each value of a layer, the names that select it.
std::vector<Names> names_by_value(const Layer& layer, const Catalog& catalog) {
  std::vector<Names> names = {{"none"}};
  for (const std::string& name : layer.classes) names.push_back({name});
  if (layer.type == LayerType::Classes) return names;
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      Names& known = names.emplace_back(tile.terrains);
      known.insert(known.end(), tile.tags.begin(), tile.tags.end());
      known.push_back(tileset.name + '/' + tile.name);
      // A tile with an index for a name, or one called like a terrain, adds nothing wrong here.
      known.push_back(tile.name);
      if (tile.original) known.push_back(tileset.tiles[*tile.original].name);
      if (tile.original) known.push_back(tileset.name + '/' + known.back());
    }
  }
  return names;
}

Test name_test(const Value& wanted, const Layer& layer, const Catalog& catalog) {
  if (wanted.is_object()) wanted.fail("this layer is not a field, so give a list of names");
  return {.accepted = selected_values(wanted.names(), wanted.path(), layer, catalog)};
}

void match_rows(const std::vector<Rule>& rules, const Job& job) {
  std::vector<std::uint16_t> row_holds(job.area.width);
  const std::span holds(row_holds);
  for (int y = job.area.y; y < job.area.bottom(); ++y) {
    std::uint16_t* out = &job.out(job.area.x, y);
    std::fill_n(out, holds.size(), 0);
    // Last to first, so that an earlier rule overwrites a later one.
    for (auto rule = rules.rbegin(); rule != rules.rend(); ++rule) {
      std::fill(holds.begin(), holds.end(), 1);
      for (const Test& test : rule->tests)
        test.narrow(&job.input(test.input)(job.area.x, y), holds);
      const std::uint16_t result = rule->result;
      for (std::size_t i = 0; i < holds.size(); ++i) out[i] = holds[i] ? result : out[i];
    }
  }
}

}  // namespace

Type names_type() { return type::either(type::text("name"), type::list(type::text("name"), 1)); }

Selection selected_values(const Names& wanted, const JsonPath& place, const Layer& layer,
                          const Catalog& catalog) {
  std::set<std::string> asked;
  for (const std::string& name : wanted) asked.insert(lowercase(name));

  Selection selection;
  Names known;
  std::set<std::string> unmatched = asked;
  for (const Names& names : names_by_value(layer, catalog)) {
    selection.push_back(0);
    for (const std::string& name : names) {
      if (asked.contains(lowercase(name))) selection.back() = 1;
      unmatched.erase(lowercase(name));
      known.push_back(name);
    }
  }
  const bool of_classes = layer.type == LayerType::Classes;
  for (const std::string& name : unmatched) {
    // Such as "land/#12".
    const std::vector<TileId> tiles = of_classes ? std::vector<TileId>{} : catalog.matches(name);
    if (tiles.empty()) place.index_in(known, name, of_classes ? "class" : "terrain, tag or tile");
    for (const TileId tile : tiles) selection[tile] = 1;
  }
  return selection;
}

Selection selected_tiles(const Names& names, const JsonPath& place, const Catalog& catalog) {
  return selected_values(names, place, {LayerType::Tiles, 0}, catalog);
}

Field where_field(std::string help) {
  using namespace type;
  const Type range = record({
      {"above", fraction(), optional, "The field is at least this, on a scale of 0 to 1."},
      {"below", fraction(), optional, "The field is less than this."},
  });
  return {"where", table("layer", either(names_type(), range), 0, 16), optional, std::move(help)};
}

PassId add_first_match(const std::vector<Case>& cases, StageBuilder& builder) {
  std::vector<Read> reads;
  std::vector<Rule> rules;
  for (const auto& [owner, result] : cases) {
    Rule& rule = rules.emplace_back(Rule{{}, result});
    if (!owner.has("where")) continue;
    for (const auto& [name, wanted] : owner["where"].entries()) {
      const Layer layer = builder.layer(name, wanted);
      rule.tests.push_back(layer.type == LayerType::Field
                               ? range_test(wanted)
                               : name_test(wanted, layer, builder.catalog()));
      rule.tests.back().input = reads.size();
      reads.push_back({layer.pass});
    }
  }
  return builder.add(
      {reads, [rules](const Job& job) { vectorised([&] { match_rows(rules, job); }); }});
}

PassId add_masked(PassId source, PassId mask, StageBuilder& builder, bool with_objects) {
  const auto keep_inside = [with_objects](const Job& job) {
    const Rect area = job.area;
    for (int y = area.y; y < area.bottom(); ++y) {
      const std::uint16_t* values = &job.input(0)(area.x, y);
      const std::uint16_t* inside = &job.input(1)(area.x, y);
      std::uint16_t* out = &job.out(area.x, y);
      for (int i = 0; i < area.width; ++i)
        out[i] = static_cast<std::uint16_t>(values[i] * (inside[i] != 0));
    }
    if (!with_objects) return;
    for (const Object& object : job.inputs[0]->objects) {
      const Cell cell = object.cell;
      if (area.contains(cell) && job.input(1)(cell.x, cell.y) != 0) job.objects.push_back(object);
    }
  };
  return builder.add(
      {.reads = {{source}, {mask}}, .compute = keep_inside, .makes_objects = with_objects});
}

}  // namespace seedmap
