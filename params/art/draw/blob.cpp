#include "blob.h"

namespace art {
namespace {

constexpr std::array<Point, 8> compass{north, north + east, east, south + east,
                                       south, south + west, west, north + west};

}  // namespace

bool Blob::reaches(Point direction) const {
  const auto index =
      static_cast<std::size_t>(std::ranges::find(compass, direction) - compass.begin());
  return index == compass.size() || joins[index];
}

bool Blob::covers(Point p) const {
  const auto cell = [](int pixel) { return (pixel + tile_size) / tile_size - 1; };
  return reaches({cell(p.x), cell(p.y)});
}

WangLabels Blob::labels(const std::string& terrain) const {
  WangLabels all;
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i] = joins[i] ? terrain : "";
  }
  return all;
}

std::vector<Blob> joined_blobs() {
  std::vector<Blob> blobs;
  for (unsigned bits = 1; bits < 256; ++bits) {
    const std::bitset<8> joins(bits);
    const auto loose = [&](int corner) {
      return joins[corner] && !(joins[corner - 1] && joins[(corner + 1) % 8]);
    };
    if (std::ranges::none_of(std::array{1, 3, 5, 7}, loose)) {
      blobs.push_back({joins});
    }
  }
  return blobs;
}

}  // namespace art
