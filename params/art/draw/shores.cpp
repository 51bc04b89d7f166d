#include "shores.h"

namespace art {
namespace {

/// What a border adds to one pixel; a clear colour adds nothing.
using Trim = std::function<Color(const Outline& outline, Point p, Seed seed)>;

Painter trimmed(Texture texture, OutlineStyle style, const Trim& trim) {
  return [=](Canvas& tile, Corners corners, Seed seed) {
    const Outline outline(corners, seed, style);
    const Canvas surface = texture.draw(seed);
    for (const Point p : points(tile_area)) {
      if (outline.inside(p)) {
        tile.put(p, surface.at(p));
      }
      tile.put(p, trim(outline, p, seed));
    }
  };
}

Color surf(int distance, Point p, Seed seed) {
  const int swell = ripple(seed, p, 4);
  if (distance == 1 || (distance == 2 && swell > 20)) {
    return palette::snow[4];
  }
  if (distance == 2 || (distance == 4 && swell < -10)) {
    return palette::water[5];
  }
  return distance <= 5 ? palette::water[4] : Color{};
}

}  // namespace

Painter patch(Texture texture) {
  return trimmed(texture, {.fray = 50}, [=](const Outline& outline, Point p, Seed seed) {
    const bool stray = !outline.inside(p) && outline.distance(p) <= 3 && speckle(seed, p, 5) == 0;
    return stray ? texture.ramp[3] : Color{};
  });
}

Painter turf(Texture texture) {
  return trimmed(texture, {.fray = 24}, [=](const Outline& outline, Point p, Seed) {
    const auto ends = [&](Point side) { return outline.steps(p, side) == 1; };
    if (!outline.inside(p)) {
      return ends(north) || ends(west) ? palette::half_shadow : Color{};
    }
    if (ends(south)) {
      return texture.ramp[1];
    }
    if (ends(east) || outline.steps(p, south) == 2) {
      return texture.ramp[2];
    }
    return ends(north) || ends(west) ? texture.ramp[4] : Color{};
  });
}

Painter shelf(Texture texture) {
  return trimmed(texture, {.fray = 16}, [=](const Outline& outline, Point p, Seed) {
    const int tone = outline.inside(p) ? 2 : 1;
    return outline.distance(p) <= 3 ? texture.ramp[tone] : Color{};
  });
}

Painter beach(Texture texture) {
  // Diagonals part the sand, so that a narrow river keeps flowing.
  return trimmed(texture, {.joins = false}, [=](const Outline& outline, Point p, Seed seed) {
    if (!outline.inside(p)) {
      return surf(outline.distance(p), p, seed);
    }
    if (outline.steps(p, south) == 1) {
      return texture.ramp[1];
    }
    return outline.distance(p) <= 2 ? texture.ramp[2] : Color{};
  });
}

Painter pool(Texture texture, Ramp bank) {
  return trimmed(texture, {}, [=](const Outline& outline, Point p, Seed) {
    const int distance = outline.distance(p);
    if (!outline.inside(p)) {
      return distance == 1 ? bank[5] : Color{};
    }
    // Only the far bank shows its face.
    const int below_bank = outline.steps(p, north);
    if (below_bank <= 3) {
      return bank[below_bank == 3 ? 0 : 1];
    }
    if (below_bank == 4 || distance == 1) {
      return texture.ramp[below_bank == 4 ? 5 : 1];
    }
    return below_bank <= 6 || distance == 2 ? texture.ramp[2] : Color{};
  });
}

}  // namespace art
