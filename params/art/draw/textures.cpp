#include "textures.h"

#include "sprite.h"

namespace art {
namespace {

struct MarkSet {
  int most = 0;  ///< On one tile.
  std::vector<std::string_view> shapes;
};

MarkSet mark_set(Marks marks) {
  switch (marks) {
    case Marks::waves:
      return {2, {".44.. 4..44", "444", "22222", ".222. 2...2", "..45.. 44..44", "45544"}};
    case Marks::ripples:
      return {3, {".444. 42224", "2", "44", "4 2", "444.. ..222"}};
    case Marks::tufts:
      return {4, {"2.2 .2.", "4.4 2.2", "..4.. 2.2.2 .2.2.", "4 2", ".44. 4444", "4.4 .4.", "22"}};
    case Marks::cracks:
      return {3, {"22... 44222 ..444", "..2 224 44.", "44 22", ".444. 44442 .222.", "2", "4"}};
    case Marks::pebbles:
      return {7, {"54 21", "4 2", ".44. 4442 .22.", "2", "44 22", "22"}};
    case Marks::stones:
      return {5,
              {"..444.. .45443. 4443332 .22222.", ".54. 4432 .221", "22... 44222 ..444",
               "...2 .224 244.", "44 22", ".4444. 444444 .444.."}};
    case Marks::flowers:
      return {5, {"5 2", "4.4 2.2", "2.2 .2.", ".5. 5.5 .2.", ".44. 4444"}};
    case Marks::crops:
      break;
  }
  return {};
}

/// Rows of grain. Their spacing divides the tile size, so they run on across a field.
void plant_rows(Canvas& tile, const Ramp& ramp, Seed seed) {
  for (const Point p : points(tile_area)) {
    const int ear = speckle(seed, p, 3) == 0 ? 1 : 0;
    constexpr std::array<int, 4> tones{4, 3, 3, 2};
    tile.put(p, ramp[tones[p.y % 4] + (p.y % 2 == 0 ? ear : 0)]);
  }
}

}  // namespace

Canvas Texture::draw(Seed seed) const {
  Canvas tile;
  tile.fill(tile_area, ramp[3]);
  if (marks == Marks::crops) {
    plant_rows(tile, ramp, seed);
    return tile;
  }
  Dice dice(seed);
  const MarkSet set = mark_set(marks);
  std::vector<Point> spots;
  for (int left = dice.roll(set.most / 3, set.most); left > 0; --left) {
    const Canvas mark = sprite({ramp}, dice.pick(set.shapes));
    const Point spot =
        dice.within({0, 0, tile_size + 1 - mark.area().width, tile_size + 1 - mark.area().height});
    const auto crowds = [&](Point other) { return around(other, {4, 2}).contains(spot); };
    if (std::none_of(spots.begin(), spots.end(), crowds)) {
      tile.paste(mark, spot);
      spots.push_back(spot);
    }
  }
  return tile;
}

}  // namespace art
