#include "stages/where.h"

#include <map>
#include <set>

#include "core/vectors.h"
#include "stages/expressions/expressions.h"
#include "stages/pieces.h"

namespace seedmap {
namespace {

struct Range {
  int from = 0;
  int to = field_max + 1;
};

/// Up to 16 rules, tested together. A cell has a bit for each, which is cleared if it fails there.
class RuleGroup {
 public:
  using Bits = std::uint16_t;

  bool is_full() const { return results_.size() == 16; }
  void add_rule(std::uint16_t result) { results_.push_back(result); }

  /// These narrow the rule that was added last.
  void require(std::size_t input, Range range) {
    ranges_.push_back({input, static_cast<std::uint16_t>(range.from),
                       static_cast<std::uint16_t>(range.to - 1), all_but_last()});
  }

  void require(std::size_t input, const Selection& accepted) {
    std::vector<Bits>& table = tables_.try_emplace(input, accepted.size(), all).first->second;
    for (std::size_t value = 0; value < table.size(); ++value)
      table[value] &= accepted[value] ? all : all_but_last();
  }

  /// Overwrites the cells of row `y` in which a rule holds.
  void match(const Job& job, int y, std::span<Bits> holds) const {
    std::ranges::fill(holds, all);
    for (const auto& [input, table] : tables_) {
      const std::uint16_t* values = &job.input(input)(job.area.x, y);
      for (std::size_t i = 0; i < holds.size(); ++i) holds[i] &= table[values[i]];
    }
    for (const auto [input, least, most, others] : ranges_) {
      const std::uint16_t* values = &job.input(input)(job.area.x, y);
      for (std::size_t i = 0; i < holds.size(); ++i)
        holds[i] &= ((values[i] >= least) & (values[i] <= most)) ? all : others;
    }
    std::uint16_t* out = &job.out(job.area.x, y);
    // Last to first, so that an earlier rule overwrites a later one.
    for (std::size_t rule = results_.size(); rule-- > 0;) {
      const std::uint16_t result = results_[rule];
      const auto bit = static_cast<Bits>(1U << rule);
      for (std::size_t i = 0; i < holds.size(); ++i) out[i] = holds[i] & bit ? result : out[i];
    }
  }

 private:
  struct RangeTest {
    std::size_t input;
    std::uint16_t least;
    std::uint16_t most;
    Bits others;
  };

  static constexpr Bits all = 0xFFFF;

  Bits all_but_last() const { return static_cast<Bits>(~(1U << (results_.size() - 1))); }

  std::vector<std::uint16_t> results_;
  std::vector<RangeTest> ranges_;
  /// By input and value: the rules that it does not fail.
  std::map<std::size_t, std::vector<Bits>> tables_;
};

Range range_test(const Value& range) {
  if (!range.is_object()) range.fail("this layer is a field, so give a range: {{\"above\": 0.5}}");
  const auto level = [&](const char* key) {
    return static_cast<int>((range[key].probability() + field_max) >> 16);
  };
  Range test;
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
      const std::optional<int> piece = (tile.original ? tileset.tiles[*tile.original] : tile).piece;
      if (piece && tileset.tiles[*piece].name != std::to_string(*piece))
        known.push_back(tileset.name + '/' + tileset.tiles[*piece].name);
      if (tile.original) known.push_back(tileset.tiles[*tile.original].name);
      if (tile.original) known.push_back(tileset.name + '/' + known.back());
    }
  }
  return names;
}

void warn_of_split_pieces(const Selection& selection, const Value& wanted, StageBuilder& builder) {
  for (const Tileset& tileset : builder.catalog().tilesets()) {
    for (int index = 0; !tileset.shares_tags && index < tileset.original_count(); ++index) {
      const TileId id = tileset.id(index);
      if (selection[id] == 0 || tileset.tiles[index].footprint.area() == 1) continue;
      const auto is_selected = [&](TileId part) { return part != 0 && selection[part] != 0; };
      if (std::ranges::all_of(piece_of(id, builder.catalog()).parts, is_selected)) continue;
      return builder.warn(
          wanted.path(),
          fmt::format(R"(this holds on one cell of "{}" only; with "tags": "shared" at the top of )"
                      "the file, it holds on the whole piece",
                      tileset.tiles[index].name));
    }
  }
}

Selection name_test(const Value& wanted, const Layer& layer, StageBuilder& builder) {
  if (wanted.is_object()) wanted.fail("this layer is not a field, so give a list of names");
  Selection selection = selected_values(wanted.names(), wanted.path(), layer, builder.catalog());
  if (layer.type == LayerType::Tiles) warn_of_split_pieces(selection, wanted, builder);
  return selection;
}

void match_rows(const std::vector<RuleGroup>& groups, const Job& job) {
  std::vector<RuleGroup::Bits> holds(job.area.width);
  job.out.fill(job.area, 0);
  for (int y = job.area.y; y < job.area.bottom(); ++y) {
    for (auto group = groups.rbegin(); group != groups.rend(); ++group) group->match(job, y, holds);
  }
}

}  // namespace

Type names_type() { return type::texts("name", 1); }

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
  return {"where", either(table("layer", either(names_type(), range), 0, 16), expression_type()),
          optional, std::move(help)};
}

PassId add_first_match(const std::vector<Case>& cases, StageBuilder& builder) {
  std::vector<Read> reads;
  const auto input_of = [&](PassId pass) {
    const std::size_t input = std::ranges::find(reads, pass, &Read::pass) - reads.begin();
    if (input == reads.size()) reads.push_back({pass});
    return input;
  };
  std::vector<RuleGroup> groups;
  for (const auto& [owner, result] : cases) {
    if (groups.empty() || groups.back().is_full()) groups.emplace_back();
    groups.back().add_rule(result);
    if (!owner.has("where")) continue;
    if (owner["where"].is_text()) {
      groups.back().require(input_of(add_condition(owner["where"], builder)), Range{1});
      continue;
    }
    for (const auto& [name, wanted] : owner["where"].entries()) {
      const Layer layer = builder.layer(name, wanted);
      const std::size_t input =
          input_of(has_tiles(layer.type) ? add_footprints(layer.pass, builder) : layer.pass);
      if (layer.type == LayerType::Field) {
        groups.back().require(input, range_test(wanted));
      } else {
        groups.back().require(input, name_test(wanted, layer, builder));
      }
    }
  }
  return builder.add(
      {.reads = reads,
       .compute = [groups](const Job& job) { vectorised([&] { match_rows(groups, job); }); },
       .coarse = Coarse::Scaled});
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
  return builder.add({.reads = {{source}, {mask}},
                      .compute = keep_inside,
                      .makes_objects = with_objects,
                      .coarse = with_objects ? Coarse::Never : Coarse::Scaled});
}

}  // namespace seedmap
