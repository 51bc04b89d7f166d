#include "algorithms/quilt/cutter.h"

#include <doctest/doctest.h>

#include <set>

#include "algorithms/quilt/cloth.h"
#include "random/stream.h"

using namespace seedmap;

namespace {

/// Each cell is a motif of its own, with one of a few edges at each line.
Cells random_sheet(Rect area, Stream& stream, quilt::Fabric& fabric) {
  const Seed seed = stream.next();
  const auto edge = [&](int x, int y) { return cell_value(seed, x, y) % 4; };
  Cells sheet(area);
  for_each_in(area, [&](int x, int y) {
    sheet(x, y) = static_cast<quilt::MotifId>(fabric.motifs.size());
    fabric.motifs.push_back({{edge(2 * x, 2 * y - 1), edge(2 * x + 1, 2 * y),
                              edge(2 * x, 2 * y + 1), edge(2 * x - 1, 2 * y)},
                             0});
  });
  return sheet;
}

}  // namespace

TEST_CASE("a patch is cut along the cheapest of all possible lines") {
  Stream stream(5);
  const Rect whole{0, 0, 8, 7};
  const Rect window{2, 2, 4, 3};
  const Rect core{3, 3, 1, 1};
  for (int trial = 0; trial < 20; ++trial) {
    quilt::Fabric fabric{std::vector<quilt::Edge>(4), {{}}, {}, {}, {}};
    for (quilt::Edge& edge : fabric.edges)
      edge.colors.fill(static_cast<std::uint8_t>(stream.below(24)));
    const Cells canvas = random_sheet(whole, stream, fabric);
    const Cells sheet = random_sheet(whole, stream, fabric);
    int cheapest = INT32_MAX;
    for (int choice = 0; choice < 1 << window.area(); ++choice) {
      Cells mixed = quilt::cropped(canvas, whole);
      for_each_in(window, [&, bit = 0](int x, int y) mutable {
        if ((choice >> bit++ & 1) || core.contains({x, y})) mixed(x, y) = sheet(x, y);
      });
      cheapest = std::min(cheapest, fabric.seams(mixed, window));
    }
    quilt::Cutter cutter(canvas);
    REQUIRE(cutter.cut(fabric, {&sheet, {}}, core, window, cheapest));
    CHECK(cutter.change_in_seams() == cheapest);
    if (cheapest > 0) CHECK_FALSE(cutter.cut(fabric, {&sheet, {}}, core, window, cheapest - 1));
  }
}

TEST_CASE("a world takes all blocks of a cloth, and lays none beside itself") {
  for (const int blocks : {1, 2, 3, 4, 7}) {
    const auto at = [&](int x, int y) { return quilt::cloth_block({x, y}, blocks, 3); };
    std::set<int> taken;
    int twins = 0;
    for_each_in({-10, -10, 20, 20}, [&](int x, int y) {
      taken.insert(at(x, y));
      twins += at(x, y) == at(x + 1, y) || at(x, y) == at(x, y + 1);
    });
    CHECK(std::ssize(taken) == blocks);
    CHECK(*taken.rbegin() == blocks - 1);
    CHECK((twins == 0 || blocks == 1));
  }
}
