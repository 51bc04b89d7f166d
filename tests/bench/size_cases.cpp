// Inputs of a usual size and of ten times that, and inputs that are past a limit.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cmath>

#include "bench/measure.h"
#include "support/drawn_sheets.h"
#include "support/oversized.h"

namespace seedmap::bench {
namespace {

using test::numbered;
using test::Scratch;

/// Writes the files for an input of some size, and returns the program's arguments.
using Sized = std::string (*)(const Scratch&, int size);

int status_of(const Scratch& folder, const std::string& arguments) {
  const std::string command = fmt::format(
      "cd '{}' && {} exec '{}' {} >/dev/null 2>&1", folder.path().string(), test::memory_cap(),
      test::program_path().string(), test::on_one_thread(arguments));
  // NOLINTNEXTLINE(bugprone-command-processor): the words are our own.
  const int status = std::system(command.c_str());
  return WEXITSTATUS(status);
}

double processor_ms_of_commands() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

Case ending_with(int status, const std::string& work,
                 const std::function<std::string(const Scratch&)>& prepare) {
  return {work, "seedmap", 0,
          [=]() -> Work {
            const auto folder = std::make_shared<Scratch>();
            return [=, arguments = prepare(*folder)] {
              const double before = processor_ms_of_commands();
              if (status_of(*folder, arguments) != status) throw std::runtime_error(arguments);
              return fmt::format("{:.0f} ms of processor time",
                                 processor_ms_of_commands() - before);
            };
          },
          Clock::Wall};
}

int side_for(int cells) { return static_cast<int>(std::ceil(std::sqrt(cells))); }

std::string world(const Scratch& folder, const std::string& keys) {
  folder.write("world.json", R"({"format": 1, )" + keys + "}");
  return "generate world.json --seed 1 --format json";
}

std::string land() {
  return fmt::format(R"("catalog": [{{"file": "{}"}}], )",
                     (test::project_dir() / "params/art/land.tsx").string());
}

std::string named_tiles(const Scratch& folder, int count) {
  folder.write("sheet.png", Image({16 * side_for(count), 16 * side_for(count)}, {9, 9, 9, 255}));
  return world(folder, fmt::format(R"("stages": [{{"kind": "scatter", "tiles": {{{}}}}}],
      "catalog": [{{"file": "sheet.png", "tile": [16, 16], "tiles": {{{}}}}}])",
                                   numbered(count, R"("sheet/Tile{0}": 1)"),
                                   numbered(count, R"("tile{0}": {0})"))) +
         ",tmj";
}

std::string noise_stages(const Scratch& folder, int count) {
  return world(folder, fmt::format(R"("size": [256, 256], "stages": [{}], "layers": [{}])",
                                   numbered(count, R"({{"name": "{0}", "kind": "noise"}})"),
                                   numbered(count, R"("{0}")")));
}

std::string chain_weights(const Scratch& folder, int count) {
  const int states = side_for(count);
  folder.write("table.csv", "," + numbered(states, "s{0}") + "\n" +
                                numbered(states, "s{0}," + numbered(states, "1"), "\n"));
  return world(folder, R"("stages": [{"kind": "markov", "along": "x", "table": "table.csv"}])");
}

std::string loot_rows(const Scratch& folder, int count) {
  folder.write("items.csv", "name,weight,price\n" + numbered(count, "item{0},1,2d6", "\n"));
  return world(folder, R"("stages": [{"kind": "dungeon"}, {"kind": "loot", "from": "dungeon",
      "tables": {"items": "items.csv"}, "drops": {"items": {"times": 50}}}])");
}

std::string pins(const Scratch& folder, int count) {
  return world(folder,
               land() + fmt::format(R"("stages": [{{"kind": "wfc", "pins": [{}]}}])",
                                    numbered(count, R"({{"at": [1{0}0, 0], "tile": "water"}})")));
}

std::string example_cells(const Scratch& folder, int count) {
  status_of(
      folder,
      fmt::format("generate overworld --seed 1 --size {0}x{0} --set layers=ground --format tmx",
                  side_for(count)));
  return world(folder, R"("stages": [{"kind": "wfc", "example": "out/map.tmx"}])") + " -o learned";
}

