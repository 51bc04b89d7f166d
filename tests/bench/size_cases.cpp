// Inputs of a usual size and of ten times that, and inputs that are past a limit.
#include <fmt/format.h>
#include <sys/wait.h>

#include <cmath>

#include "bench/measure.h"
#include "support/oversized.h"

namespace seedmap::bench {
namespace {

using test::Scratch;

/// Writes the files for an input of some size, and returns the program's arguments.
using Sized = std::string (*)(const Scratch&, int size);

int status_of(const Scratch& folder, const std::string& arguments) {
  const std::string command =
      fmt::format("cd '{}' && {} exec '{}' {} --threads 1 >/dev/null 2>&1", folder.path().string(),
                  test::memory_cap(), test::program_path().string(), arguments);
  // NOLINTNEXTLINE(bugprone-command-processor): the words are our own.
  const int status = std::system(command.c_str());
  return WEXITSTATUS(status);
}

Case ending_with(int status, const std::string& work,
                 const std::function<std::string(const Scratch&)>& prepare) {
  return {work, "seedmap", 0,
          [=]() -> Work {
            const auto folder = std::make_shared<Scratch>();
            return [=, arguments = prepare(*folder)] {
              if (status_of(*folder, arguments) != status) throw std::runtime_error(arguments);
              return std::string();
            };
          },
          Clock::Wall};
}

/// The pattern once for each number from 0, which stands in it as {0}.
std::string numbered(int count, std::string_view pattern, std::string_view separator = ", ") {
  Names parts;
  for (int number = 0; number < count; ++number)
    parts.push_back(fmt::format(fmt::runtime(pattern), number));
  return join(parts, separator);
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
      {"cells of a floor", 65'536, floor_cells}};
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
