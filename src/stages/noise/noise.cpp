// The `noise` stage: a field of fractal noise.
#include "algorithms/noise/lattice_noise.h"
#include "stages/stage.h"

namespace seedmap {
namespace {

constexpr int shift_bits = Warp::fraction_bits;

/// Between a cell, its right neighbour and the two below them.
std::uint16_t blended(std::array<std::uint16_t, 4> square, int across, int down) {
  const auto blend = [](int from, int to, int shift) {
    return from + ((to - from) * (shift & ((1 << shift_bits) - 1)) >> shift_bits);
  };
  return static_cast<std::uint16_t>(
      blend(blend(square[0], square[1], across), blend(square[2], square[3], across), down));
}

void probe_warped(const NoiseShape& shape, const Warp& warp, const Job& job) {
  const NoiseProbe probe(shape, job.seed);
  for_each_in(job.area, [&](int x, int y) {
    const int across = warp.shift_x(x, y);
    const int down = warp.shift_y(x, y);
    const Cell cell = job.lattice.cell_of({x, y});
    job.out(x, y) =
        blended(probe.square_at({cell.x + (across >> shift_bits), cell.y + (down >> shift_bits)}),
                across, down);
  });
}

/// Computes the plain noise wherever the warp points, and samples it between cells.
void fill_warped(const NoiseShape& shape, int distance, const Job& job) {
  const NoiseShape bends{
      .period = shape.period, .octaves = 3, .period_down = shape.period_down, .wrap = shape.wrap};
  const Warp warp(bends, distance << shift_bits, job.seed, job.area, job.lattice);
  if (job.lattice.step > 1) return probe_warped(shape, warp, job);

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

  for_each_in(job.area, [&](int x, int y) {
    const int across = warp.shift_x(x, y);
    const int down = warp.shift_y(x, y);
    const std::uint16_t* upper = &plain(x + (across >> shift_bits), y + (down >> shift_bits));
    const std::uint16_t* lower = upper + plain.rect().width;
    job.out(x, y) = blended({upper[0], upper[1], lower[0], lower[1]}, across, down);
  });
}

Layer build_noise(const Value& settings, StageBuilder& builder) {
  const std::vector<Value> periods = settings["period"].items();
  const NoiseShape shape{.gradient = settings["type"].text() == "gradient",
                         .period = periods.front().integer(),
                         .octaves = settings["octaves"].integer(),
                         .gain = static_cast<int>(settings["gain"].probability() >> 16),
                         .ridges = settings["ridges"].boolean(),
                         .period_down = periods.back().integer(),
                         .wrap = settings["wrap"].size()};
  const auto compute = [shape, warp = settings["warp"].integer()](const Job& job) {
    if (warp > 0) return fill_warped(shape, warp, job);
    fill_noise(shape, job.seed, job.area, job.out, job.lattice);
  };
  return {LayerType::Field,
          builder.add({.reads = {}, .compute = compute, .coarse = Coarse::Scaled})};
}

}  // namespace

StageKind noise_kind() {
  using namespace type;
  return {
      "noise",
      "A smooth field, such as height or moisture. Most values lie near the middle.",
      {
          {"type", choice({"gradient", "value"}), "\"gradient\"",
           "Gradient noise is rounder; value noise has more contrast and is boxier."},
          {"period", either(integer(2, 1 << 20), pair(2, 1 << 20)), "64",
           "The size of the largest features, in cells. A width and a height stretch them."},
          {"octaves", integer(1, 16), "4",
           "Levels of detail, each half the size of the last. Those finer than a cell are left "
           "out."},
          {"gain", fraction(), "0.5", "The strength of each octave relative to the last."},
          {"ridges", boolean(), "false", "Folds the noise into sharp crests."},
          {"warp", integer(0, 256), "0",
           "Bends the field with more noise, by at most this many cells."},
          {"wrap", pair(0, 1 << 20), "[0, 0]",
           "The field repeats after so many cells across and down, without a seam. 0 is never."},
      },
      build_noise};
}

}  // namespace seedmap