std::string edited_cells(const Scratch& folder, int count) {
  status_of(folder, fmt::format("generate overworld --seed 1 --size {0}x{0} --format tmj",
                                side_for(count)));
  return "save overworld --seed 1 --set decor.stream=1 --edited out/map.tmj -o slot.json";
}

std::string saved_edits(const Scratch& folder, int count) {
  status_of(folder, "save overworld --seed 1 --edit decor:77,77=none -o slot.json");
  folder.write("slot.json",
               test::replaced(folder.read("slot.json"), "[77,77]", numbered(count, "[{0},0]")));
  return "generate slot.json --format json";
}

std::string listed_maps(const Scratch& folder, int count) {
  folder.write("list.csv", "name,seed\n" + numbered(count, "level{0},{0}", "\n"));
  return "batch caves --list list.csv --dry-run";
}

std::string bounded_cells(const Scratch& folder, int count) {
  return world(
      folder,
      land() +
          fmt::format(R"("size": [{0}, {0}], "stages": [{{"kind": "wfc", "border": "water"}}])",
                      side_for(count)));
}

std::string floor_cells(const Scratch& /*folder*/, int count) {
  return fmt::format("generate dungeon --seed 1 --set size={0}x{0} --format json", side_for(count));
}

/// Each has its own condition, distance and rank.
std::string expression_stages(const Scratch& folder, int count) {
  return world(
      folder,
      fmt::format(
          R"("stages": [{{"kind": "noise"}}, {}], "layers": [{}])",
          numbered(
              count,
              R"({{"name": "{0}", "kind": "field", "value": "distance(noise > 0.6 + {0} / 999, 8) / 16 + rank(noise * (1 - {0} / 999)) / 2"}})"),
          numbered(count, R"("{0}")")));
}

/// Sources of 40 tiles, which all cut their textures from one sheet.
std::string godot_tiles(const Scratch& folder, int count) {
  const int sources = count / 40;
  folder.write("sheet.png", Image({16 * 40, 16 * sources}, {9, 9, 9, 255}));
  const std::string tiles = numbered(40, R"({0}:0/0 = 0
{0}:0/0/terrain_set = 0
{0}:0/0/terrains_peering_bit/top_side = 0
{0}:0/0/terrains_peering_bit/left_side = 0
{0}:0/0/custom_data_0 = "tile {0}"
)",
                                     "");
  std::string text =
      "[gd_resource type=\"TileSet\"]\n[ext_resource path=\"res://sheet.png\" id=\"sheet\"]\n";
  for (int source = 0; source < sources; ++source) {
    text += fmt::format(R"([sub_resource type="AtlasTexture" id="row{0}"]
atlas = ExtResource("sheet")
region = Rect2(0, {1}, 640, 16)
[sub_resource id="{0}"]
texture = SubResource("row{0}")
{2})",
                        source, 16 * source, tiles);
  }
  folder.write("set.tres", text + R"([resource]
terrain_set_0/mode = 2
terrain_set_0/terrain_0/name = "grass"
custom_data_layer_0/name = "title"
)" + numbered(sources, R"(sources/{0} = SubResource("{0}"))", "\n"));
  return world(folder, R"("catalog": [{"file": "set.tres"}], "stages": [{"kind": "noise"}])");
}

/// A project of one layer. Each rule has a group, and each level 32 x 32 cells.
void write_project(const Scratch& folder, int rules, int levels) {
  folder.write("sheet.png", Image({256, 256}, {9, 9, 9, 255}));
  Stream stream(1);
  Names groups;
  for (int rule = 0; rule < rules; ++rule) {
    std::array<int, 9> pattern{};
    for (int& condition : pattern) condition = static_cast<int>(stream.below(3)) - 1;
    groups.push_back(fmt::format(
        R"({{"name": "group {}", "rules": [{{"size": 3, "pattern": [{}], "tileIds": [{}], "flipX": true, "breakOnMatch": true}}]}})",
        rule, fmt::join(pattern, ","), rule % 256));
  }
  Names drawn;
  for (int level = 0; level < levels; ++level) {
    Grid<int> cells({0, 0, 32, 32}, 0);
    for (int block = 0; block < 12; ++block)
      cells.fill({static_cast<int>(stream.below(26)), static_cast<int>(stream.below(28)), 6, 4}, 1);
    drawn.push_back(fmt::format(
        R"({{"layerInstances": [{{"layerDefUid": 2, "__cWid": 32, "__cHei": 32, "intGridCsv": [{}]}}]}})",
        fmt::join(cells.values(), ",")));
  }
  folder.write("game.ldtk", fmt::format(R"({{"levels": [{}], "defs": {{
      "tilesets": [{{"uid": 1, "identifier": "Sheet", "relPath": "sheet.png", "pxWid": 256, "pxHei": 256, "tileGridSize": 16}}],
      "layers": [{{"uid": 2, "identifier": "Ground", "type": "IntGrid", "gridSize": 16, "tilesetDefUid": 1,
                   "intGridValues": [{{"identifier": "wall"}}], "autoRuleGroups": [{}]}}]}}}})",
                                        join(drawn, ", "), join(groups, ", ")));
}

