#include "stages/where.h"

#include <bitset>
#include <map>

#include "algorithms/matching/first_match.h"
#include "stages/expressions/expressions.h"
#include "stages/pieces.h"

namespace seedmap {
namespace {

struct Range {
  int from = 0;
  int to = field_max + 1;
};

void require(MatchRule& rule, std::size_t input, Range range) {
  rule.failing.push_back({input, 0, range.from});
  rule.failing.push_back({input, range.to, FirstMatch::value_count});
}

void require(MatchRule& rule, std::size_t input, const Selection& accepted) {
  const auto is_accepted = [](std::uint16_t mark) { return mark != 0; };
  for (auto end = accepted.begin(); end != accepted.end();) {
    const auto start = std::find(end, accepted.end(), 0);
    end = std::find_if(start, accepted.end(), is_accepted);
    rule.failing.push_back({input, static_cast<int>(start - accepted.begin()),
                            static_cast<int>(end - accepted.begin())});
  }
}

Range range_test(const Value& range) {
  if (!range.is_object()) range.fail("this layer is a field, so give a range: {{\"above\": 0.5}}");
  Range test;
  if (range.has("above"))
    test.from = std::min(field_level(range["above"].probability()), field_max);
  if (range.has("below")) test.to = field_level(range["below"].probability());
  if (test.from >= test.to) range.fail("no value lies in this range");
  return test;
}

/// Calls `visit(value, name, tileset)` for each name that selects a value of a layer. With a
/// tileset, it is written "tileset/name".
template <class Visit>
void for_each_name(const Layer& layer, const Catalog& catalog, Visit visit) {
  int value = 0;
  visit(value, "none", nullptr);
  for (const std::string& name : layer.classes) visit(++value, name, nullptr);
  if (layer.type == LayerType::Classes) return;
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      ++value;
      for (const std::string& terrain : tile.terrains) visit(value, terrain, nullptr);
      for (const std::string& tag : tile.tags) visit(value, tag, nullptr);
      visit(value, tile.name, &tileset);
      // A tile with an index for a name, or one called like a terrain, adds nothing wrong here.
      visit(value, tile.name, nullptr);
      const std::optional<int> piece = (tile.original ? tileset.tiles[*tile.original] : tile).piece;
      if (piece && tileset.tiles[*piece].name != std::to_string(*piece))
        visit(value, tileset.tiles[*piece].name, &tileset);
      if (!tile.original) continue;
      visit(value, tileset.tiles[*tile.original].name, nullptr);
      visit(value, tileset.tiles[*tile.original].name, &tileset);
    }
  }
}

std::string full_name(std::string_view name, const Tileset* tileset) {
  return tileset ? (tileset->name + '/').append(name) : std::string(name);
}

Names known_names(const Layer& layer, const Catalog& catalog) {
  Names known;
  for_each_name(layer, catalog, [&](int, std::string_view name, const Tileset* tileset) {
    known.push_back(full_name(name, tileset));
  });
  return known;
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

void match_rows(const FirstMatch& rules, const Job& job) {
  std::vector<const std::uint16_t*> rows(job.inputs.size());
  for (int y = job.area.y; y < job.area.bottom(); ++y) {
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = &job.input(i)(job.area.x, y);
    rules.match(rows, std::span(&job.out(job.area.x, y), job.area.width));
  }
}

}  // namespace

Type names_type() { return type::texts("name", 1); }

Selection selected_values(const Names& wanted, const JsonPath& place, const Layer& layer,
                          const Catalog& catalog) {
  std::map<std::string, bool> is_matched;
  // Most names can be passed over by how they end, before they are put together and looked up.
  std::bitset<256> endings;
  const auto ending = [](std::string_view name) {
    constexpr int lower_case = 32;
    return static_cast<std::uint8_t>((name.empty() ? '/' : name.back()) | lower_case);
  };
  for (const std::string& name : wanted) {
    is_matched[lowercase(name)] = false;
    endings[ending(name)] = true;
  }

  const bool of_classes = layer.type == LayerType::Classes;
  Selection selection(1 + layer.classes.size() + (of_classes ? 0 : catalog.tile_count()));
  const auto look_up = [&](int value, std::string_view name, const Tileset* tileset) {
    const auto asked = is_matched.find(lowercase(full_name(name, tileset)));
    if (asked == is_matched.end()) return;
    asked->second = true;
    selection[value] = 1;
  };
  for_each_name(layer, catalog, [&](int value, std::string_view name, const Tileset* tileset) {
    if (endings[ending(name)]) look_up(value, name, tileset);
  });
  for (const auto& [name, was_found] : is_matched) {
    if (was_found) continue;
    // Such as "land/#12".
    const std::vector<TileId> tiles = of_classes ? std::vector<TileId>{} : catalog.matches(name);
    if (tiles.empty()) {
      place.index_in(known_names(layer, catalog), name,
                     of_classes ? "class" : "terrain, tag or tile");
    }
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
  std::vector<MatchRule> rules;
  for (const auto& [owner, result] : cases) {
    MatchRule& rule = rules.emplace_back(MatchRule{result});
    if (!owner.has("where")) continue;
    if (owner["where"].is_text()) {
      require(rule, input_of(add_condition(owner["where"], builder)), Range{1});
      continue;
    }
    for (const auto& [name, wanted] : owner["where"].entries()) {
      const Layer layer = builder.layer(name, wanted);
      const std::size_t input =
          input_of(has_tiles(layer.type) ? add_footprints(layer.pass, builder) : layer.pass);
      if (layer.type == LayerType::Field) {
        require(rule, input, range_test(wanted));
      } else {
        require(rule, input, name_test(wanted, layer, builder));
      }
    }
  }
  return builder.add(
      {.reads = reads,
       .compute = [matcher = FirstMatch(rules)](const Job& job) { match_rows(matcher, job); },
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
