#include "export/formats.h"

#include "export/map_json.h"
#include "export/png.h"
#include "export/render.h"

namespace seedmap {

int OutputOptions::scale_for(const Recipe& recipe, Size window) const {
  return scale ? *scale : fitting_scale(recipe, window);
}

Names format_names() { return {"png", "json"}; }

void write_map(const Map& map, std::string_view format, const OutputOptions& options, int threads,
               const Sink& sink) {
  if (format == "png") {
    write_png(render(map, options.scale_for(*map.recipe, map.window.size()), threads), sink);
  } else {
    write_map_json(map, sink);
  }
}

}  // namespace seedmap
