// The `sketch` stage: a small painted picture, enlarged into a field or into classes.
#include <numeric>

#include "algorithms/noise/lattice_noise.h"
#include "stages/sketch/pixels.h"

namespace seedmap {
namespace {

/// Three pixels in a line, and their weights for one cell. The weights are a quadratic B-spline:
/// smooth, and yet a lone pixel outweighs its eight neighbours. They add up to 2^15.
struct Taps {
  std::array<std::int64_t, 3> pixels{};
  std::array<int, 3> weights{};

  /// `place` counts 256ths of a cell from the start of `cells` cells, which `count` pixels cover.
  Taps(std::int64_t place, std::int64_t cells, int count) {
    const std::int64_t along = floor_div<std::int64_t>((place + 128) * count, 2 * cells);
    const auto past = static_cast<int>(along & 127);
    pixels = {(along >> 7) - 1, along >> 7, (along >> 7) + 1};
    weights = {(128 - past) * (128 - past), 0, past * past};
    weights[1] = (1 << 15) - weights[0] - weights[2];
  }
};

struct Sketch {
  std::shared_ptr<const Cells> pixels;
  /// The cells that the picture covers.
  Rect box;
  /// The value of all pixels beyond the picture. Without one it repeats.
  std::optional<std::uint16_t> beyond;
  bool has_classes;
  NoiseShape bends;
  int warp;

  void operator()(const Job& job) const {
    const Warp shifts(bends, warp << Warp::fraction_bits, job.seed, job.area, job.lattice);
    const Size size = pixels->rect().size();
    for_each_in(job.area, [&](int x, int y) {
      const Cell cell = job.lattice.cell_of({x, y});
      const Taps across((std::int64_t{cell.x} - box.x) * 256 + shifts.shift_x(x, y), box.width,
                        size.width);
      const Taps down((std::int64_t{cell.y} - box.y) * 256 + shifts.shift_y(x, y), box.height,
                      size.height);
      std::array<std::uint16_t, 9> values{};
      std::array<std::int64_t, 9> weights{};
      for (int i = 0; i < 9; ++i) {
        values[i] = pixel(across.pixels[i % 3], down.pixels[i / 3]);
        weights[i] = std::int64_t{across.weights[i % 3]} * down.weights[i / 3];
      }
      job.out(x, y) =
          has_classes
              ? weightiest(values, weights)
              : static_cast<std::uint16_t>(std::inner_product(values.begin(), values.end(),
                                                              weights.begin(), std::int64_t{0}) >>
                                           30);
    });
  }

  std::uint16_t pixel(std::int64_t x, std::int64_t y) const {
    const Rect all = pixels->rect();
    if (x < 0 || y < 0 || x >= all.width || y >= all.height) {
      if (beyond) return *beyond;
      x = floor_mod<std::int64_t>(x, all.width);
      y = floor_mod<std::int64_t>(y, all.height);
    }
    return (*pixels)(static_cast<int>(x), static_cast<int>(y));
  }

  static std::uint16_t weightiest(const std::array<std::uint16_t, 9>& values,
                                  const std::array<std::int64_t, 9>& weights) {
    std::pair<std::int64_t, std::uint16_t> best{};
    for (const std::uint16_t value : values) {
      std::int64_t total = 0;
      for (int i = 0; i < 9; ++i) total += values[i] == value ? weights[i] : 0;
      if (total > 1 << 29) return value;
      best = std::max(best, {total, value});
    }
    return best.second;
  }
};

Layer build_sketch(const Value& settings, StageBuilder& builder) {
  Layer layer{settings.has("classes") ? LayerType::Classes : LayerType::Field, 0};
  const auto pixels = std::make_shared<const Cells>(read_sketch(settings, layer, builder));
  const Size picture = pixels->rect().size();
  const Size size = settings.has("size") ? settings["size"].size() : builder.usual_size();
  const int pixel_side = std::max({1, size.width / picture.width, size.height / picture.height});
  const Cell origin = settings["at"].cell();
  const bool repeats = settings["wrap"].boolean();
  const Sketch sketch{
      .pixels = pixels,
      .box = {origin.x, origin.y, size.width, size.height},
      .beyond = repeats ? std::nullopt : std::optional(commonest_on_border(*pixels)),
      .has_classes = settings.has("classes"),
      .bends = {.period = std::min(3 * pixel_side, 1 << 20),
                .octaves = 6,
                .gain = 36'000,
                .wrap = repeats ? size : Size{}},
      .warp = settings.has("warp") ? settings["warp"].integer()
                                   : std::min(pixel_side * 3 / 2, 1 << 16)};
  layer.pass = builder.add(
      {.reads = {}, .compute = sketch, .coarse = Coarse::Scaled, .has_landmarks = true});
  return layer;
}

}  // namespace

StageKind sketch_kind() {
  using namespace type;
  return {
      "sketch",
      "A small painted picture, enlarged and roughened: a field from its greys, or classes from "
      "its colours.",
      {
          {"file", text("path"), required, "The picture, of at most 4096 pixels a side."},
          {"classes", table("class", text("colour"), 1, max_classes), optional,
           "The colour of each class, such as `#3060c0`. A pixel takes the nearest, or none if it "
           "is transparent. Without it, "
           "black is 0 and white is 1."},
          {"size", pair(1, 1 << 24), optional,
           "The cells that it covers. Otherwise the file's `size`."},
          {"at", pair(-world_limit, world_limit), "[0, 0]", "Where its top left corner goes."},
          {"warp", integer(0, 1 << 16), optional,
           "Noise moves outlines by at most this many cells. Otherwise by a pixel and a half."},
          {"wrap", boolean(), "false",
           "Whether the picture repeats. Otherwise the commonest colour of its border lies around "
           "it."},
      },
      build_sketch};
}

}  // namespace seedmap
