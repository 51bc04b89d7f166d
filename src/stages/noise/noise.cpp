// The `noise` stage: a field of fractal noise.
#include "algorithms/noise/lattice_noise.h"
#include "core/strips.h"
#include "core/vectors.h"
#include "stages/stage.h"

namespace seedmap {
namespace {

constexpr int shift_bits = Warp::fraction_bits;

/// Between a cell, its right neighbour and the two below them.
std::uint16_t blended(std::array<int, 4> square, int across, int down) {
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

/// Only fetching the squares goes cell by cell. Finding and blending them goes in vectors.
void sample_warped(const Cells& plain, const Warp& warp, const Job& job) {
  const int width = job.area.width;
  const int pitch = plain.rect().width;
  const std::uint16_t* first = plain.values().data();
  std::vector<int> places(width);
  // A cell and its right neighbour.
  std::vector<std::uint32_t> uppers(width);
  std::vector<std::uint32_t> lowers(width);
  for (int y = job.area.y; y < job.area.bottom(); ++y) {
    const Warp::Row shifts = warp.row(job.area.x, y);
    const int unshifted = (y - plain.rect().y) * pitch + (job.area.x - plain.rect().x);
    for_each_strip<32>(width, [=, place = places.data()](int start, auto count) {
      for (int i = start; i < start + count; ++i) {
        place[i] = unshifted + i + (shifts.shift_y(i) >> shift_bits) * pitch +
                   (shifts.shift_x(i) >> shift_bits);
      }
    });
    for (int i = 0; i < width; ++i) {
      const std::uint16_t* square = first + places[i];
      std::memcpy(&uppers[i], square, 4);
      std::memcpy(&lowers[i], square + pitch, 4);
    }
    for_each_strip<32>(width, [=, upper = uppers.data(), lower = lowers.data(),
                               out = &job.out(job.area.x, y)](int start, auto count) {
      for (int i = start; i < start + count; ++i) {
        const auto left = [](std::uint32_t two) { return static_cast<int>(two & 0xFFFF); };
        const auto right = [](std::uint32_t two) { return static_cast<int>(two >> 16); };
        out[i] = blended({left(upper[i]), right(upper[i]), left(lower[i]), right(lower[i])},
                         shifts.shift_x(i), shifts.shift_y(i));
      }
    });
  }
}

/// Computes the plain noise wherever the warp points, and samples it between cells.
void fill_warped(const NoiseShape& shape, int distance, const Job& job) {
  const NoiseShape bends{
      .period = shape.period, .octaves = 3, .period_down = shape.period_down, .wrap = shape.wrap};
  const Warp warp(bends, distance << shift_bits, job.seed, job.area, job.lattice);
  if (job.lattice.step > 1) return probe_warped(shape, warp, job);

  const Rect shifts = warp.whole_shifts();
  Cells plain({job.area.x + shifts.x, job.area.y + shifts.y, job.area.width + shifts.width,
               job.area.height + shifts.height});
  fill_noise(shape, job.seed, plain.rect(), plain);
  vectorised([&] { sample_warped(plain, warp, job); });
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
  builder.offer_to_halve(settings["octaves"], 6);
  builder.offer_to_halve(settings["warp"], 64);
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
