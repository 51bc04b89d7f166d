// What both seedmap and its peers are given to write.
#pragma once

#include "draw/render.h"
#include "support/scratch.h"

namespace seedmap::bench {

constexpr Rect large_window{0, 0, 2048, 2048};
constexpr Rect usual_window{0, 0, 1024, 1024};
constexpr double picture_pixels = 4096.0 * 4096;

inline const Recipe& overworld() {
  static const Recipe recipe = load_recipe(ParameterFile::preset("overworld@1"));
  return recipe;
}

inline Names gumin_sets() {
  return test::data_dir().empty() ? Names{} : Names{"Summer", "Castle", "Circuit", "Knots"};
}

/// Format 2's default, for a stage called "wfc".
constexpr const char* staggered = "wfc.method=staggered";

inline Recipe gumin_world(const std::string& set, const Names& overrides = {staggered}) {
  return test::load(test::free_wfc(test::data_dir() / "gumin" / (set + ".xml")), overrides);
}

inline Image overworld_picture() {
  return render(generate(overworld(), 12345, {0, 0, 256, 256}), 16, 1);
}

inline std::string size_note(std::size_t bytes) {
  return fmt::format("{:.1f} MB written", static_cast<double>(bytes) / 1e6);
}

}  // namespace seedmap::bench
