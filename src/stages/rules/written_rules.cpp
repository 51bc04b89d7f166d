// Reads the rules that are written in the parameter file.
#include <set>

#include "stages/rules/setup.h"
#include "stages/tile_table.h"
#include "stages/where.h"

namespace seedmap::rules {
namespace {

constexpr int max_written_side = 15;
constexpr int max_written_offset = 16;
constexpr char any_cell = '?';

/// For each symbol, the index of what it accepts.
using Legend = std::map<char, std::size_t>;

Legend read_legend(const Value& written, const Layer& from, const Catalog& catalog, Setup& setup) {
  Legend legend;
  for (const auto& [symbol, meaning] : written.entries()) {
    if (symbol.size() != 1 || symbol[0] == any_cell || symbol[0] == '/' || symbol[0] == ' ')
      meaning.fail("a symbol is one ASCII character, and not ?, / or a space");
    const Value names = meaning.is_object() ? meaning["not"] : meaning;
    Selection accepted = selected_values(names.names(), names.path(), from, catalog);
    if (meaning.is_object()) {
      for (std::uint16_t& is_accepted : accepted) is_accepted = !is_accepted;
    }
    legend[symbol[0]] = setup.add_accepted(std::move(accepted));
  }
  return legend;
}

Names rows_of(const Value& match) {
  Names rows = split(join(match.names(), "/"), "/");
  for (std::string& row : rows) {
    std::erase(row, ' ');
    if (row.size() != rows[0].size()) match.fail("its rows differ in length");
  }
  if (rows.size() % 2 == 0 || rows[0].size() % 2 == 0) {
    match.fail("{} x {} cells have no middle one; add a row or column of ?", rows[0].size(),
               rows.size());
  }
  if (std::max(rows.size(), rows[0].size()) > max_written_side)
    match.fail("a pattern has at most {0} x {0} cells", max_written_side);
  return rows;
}

std::vector<patterns::Test> pattern_tests(const Value& match, const Legend& legend) {
  const Names rows = rows_of(match);
  const Rect area{0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  std::vector<patterns::Test> tests;
  for_each_in(area, [&](int x, int y) {
    const char symbol = rows[y][x];
    if (symbol == any_cell) return;
    if (!legend.contains(symbol))
      match.fail("the row \"{}\" has a symbol in place {} that is not in the \"legend\"", rows[y],
                 x + 1);
    tests.push_back({{x - area.width / 2, y - area.height / 2}, 0, legend.at(symbol)});
  });
  return tests;
}

/// Turns about the anchor.
Cell oriented_offset(Cell offset, Orientation orientation) {
  return oriented_cell(offset, {1, 1}, orientation);
}

/// A tile with a footprint brings the rest of it.
patterns::Piece piece_of(TileId tile, Cell offset, Orientation orientation,
                         const Catalog& catalog) {
  patterns::Piece piece;
  if (tile == 0) return piece;
  const Tileset& tileset = catalog.tileset_of(tile);
  const Size size = tileset.columns > 0 ? catalog.tile(tile).footprint : Size{1, 1};
  for_each_in({0, 0, size.width, size.height}, [&](int x, int y) {
    const TileId part =
        catalog.oriented(static_cast<TileId>(tileset.part(tile, x, y)), orientation);
    piece.parts.push_back({oriented_offset({offset.x + x, offset.y + y}, orientation), part,
                           covers_cell(part, catalog)});
  });
  return piece;
}

Names names_in(const Value& table) {
  if (table.is_text()) return {table.text()};
  Names names;
  for (const auto& [name, weight] : table.entries()) names.push_back(name);
  return names;
}

/// The catalog gets its turned tiles by their names, before any tag is looked up.
void refuse_turned_tags(const Value& table, const Catalog& catalog) {
  for (const std::string& name : names_in(table)) {
    if (lowercase(name) != "none" && catalog.matches(name).empty())
      table.fail(R"("{}" is a tag; with a "symmetry", name each of its tiles)", name);
  }
}

patterns::Form form_of(const Value& rule, std::vector<patterns::Test> tests,
                       Orientation orientation, const Catalog& catalog) {
  for (patterns::Test& test : tests) test.offset = oriented_offset(test.offset, orientation);
  std::ranges::stable_sort(tests, [](const auto& a, const auto& b) { return a.offset < b.offset; });
  const TileTable table(rule["tile"], catalog, TileTable::Sizes::Any);
  if (orientation != 0) refuse_turned_tags(rule["tile"], catalog);
  patterns::Form form{std::move(tests), {}, table.weights()};
  for (const TileId tile : table.tiles())
    form.pieces.push_back(piece_of(tile, rule["offset"].cell(), orientation, catalog));
  return form;
}

/// Leaves out the orientations in which the pattern is one that came before.
std::vector<patterns::Form> forms_of(const Value& rule, const std::vector<patterns::Test>& tests,
                                     const Catalog& catalog) {
  const int symmetry = read_symmetry(rule["symmetry"]);
  std::vector<patterns::Form> forms;
  for (Orientation orientation = 0; orientation < orientation_count; ++orientation) {
    if (!within_symmetry(orientation, symmetry)) continue;
    patterns::Form form = form_of(rule, tests, orientation, catalog);
    if (std::ranges::find(forms, form.tests, &patterns::Form::tests) == forms.end())
      forms.push_back(std::move(form));
  }
  return forms;
}

/// By what the rule says, so that adding or moving another does not reroll it.
std::uint32_t rule_id(const Value& rule, std::set<std::uint32_t>& taken) {
  std::uint32_t id = name_hash(join(rows_of(rule["match"]), "/"));
  for (const std::string& name : names_in(rule["tile"])) id = label(id, name);
  while (!taken.insert(id).second) ++id;
  return id;
}

bool takes_every_cell(const patterns::Rule& rule) {
  return rule.stops && rule.chance == certain && rule.spacing.every == Size{1, 1} &&
         rule.forms[0].tests.empty();
}

}  // namespace

Fields written_fields() {
  using namespace type;
  const Type rule = record({
      {"match", texts("row", 1, max_written_side), "\"?\"",
       "Rows of symbols, as a list or with `/` between them. The middle is the cell that gets the "
       "tile. `?` matches any cell, and spaces do not count."},
      {"tile", tile_table_type(), required,
       "The tile to place, with its footprint, or tiles and their weights. `none` places nothing."},
      {"offset", pair(-max_written_offset, max_written_offset), "[0, 0]",
       "Moves the tile this many cells right and down."},
      {"symmetry", integer(1, orientation_count), "1",
       "2 also tries the pattern mirrored left to right, 4 top to bottom too, and 8 turned too. "
       "The tile is mirrored and turned with it."},
      {"chance", fraction(), "1", "The share of its matches that count."},
      {"every", pair(1, 4096), "[1, 1]", "Tries only every so many columns and rows."},
      {"stop", boolean(), "true",
       "Whether a match keeps later rules from this cell. If not, their tiles lie beneath."},
      where_field("Limits the rule by other layers."),
  });
  const Type others = record({{"not", names_type(), required, "Matches every cell but these."}});
  return {
      {"legend", table("symbol", either(names_type(), others)), "{}",
       "The classes, or the terrains, tags or tiles, that each character of a pattern matches. "
       "`none` is an empty cell."},
      {"rules", list(rule, 1, 4096), optional, "Tried in order at each cell."},
  };
}

std::vector<DrawingRequest> turned_tiles(const Value& settings) {
  std::vector<DrawingRequest> requests;
  if (!settings.has("rules")) return requests;
  for (const Value& rule : settings["rules"].items()) {
    const int symmetry = read_symmetry(rule["symmetry"]);
    if (symmetry == 1) continue;
    for (const std::string& name : names_in(rule["tile"]))
      requests.push_back({.file = settings["from"], .symmetry = symmetry, .tile = name});
  }
  return requests;
}

Setup written_rules(const Value& settings, const Layer& from, StageBuilder& builder) {
  Setup setup{patterns::RuleSet{}, {from.pass}};
  const Legend legend = read_legend(settings["legend"], from, builder.catalog(), setup);
  std::set<std::uint32_t> ids;
  for (const Value& rule : settings["rules"].items()) {
    if (!setup.set.rules.empty() && takes_every_cell(setup.set.rules.back()))
      rule.fail("this rule can never apply, since the one before it takes every cell");
    std::vector<patterns::Test> tests = pattern_tests(rule["match"], legend);
    if (rule.has("where"))
      tests.push_back(setup.test_of_mask(add_first_match({{rule, 1}}, builder)));
    setup.set.rules.push_back({rule_id(rule, ids),
                               forms_of(rule, tests, builder.catalog()),
                               rule["chance"].probability(),
                               {rule["every"].size()},
                               rule["stop"].boolean()});
  }
  return setup;
}

}  // namespace seedmap::rules
