#include "jobs/init/ldtk_sketch.h"

#include <array>
#include <bit>
#include <set>

#include "codecs/png.h"
#include "core/error.h"
#include "jobs/init/starters.h"
#include "world/map.h"

namespace seedmap::ldtk {
namespace {

/// Most rules look at the eight cells around one, so every such window should be one that the
/// author drew.
constexpr int window_side = 3;
constexpr int max_sketch_side = 128;
constexpr std::size_t sketches_tried = 8;
constexpr Rect trial_area{0, 0, 64, 64};

// clang-format off
/// Nothing in it is thinner than two cells, since many sets of rules cannot dress that.
constexpr std::array<std::string_view, 24> stock_rows = {
    "....................................",
    "....................................",
    "..########..............#########...",
    "..########..............#########...",
    "..#####........####.....#########...",
    "..#####........####........######...",
    "...............####........######...",
    "....................................",
    "..........####......................",
    "..........####..............###.....",
    "......########..............###.....",
    "......###########.......##########..",
    "......###########.......##########..",
    "...##############.......##########..",
    "...######################....#####..",
    "...######################....#####..",
    "...######.....###########....#####..",
    "...######.....####################..",
    "...######.....####################..",
    "...###############......########....",
    ".....#############......########....",
    ".....#############..................",
    "....................................",
    "....................................",
};
// clang-format on

std::vector<int> values_at(const Level& level, const std::vector<const Layer*>& grids, Cell cell) {
  std::vector<int> values;
  values.reserve(grids.size());
  for (const Layer* layer : grids) {
    const auto grid = level.grids.find(layer->uid);
    const bool is_drawn = grid != level.grids.end() && grid->second.rect().contains(cell);
    values.push_back(is_drawn ? grid->second(cell.x, cell.y) : 0);
  }
  return values;
}

/// Without plain margins, which would make the grown map as plain.
Rect drawn_part(const Level& level, const std::vector<const Layer*>& grids) {
  Rect whole;
  Rect changing;
  for (const Layer* layer : grids) {
    if (!level.grids.contains(layer->uid)) continue;
    const Cells& grid = level.grids.at(layer->uid);
    whole = grid.rect();
    for_each_in({1, 1, whole.width - 1, whole.height - 1}, [&](int x, int y) {
      if (grid(x, y) != grid(x - 1, y) || grid(x, y) != grid(x, y - 1))
        changing = changing.joined({x, y, 1, 1});
    });
  }
  if (changing.empty()) return {};
  const Rect part = changing.padded(window_side + 1).overlap(whole);
  const Size size{std::min(part.width, max_sketch_side), std::min(part.height, max_sketch_side)};
  return {part.x + (part.width - size.width) / 2, part.y + (part.height - size.height) / 2,
          size.width, size.height};
}

/// That of the topmost value, as LDtk shows it, or the nearest that is still free.
Rgba free_color(const std::vector<int>& values, const std::vector<const Layer*>& grids,
                const Sketch& sketch) {
  Rgba color = sketch.level ? sketch.level->background : Rgba{};
  for (std::size_t i = 0; i < grids.size(); ++i) {
    const auto known = std::ranges::find(grids[i]->values, values[i], &GridValue::value);
    if (known != grids[i]->values.end()) color = known->color;
  }
  color.alpha = opaque;
  for (int step = 1; sketch.meanings.contains(color_text(color)); ++step) {
    color.green = static_cast<std::uint8_t>(color.green + 23);
    color.blue = static_cast<std::uint8_t>(color.blue + step / 256);
  }
  return color;
}

/// `values_of(cell)` has one value for each grid.
template <class ValuesOf>
Sketch sketch_of(const Level* level, Rect part, const std::vector<const Layer*>& grids,
                 ValuesOf values_of) {
  Sketch sketch{level, Image(part.size())};
  std::map<std::vector<int>, Rgba> colors;
  for_each_in(part, [&](int x, int y) {
    const auto [known, is_new] = colors.try_emplace(values_of(Cell{x, y}));
    if (is_new) {
      known->second = free_color(known->first, grids, sketch);
      sketch.meanings[color_text(known->second)] = known->first;
    }
    sketch.picture(x - part.x, y - part.y) = known->second;
  });
  return sketch;
}

Sketch stock_sketch(const std::vector<const Layer*>& grids, const std::vector<int>& solid) {
  const Rect area{0, 0, static_cast<int>(stock_rows[0].size()),
                  static_cast<int>(stock_rows.size())};
  return sketch_of(nullptr, area, grids, [&](Cell cell) {
    return stock_rows[cell.y][cell.x] == '#' ? solid : std::vector<int>(solid.size());
  });
}

std::int64_t distinct_windows(const Image& picture) {
  std::set<std::uint32_t> seen;
  const auto [width, height] = picture.size();
  for_each_in({0, 0, width - window_side + 1, height - window_side + 1}, [&](int left, int top) {
    std::uint32_t hash = 0;
    for_each_in({left, top, window_side, window_side}, [&](int x, int y) {
      hash = hash2(hash, std::bit_cast<std::uint32_t>(picture(x, y)));
    });
    seen.insert(hash);
  });
  return std::ssize(seen);
}

/// How much of the two pictures has the same colours, in hundredths.
std::int64_t common_share(const Image& first, const Image& second) {
  std::map<std::uint32_t, std::pair<std::int64_t, std::int64_t>> counts;
  for (const Rgba color : first.pixels()) ++counts[std::bit_cast<std::uint32_t>(color)].first;
  for (const Rgba color : second.pixels()) ++counts[std::bit_cast<std::uint32_t>(color)].second;
  std::int64_t common = 0;
  for (const auto& [color, count] : counts)
    common += std::min(count.first * second.size().area(), count.second * first.size().area());
  return 100 * common / first.size().area() / second.size().area();
}

/// How many cells differ from the one to their left or above them, in hundredths.
std::int64_t border_share(const Image& picture) {
  const Rect inner{1, 1, picture.size().width - 1, picture.size().height - 1};
  std::int64_t count = 0;
  for_each_in(inner, [&](int x, int y) {
    count += picture(x, y) != picture(x - 1, y) || picture(x, y) != picture(x, y - 1);
  });
  return 100 * count / inner.area();
}

/// Empty if WFC cannot learn from the picture.
Image grown_from(const Image& picture) {
  const auto read = [&](const fs::path& path) {
    if (extension_of(path) == ".png") return png_bytes(picture);
    return fmt::format(R"({{"format": {}, "stages": [{{"kind": "wfc", "example": {}}}]}})",
                       newest_format, example_settings("sketch.png"));
  };
  try {
    const Recipe recipe = load_recipe({"trial.json", false, read});
    const Map map = generate(recipe, World(1), trial_area);
    Image grown(trial_area.size());
    std::ranges::transform(map.layers[0].cells.values(), grown.pixels().begin(), [&](TileId tile) {
      return tile == 0 ? Rgba{} : recipe.catalog.tile(tile).picture(0, 0);
    });
    return grown;
  } catch (const InputError&) {
    return {};
  }
}

std::int64_t promise_of(const Sketch& sketch) {
  const Image grown = grown_from(sketch.picture);
  if (grown.pixels().empty()) return 0;
  const std::int64_t common = common_share(sketch.picture, grown);
  // With fewer borders a map looks bare, and more do not make it better.
  constexpr std::int64_t enough_borders = 15;
  return distinct_windows(grown) * common * common * std::min(border_share(grown), enough_borders);
}

}  // namespace

std::string example_settings(const std::string& file) {
  // Levels seen from the side have an up and a down, so they are only mirrored.
  return fmt::format(R"({{"file": {}, "n": {}, "symmetry": 2, "wrap": false}})", json_string(file),
                     window_side);
}

Sketch best_sketch(const std::vector<Level>& levels, const std::vector<const Layer*>& grids,
                   const std::vector<int>& solid) {
  std::multimap<std::int64_t, Sketch, std::greater<>> by_variety;
  for (const Level& level : levels) {
    // A level's rim is often solid or empty, and the map may grow better without it.
    const Rect whole = drawn_part(level, grids);
    for (const Rect part : {whole, whole.padded(-std::min(whole.width, whole.height) / 6)}) {
      Sketch sketch =
          sketch_of(&level, part, grids, [&](Cell cell) { return values_at(level, grids, cell); });
      const std::int64_t variety = distinct_windows(sketch.picture);
      if (variety > 1) by_variety.emplace(variety, std::move(sketch));
      if (by_variety.size() > sketches_tried) by_variety.erase(std::prev(by_variety.end()));
    }
  }
  Sketch best = stock_sketch(grids, solid);
  // The project's own shapes suit its rules best, so the stock sketch must be much the better.
  std::int64_t most = promise_of(best) * 2 / 3;
  for (auto& [variety, sketch] : by_variety) {
    const std::int64_t promise = promise_of(sketch);
    if (promise <= most) continue;
    most = promise;
    best = std::move(sketch);
  }
  return best;
}

}  // namespace seedmap::ldtk
