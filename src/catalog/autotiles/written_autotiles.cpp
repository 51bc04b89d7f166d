#include "catalog/autotiles/written_autotiles.h"

#include <fmt/ranges.h>

#include "catalog/autotiles/layouts.h"
#include "catalog/autotiles/terrain_sets.h"
#include "core/error.h"

namespace seedmap::autotiles {
namespace {

constexpr int max_autotiles = 120;
constexpr int max_box_side = 16;

int read_index(const Value& index, const Tileset& sheet) {
  if (index.integer() >= sheet.original_count())
    index.fail("there is no tile {}; the last is {}", index.integer(), sheet.original_count() - 1);
  return index.integer();
}

std::vector<int> read_indexes(const Value& entry, const char* key, const Tileset& sheet) {
  std::vector<int> indexes;
  if (!entry.has(key)) return indexes;
  for (const Value& index : entry[key].items()) indexes.push_back(read_index(index, sheet));
  return indexes;
}

/// Names match in any letter case, so each is spelled as it first was.
std::string read_terrain(const Value& terrain, Names& known) {
  if (terrain.text().empty()) terrain.fail("a terrain needs a name");
  if (!find_name(known, terrain.text())) known.push_back(terrain.text());
  return known[find_name(known, terrain.text()).value_or(0)];
}

Autotile read_autotile(const Value& entry, const Tileset& sheet, Names& terrains) {
  Autotile autotile{entry["layout"].text(), read_index(entry["at"], sheet),
                    read_terrain(entry["inside"], terrains),
                    read_terrain(entry["outside"], terrains),
                    read_indexes(entry, "variants", sheet)};
  const Layout::Form form = layout_of(autotile).form;
  for (const char* key : {"size", "middle", "rim", "inner"}) {
    if (entry.has(key) && form != Layout::Form::Box) entry[key].fail("only a box takes this");
  }
  if (form == Layout::Form::Plain && autotile.outside != no_terrain)
    entry["outside"].fail("a plain tile has no outside");
  if (autotile.inside == autotile.outside)
    entry["inside"].fail("the inside and the outside are both \"{}\"", autotile.inside);
  if (autotile.inside == no_terrain && !autotile.variants.empty())
    entry["variants"].fail("nothing has no variants");
  if (entry.has("size")) autotile.size = entry["size"].size();
  if (entry.has("middle")) autotile.middle = read_index(entry["middle"], sheet);
  autotile.rim = read_indexes(entry, "rim", sheet);
  if (entry.has("rim") && (entry.has("size") || entry.has("middle")))
    entry["rim"].fail("a box with a rim has no \"size\", and its middle is \"at\"");
  autotile.inner = read_indexes(entry, "inner", sheet);

  if (autotile.at % sheet.columns + block_size(autotile).width > sheet.columns ||
      indexes_of(autotile, sheet.columns).back() >= sheet.original_count()) {
    entry["at"].fail("from tile {}, the layout \"{}\" runs off the sheet, which has {} x {} tiles",
                     autotile.at, autotile.layout, sheet.columns,
                     sheet.original_count() / sheet.columns);
  }
  return autotile;
}

std::string written_list(const char* key, const std::vector<int>& numbers) {
  return numbers.empty() ? "" : fmt::format(", \"{}\": [{}]", key, fmt::join(numbers, ", "));
}

}  // namespace

Type written_type() {
  using namespace type;
  const Type index = integer(0, max_tiles - 1);
  return list(
      record({
          {"layout", choice(layout_names()), required,
           "How the tiles are arranged; see [Sheets](sheets.md#layouts)."},
          {"at", index, required, "The index of its top left tile."},
          {"inside", text("terrain"), required, "The terrain that it draws."},
          {"outside", text("terrain"), R"("none")",
           "The terrain around that. `none` is for art that lies over another layer."},
          {"variants", list(index), optional,
           "More tiles that are wholly inside. They are placed now and then."},
          {"size", pair(3, max_box_side), optional, "A box's columns and rows. Otherwise 3 × 3."},
          {"middle", index, optional,
           "The tile that fills a box. Otherwise the second of its second row."},
          {"rim", list(index, 8, 8), optional,
           "For a box whose tiles lie apart: its corners and sides, clockwise from the top left. "
           "`at` is then its middle."},
          {"inner", list(index, 4, 4), optional,
           "A box's inner corners: the tiles with the outside at their top left, top right, bottom "
           "right and bottom left. Otherwise they are pieced together."},
      }),
      0, max_autotiles);
}

void add_written(const Value& list, Tileset& sheet) {
  if (sheet.columns == 0) list.fail("autotiles need a tileset that is cut from one picture");
  if (!sheet.copies.empty())
    list.fail(
        "this tileset's terrains turn its tiles; give the autotiles an entry of their own, with "
        "its picture as the \"file\"");
  Names terrains = {no_terrain};
  std::vector<Autotile> autotiles;
  for (const Value& entry : list.items())
    autotiles.push_back(read_autotile(entry, sheet, terrains));
  list.answer_for([&] { add_terrain_sets(autotiles, sheet); });
}

std::string written_line(const Autotile& autotile) {
  std::string line = fmt::format(R"({{"layout": "{}", "at": {})", autotile.layout, autotile.at);
  if (autotile.size != Size{3, 3})
    line += written_list("size", {autotile.size.width, autotile.size.height});
  if (autotile.middle) line += fmt::format(", \"middle\": {}", *autotile.middle);
  line += written_list("rim", autotile.rim) + written_list("inner", autotile.inner) +
          written_list("variants", autotile.variants);
  line += ", \"inside\": " + json_string(autotile.inside);
  if (autotile.outside != no_terrain) line += ", \"outside\": " + json_string(autotile.outside);
  return line + "}";
}

}  // namespace seedmap::autotiles
