// The `noise` stage: a field of fractal noise.
#include "algorithms/noise/lattice_noise.h"
#include "stages/stage.h"

namespace seedmap {
namespace {

constexpr int shift_bits = Warp::fraction_bits;

/// Computes the plain noise wherever the warp points, and samples it between cells.
void fill_warped(const NoiseShape& shape, int distance, const Job& job) {
  const NoiseShape bends{.period = shape.period, .octaves = 3};
  const Warp warp(bends, distance << shift_bits, job.seed, job.area);

  Cell least{distance, distance};
  Cell most{-distance, -distance};
  for_each_in(job.area, [&](int x, int y) {
    const Cell shift{warp.shift_x(x, y) >> shift_bits, warp.shift_y(x, y) >> shift_bits};
    least = {std::min(least.x, shift.x), std::min(least.y, shift.y)};
    most = {std::max(most.x, shift.x), std::max(most.y, shift.y)};
  });
  Cells plain(Rect::between(job.area.x + least.x, job.area.y + least.y,
                            job.area.right() + most.x + 1, job.area.bottom() + most.y + 1));
  fill_noise(shape, job.seed, plain.rect(), plain);

  const auto blend = [](int from, int to, int shift) {
    return from + ((to - from) * (shift & ((1 << shift_bits) - 1)) >> shift_bits);
  };
  for_each_in(job.area, [&](int x, int y) {
    const int across = warp.shift_x(x, y);
    const int down = warp.shift_y(x, y);
    const std::uint16_t* upper = &plain(x + (across >> shift_bits), y + (down >> shift_bits));
    const std::uint16_t* lower = upper + plain.rect().width;
    job.out(x, y) = static_cast<std::uint16_t>(
        blend(blend(upper[0], upper[1], across), blend(lower[0], lower[1], across), down));
  });
}

Layer build_noise(const Value& settings, StageBuilder& builder) {
  const NoiseShape shape{.gradient = settings["type"].text() == "gradient",
                         .period = settings["period"].integer(),
                         .octaves = settings["octaves"].integer(),
                         .gain = static_cast<int>(settings["gain"].probability() >> 16),
                         .ridges = settings["ridges"].boolean()};
  const auto compute = [shape, warp = settings["warp"].integer()](const Job& job) {
    if (warp > 0) return fill_warped(shape, warp, job);
    fill_noise(shape, job.seed, job.area, job.out);
  };
  return {LayerType::Field, builder.add({{}, compute})};
}

}  // namespace

StageKind noise_kind() {
  using namespace type;
  return {"noise",
          "A smooth field, such as height or moisture. Most values lie near the middle.",
          {
              {"type", choice({"gradient", "value"}), "\"gradient\"",
               "Gradient noise is rounder; value noise has more contrast and is boxier."},
              {"period", integer(2, 1 << 20), "64", "The size of the largest features, in cells."},
              {"octaves", integer(1, 16), "4",
               "Levels of detail, each half the size of the last. Those finer than a cell are left "
               "out."},
              {"gain", fraction(), "0.5", "The strength of each octave relative to the last."},
              {"ridges", boolean(), "false", "Folds the noise into sharp crests."},
              {"warp", integer(0, 256), "0",
               "Bends the field with more noise, by at most this many cells."},
          },
          build_noise};
}

}  // namespace seedmap
