// Learning from a drawn map, and the world that comes of it.
#include <fmt/format.h>

#include "bench/inputs.h"
#include "bench/measure.h"
#include "codecs/xml.h"
#include "formats/tiled/elements.h"
#include "jobs/init/drawn/drawn_starter.h"
#include "support/paths.h"

namespace seedmap::bench {
namespace {

constexpr Rect drawing_window{0, 0, 200, 200};
constexpr int drawing_layers = 8;

/// A part of `overworld`, whose three layers are dealt out over eight by their tiles. It is denser
/// than most that people draw, so all the work that `init` allows is spent.
fs::path write_drawing(const test::Scratch& folder) {
  const Map map = generate(overworld(), 12345, drawing_window);
  Element root = map_element(drawing_window.size(), overworld().cell);
  for (const Tileset& tileset : overworld().catalog.tilesets())
    root.add("tileset")
        .set("firstgid", tileset.first_id)
        .set("source", (test::project_dir() / "params" / tileset.origin.file).string());
  for (int layer = 0; layer < drawing_layers; ++layer) {
    const auto dealt = [&](int tile) {
      return layer == 0 || (layer < 4 ? 1 + tile % 3 : 4 + tile / 16 % 4) == layer ? tile : 0;
    };
    add_cells(map.layers[layer == 0  ? 0
                         : layer < 4 ? 1
                                     : 2]
                  .cells,
              dealt, root.add("layer").set("name", layer));
  }
  return folder.write("drawing.tmx", xml_text(root));
}

/// The work is given the drawing, and the file that was learned from it.
Case drawn_case(const std::string& work, const std::string& who, double cells,
                const std::function<void(const DrawnRequest&, const Recipe&)>& run) {
  return {"drawn, " + work, who, cells, [=]() -> Work {
            const auto folder = std::make_shared<test::Scratch>();
            const DrawnRequest request{{{write_drawing(*folder)}}, *folder / "start"};
            const auto recipe = std::make_shared<Recipe>(
                load_recipe({write_starter(drawn_starter(request), request.folder)}));
            return [=, keep = folder] {
              run(request, *recipe);
              return std::string();
            };
          }};
}

}  // namespace

std::vector<Case> drawn_cases() {
  const auto usual = static_cast<double>(usual_window.area());
  return {
      drawn_case("learning 200 x 200 x 8", "seedmap", static_cast<double>(drawing_window.area()),
                 [](const DrawnRequest& request, const Recipe&) { drawn_starter(request); }),
      drawn_case(
          "1024 x 1024", "overworld@1", usual,
          [](const DrawnRequest&, const Recipe&) { generate(overworld(), 1, usual_window); }),
      drawn_case(
          "1024 x 1024", "the learned world", usual,
          [](const DrawnRequest&, const Recipe& world) { generate(world, 1, usual_window); }),
      drawn_case("a cold chunk", "the learned world", 1024,
                 [](const DrawnRequest&, const Recipe& world) {
                   generate(world, 1, {3200, 640, 32, 32});
                 }),
      drawn_case("loading", "the learned world", 1,
                 [](const DrawnRequest&, const Recipe& world) { load_recipe(world.file); })};
}

}  // namespace seedmap::bench
