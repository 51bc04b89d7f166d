#include "fuzz/trials.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "records/save_file.h"

namespace seedmap::fuzz {

void allowing_refusal(const std::function<void()>& work) try {
  work();
} catch (const InputError& refusal) {
  if (*refusal.what() == '\0') throw;
}

OutputOptions all_formats() { return {.formats = format_names(), .scale = 2, .split = {}}; }

void write_everything(const Recipe& recipe, const World& world, Rect window, OutputOptions output) {
  // Its refusal of other cells would keep them from the other formats too.
  const CellLayout cell = recipe.cell;
  if (cell.isometric || cell.size.width != cell.size.height) std::erase(output.formats, "ldtk");
  const MapWriter writer(recipe, output);
  writer.check_size(window);
  const FileSink discard = [](const std::string& path, const Writer& write) {
    if (path.find("..") != std::string::npos || path.starts_with('/'))
      throw std::logic_error(path + " leaves the folder");
    write([](std::string_view /*bytes*/) {});
  };
  MapExport files(writer, window, discard);
  make_pieces({writer, world, window, 1, {}}, &files);
  files.finish();
  read_save(parse_json(save_text(recipe, world, {world.tick, window}, {}, "."), "save"), "save");
}

void compare_windows(const Recipe& recipe, const World& world, Rect window) {
  const Map whole = generate(recipe, world, window);
  const Map part = generate(recipe, world, window.padded(-3));
  for (std::size_t i = 0; i < whole.layers.size(); ++i) {
    for_each_in(part.window, [&](int x, int y) {
      if (part.layers[i].cells(x, y) != whole.layers[i].cells(x, y))
        throw std::logic_error("a cell depends on its window");
    });
  }
}

}  // namespace seedmap::fuzz
