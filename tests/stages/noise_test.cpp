#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

#include "algorithms/noise/lattice_noise.h"
#include "algorithms/noise/regions.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Textbook noise in floating point, from -1 to 1.
double plain_octave(bool gradient, Seed seed, double x, double y) {
  const auto corner = [&](int right, int down) {
    const double column = std::floor(x) + right;
    const double row = std::floor(y) + down;
    const Draw value = cell_value(seed, static_cast<int>(column), static_cast<int>(row));
    if (!gradient) return value / 2147483648.0 - 1;
    const double angle = ((value >> 28) + 0.5) * std::numbers::pi / 8;
    return std::numbers::sqrt2 * (std::cos(angle) * (x - column) + std::sin(angle) * (y - row));
  };
  const auto ease = [](double position) {
    const double t = position - std::floor(position);
    return t * t * t * (t * (6 * t - 15) + 10);
  };
  return std::lerp(std::lerp(corner(0, 0), corner(1, 0), ease(x)),
                   std::lerp(corner(0, 1), corner(1, 1), ease(x)), ease(y));
}

double plain_noise(const NoiseShape& shape, Seed seed, Cell cell) {
  Stream stream(seed);
  double sum = 0;
  double total = 0;
  for (int octave = 0; octave < shape.octaves && (1 << octave) <= shape.period; ++octave) {
    const Seed lattice = stream.next();
    const double x = (std::ldexp(cell.x, octave) + stream.below(shape.period)) / shape.period;
    const double y = (std::ldexp(cell.y, octave) + stream.below(shape.period)) / shape.period;
    const double value = plain_octave(shape.gradient, lattice, x, y);
    const double strength = std::pow(shape.gain / 65536.0, octave);
    sum += strength * (shape.ridges ? 1 - 2 * std::abs(value) : value);
    total += strength;
  }
  return (1 + sum / total) / 2;
}

}  // namespace

TEST_CASE("fixed-point noise is within half a percent of the textbook formula") {
  Stream stream(1);
  const auto between = [&](int low, int high) {
    return static_cast<int>(stream.between(low, high));
  };
  for (int trial = 0; trial < 80; ++trial) {
    const NoiseShape shape{.gradient = trial % 2 == 0,
                           .period = between(2, 2 << trial % 20),
                           .octaves = between(1, 8),
                           .gain = between(0, 65536),
                           .ridges = trial % 3 == 0};
    Cells cells(
        {between(-world_limit, world_limit), between(-100, 100), between(1, 70), between(1, 40)});
    fill_noise(shape, trial, cells.rect(), cells);
    double worst = 0;
    for_each_in(cells.rect(), [&](int x, int y) {
      worst = std::max(worst, std::abs(cells(x, y) / 65535.0 - plain_noise(shape, trial, {x, y})));
    });
    CHECK(worst < 0.005);
  }
}

TEST_CASE("noise by whole rows equals noise cell by cell, at any width and step") {
  Stream stream(2);
  for (int trial = 0; trial < 120; ++trial) {
    const NoiseShape shape{.gradient = trial % 2 == 0,
                           .period = static_cast<int>(stream.between(2, 2 << trial % 12)),
                           .octaves = 1 + trial % 7,
                           .ridges = trial % 3 == 0};
    const Lattice lattice{trial % 5 == 0 ? 1 + trial / 5 : 1};
    Cells cells({-40, 1000, 1 + trial, 12});
    fill_noise(shape, trial, cells.rect(), cells, lattice);
    const NoiseProbe probe(shape, trial);
    int wrong = 0;
    for_each_in(cells.rect(), [&](int x, int y) {
      wrong += cells(x, y) != probe.square_at(lattice.cell_of({x, y}))[0];
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("a warped field has, in each cell, the plain noise where the warp points") {
  const NoiseShape shape{.period = 20, .octaves = 4};
  const Seed seed = stage_seed(7, name_hash("noise"));
  const NoiseProbe probe(shape, seed);
  for (const int distance : {1, 12, 256}) {
    const Rect window{-30, -9, 20 + distance, 25};
    const Recipe recipe = load(R"("stages": [{"kind": "noise", "period": 20}])",
                               {fmt::format("noise.warp={}", distance)});
    const Map map = generate(recipe, 7, window);
    const Warp warp({.period = 20, .octaves = 3}, 256 * distance, seed, window);
    const auto between = [](int from, int to, int shift) {
      return from + ((to - from) * (shift & 255) >> 8);
    };
    int wrong = 0;
    for_each_in(window, [&](int x, int y) {
      const int across = warp.shift_x(x, y);
      const int down = warp.shift_y(x, y);
      const auto square = probe.square_at({x + (across >> 8), y + (down >> 8)});
      wrong += map.layers[0].cells(x, y) != between(between(square[0], square[1], across),
                                                    between(square[2], square[3], across), down);
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("regions that are painted in runs are those that each cell finds alone") {
  for (const int side : {1, 2, 7, 28, 300}) {
    for (const Draw kinds : {2, 250}) {
      const Rect area{-50, 70, 20 + side, 40};
      const Regions regions(3, side, area);
      Regions::Values values(regions.rect());
      for_each_in(values.rect(), [&](int x, int y) {
        values(x, y) = static_cast<std::uint8_t>(cell_value(4, x, y) % kinds);
      });
      Cells painted(area);
      regions.paint(values, painted);
      int wrong = 0;
      for_each_in(area, [&](int x, int y) {
        const Block region = regions.region_at({x, y});
        wrong += painted(x, y) != 1 + values(region.x, region.y);
      });
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("a warp moves the field by a few cells and keeps it smooth") {
  const std::string noise = R"("stages": [{"kind": "noise", "period": 32, "octaves": 1}])";
  const Recipe plain = load(noise);
  const Recipe warped = load(noise, {"noise.warp=16"});
  const Map before = generate(plain, 1, {-200, -200, 400, 400});
  const Map after = generate(warped, 1, before.window);
  const double likeness = correlation(before.layers[0].cells, after.layers[0].cells);
  CHECK(likeness > 0.5);
  CHECK(likeness < 0.97);
  CHECK(correlation(after.layers[0].cells, after.layers[0].cells, {1, 1}) > 0.95);
}

TEST_CASE("stretched noise changes more slowly along its long axis") {
  const Recipe recipe = load(R"("stages": [{"kind": "noise", "period": [80, 10], "octaves": 2}])");
  const Map map = generate(recipe, 1, {0, 0, 600, 200});
  const Cells& cells = map.layers[0].cells;
  CHECK(correlation(cells, cells, {4, 0}) > 0.9);
  CHECK(std::abs(correlation(cells, cells, {32, 0}) - correlation(cells, cells, {0, 4})) < 0.15);
}

TEST_CASE("wrapped noise repeats without a seam, whatever its period") {
  const Recipe recipe =
      load(R"("stages": [{"kind": "noise", "period": 37, "warp": 5, "wrap": [100, 61]}])");
  const Map map = generate(recipe, 1, {-1, -1, 101, 62});
  const Cell lap{-100 * 10'000'000, 61 * 3};
  const Map far = generate(recipe, 1, {lap.x - 1, lap.y - 1, 101, 62});
  const Cells& cells = map.layers[0].cells;
  CHECK(std::ranges::equal(cells.values(), far.layers[0].cells.values()));
  int steepest = 0;
  for_each_in({0, 0, 100, 61}, [&](int x, int y) {
    steepest = std::max({steepest, std::abs(cells(x, y) - cells(x - 1, y)),
                         std::abs(cells(x, y) - cells(x, y - 1))});
  });
  CHECK(steepest > 500);
  CHECK(steepest < 6000);
}