std::string ldtk_rules(const Scratch& folder, int count) {
  write_project(folder, count, 1);
  return world(folder, R"("catalog": [{"file": "game.ldtk"}], "stages": [{"kind": "automaton"},
      {"kind": "rules", "from": "automaton", "ldtk": {"file": "game.ldtk"}}])");
}

std::string ldtk_levels(const Scratch& folder, int count) {
  write_project(folder, 100, count);
  return "init --from game.ldtk -o start";
}

/// Boxes with their inner corners, each in a colour of its own.
std::string sheet_tiles(const Scratch& folder, int count) {
  const Size block = test::sheet_of(test::drawn_layout("box")).size();
  const int side = side_for(count * 256 / static_cast<int>(block.area()));
  Image sheet({side * block.width, side * block.height});
  Stream stream(1);
  for_each_in({0, 0, side, side}, [&](int x, int y) {
    const auto channel = [&] { return static_cast<std::uint8_t>(stream.below(200)); };
    sheet.paste(test::sheet_of(test::drawn_layout("box", {{channel(), channel(), channel(), 255}})),
                {x * block.width, y * block.height});
  });
  folder.write("sheet.png", sheet);
  return "init --from sheet.png -o start";
}

std::string drawn_cells(const Scratch& folder, int count) {
  status_of(folder, fmt::format("generate overworld@1 --seed 1 --size {0}x{0} --format tmx",
                                side_for(count)));
  return "init --from out/map.tmx -o start";
}

/// The save is of the oldest version, and has an override, so every version must be tried.
std::string kept_versions(const Scratch& folder, int count) {
  for (int version = 0; version <= count; ++version) {
    world(folder,
          land() + fmt::format(R"("stages": [{{"kind": "noise", "period": {}}}])", 10 + version));
    if (version == 0)
      status_of(folder, "save world.json --seed 1 --set noise.octaves=2 -o slot.json");
    if (version < count) status_of(folder, "keep world.json");
  }
  return "generate slot.json --format json";
}

}  // namespace

std::vector<Case> size_cases() {
  const std::vector<std::tuple<std::string, int, Sized>> inputs = {
      {"named tiles", 4'000, named_tiles},
      {"stages", 25, noise_stages},
      {"weights in a chain", 6'400, chain_weights},
      {"rows of loot", 5'000, loot_rows},
      {"pins", 400, pins},
      {"cells in an example", 65'536, example_cells},
      {"cells in an edited map", 65'536, edited_cells},
      {"edits in a save", 50'000, saved_edits},
      {"maps in a list", 10'000, listed_maps},
      {"cells of bounded WFC", 65'536, bounded_cells},
      {"cells of a floor", 65'536, floor_cells},
      {"stages with expressions", 25, expression_stages},
      {"tiles of a Godot TileSet", 2'000, godot_tiles},
      {"rules of an LDtk layer", 400, ldtk_rules},
      {"levels of an LDtk project", 100, ldtk_levels},
      {"tiles of a bare sheet", 1'000, sheet_tiles},
      {"cells of a drawn map", 4'096, drawn_cells},
      {"kept versions", 20, kept_versions}};
  std::vector<Case> cases;
  for (const auto& [name, usual, write] : inputs) {
    for (const int size : {usual, 10 * usual}) {
      cases.push_back(ending_with(
          0, fmt::format("size, {} {}", size, name),
          [size, sized = write](const Scratch& folder) { return sized(folder, size); }));
    }
  }
  for (const test::Oversized& input : test::oversized_inputs())
    cases.push_back(ending_with(2, "refusal, " + input.name, input.prepare));
  return cases;
}

}  // namespace seedmap::bench
