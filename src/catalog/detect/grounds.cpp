#include "catalog/detect/grounds.h"

#include "catalog/autotiles/autotile.h"

namespace seedmap::detect {
namespace {

constexpr std::size_t most_variants = 8;
constexpr int variant_reach = 6;

/// In degrees: 0 is red, 120 green and 240 blue.
int hue_of(int red, int green, int blue) {
  const int most = std::max({red, green, blue});
  const int range = std::max(1, most - std::min({red, green, blue}));
  if (most == red) return (360 + 60 * (green - blue) / range) % 360;
  return most == green ? 120 + 60 * (blue - red) / range : 240 + 60 * (red - green) / range;
}

Rect border_of(const Image& picture, Side side) {
  const int width = picture.size().width;
  const int height = picture.size().height;
  if (side == Top || side == Bottom) return {0, side == Top ? 0 : height - 1, width, 1};
  return {side == Left ? 0 : width - 1, 0, 1, height};
}

/// The tile next to it in the sheet, if that has the same size.
std::optional<int> tile_beside(int index, Side side, const SheetLooks& sheet) {
  const Cell next = neighbour_of({index % sheet.columns, index / sheet.columns}, side);
  if (!Rect{0, 0, sheet.columns, sheet.rows}.contains(next)) return std::nullopt;
  const int other = next.y * sheet.columns + next.x;
  if (sheet.picture(other).size() != sheet.picture(index).size()) return std::nullopt;
  return other;
}

int worst_seam(const std::array<Strip, 4>& sides, const std::array<Strip, 4>& neighbour) {
  int worst = 0;
  for (const Side side : all_sides)
    worst = std::max(worst, misfit(sides[side], neighbour[opposite(side)]));
  return worst;
}

/// The percentage of each that is in the colours of the other, whichever is less.
int shared_colors(const Image& first, const Image& second) {
  const auto share = [](const Image& picture, const Image& source) {
    Palette palette;
    palette.add(source);
    return palette.share_of(picture);
  };
  return std::min(share(first, second), share(second, first));
}

/// Whether what is drawn on the ground hardly touches the tile's border, so is no part of more.
bool is_framed_by(const Palette& ground, const Image& picture) {
  return std::ranges::all_of(all_sides, [&](Side side) {
    const Rect border = border_of(picture, side);
    return ground.share_of(picture.crop({border.x, border.y}, border.size())) >= 75;
  });
}

/// Whether what is drawn on the ground goes on in two of the tiles around it, as a cliff does.
bool runs_through(const Palette& ground, int index, const SheetLooks& sheet) {
  const Image& picture = sheet.picture(index);
  const auto goes_on = [&](Side side) {
    const std::optional<int> other = tile_beside(index, side, sheet);
    if (!other) return false;
    const Rect own = border_of(picture, side);
    const Rect facing = border_of(picture, opposite(side));
    bool is_joined = false;
    for_each_in({0, 0, own.width, own.height}, [&](int x, int y) {
      const Rgba beyond = sheet.picture(*other)(facing.x + x, facing.y + y);
      is_joined |= !ground.has(picture(own.x + x, own.y + y)) && !ground.has(beyond) &&
                   std::ranges::count(picture.pixels(), beyond) > 0;
    });
    return is_joined;
  };
  return std::ranges::count_if(all_sides, goes_on) >= 2;
}

bool shows(Rgba color, Material material) {
  return color.alpha >= 128 && material_of({color.red, color.green, color.blue, 255}) == material;
}

/// The percentage of the picture that is of this material, leaving out outlines, which are dark
/// whatever they are drawn around. At most half of it is taken for outline.
int share_of(Material material, const Image& picture) {
  int drawn = 0;
  int found = 0;
  int opaque = 0;
  for (const Rgba color : picture.pixels()) {
    opaque += color.alpha >= 128;
    drawn += color.alpha >= 128 && std::max({color.red, color.green, color.blue}) > 80;
    found += shows(color, material);
  }
  return 100 * found / std::max({1, drawn, opaque / 2});
}

/// Tanks and soldiers come in the colours of their teams, and no plant comes in blue.
bool has_blue_twin(int index, const SheetLooks& sheet) {
  const auto is_alike = [](Rgba first, Rgba second) { return first.alpha == second.alpha; };
  for (int other = 0; other < sheet.count(); ++other) {
    if (sheet[other].tone[3] == sheet[index].tone[3] &&
        std::ranges::equal(sheet.picture(other).pixels(), sheet.picture(index).pixels(),
                           is_alike) &&
        share_of(Material::Water, sheet.picture(other)) >= 50)
      return true;
  }
  return false;
}

/// Whether its leaves go on in a neighbouring tile.
bool is_part_of_more(int index, const SheetLooks& sheet) {
  const Image& picture = sheet.picture(index);
  return std::ranges::any_of(all_sides, [&](Side side) {
    const std::optional<int> other = tile_beside(index, side, sheet);
    if (!other || is_opaque(sheet[*other].tone)) return false;
    const Rect own = border_of(picture, side);
    const Rect facing = border_of(picture, opposite(side));
    int joined = 0;
    for_each_in({0, 0, own.width, own.height}, [&](int x, int y) {
      joined += picture(own.x + x, own.y + y).alpha >= 128 &&
                shows(sheet.picture(*other)(facing.x + x, facing.y + y), Material::Grass);
    });
    return joined >= 2;
  });
}

}  // namespace

Material material_of(const Tone& tone) {
  const auto pure = [&](int channel) { return tone[channel] * 255 / std::max(1, tone[3]); };
  const int most = std::max({pure(0), pure(1), pure(2)});
  const int range = most - std::min({pure(0), pure(1), pure(2)});
  const int hue = hue_of(pure(0), pure(1), pure(2));
  if (most < 56) return Material::Rock;
  if (range * 6 < most)
    return most > 215 ? Material::Snow : most > 90 ? Material::Stone : Material::Rock;
  // A greyish teal is murky water, and a vivid one is a fir.
  const int first_blue = range * 5 < most * 2 ? 160 : 168;
  const bool is_olive = hue >= 56 && range * 3 > most * 2 && most < 225;
  if (hue >= (is_olive ? 56 : 62) && hue < first_blue) return Material::Grass;
  if (hue >= first_blue && hue < 255)
    return range * 10 < most * 3 && most < 215 ? Material::Stone : Material::Water;
  if (hue >= 255 && hue < 345) return most < 110 ? Material::Rock : Material::Other;
  if ((hue < 35 || hue >= 345) && most > 190 && range * 5 > most * 4) return Material::Lava;
  return hue >= 29 && hue < 62 && most > 185 ? Material::Sand : Material::Dirt;
}

std::string name_of(Material material) {
  constexpr std::array names = {"grass", "sand", "dirt",  "snow", "stone",
                                "water", "rock", "floor", "lava"};
  return names[static_cast<std::size_t>(material)];
}

bool is_same_ground(const Image& first, const Image& second) {
  const int apart = difference(tone_of(first), tone_of(second));
  return apart <= 6 || (apart <= 28 && shared_colors(first, second) >= 70);
}

bool has_same_colors(const Image& first, const Image& second) {
  return shared_colors(first, second) >= 95;
}

bool is_ground(const Look& look) {
  return is_opaque(look.tone) && look.unevenness() <= 32 &&
         difference(look.centre, look.tone) <= 30 && worst_seam(look.sides, look.sides) <= 70;
}

std::optional<int> find_ground(const std::array<Strip, 4>& outer_sides, int near,
                               const SheetLooks& sheet) {
  MeanStrip all;
  for (const Strip& side : outer_sides) all.add(side);
  const Tone wanted = tone_of(all.mean());
  std::optional<int> best;
  int least_cost = 0;
  for (int index = 0; index < sheet.count(); ++index) {
    const Look& look = sheet[index];
    const int apart = std::max(difference(look.tone, wanted), difference(look.centre, wanted));
    if (apart > 30 || !is_ground(look)) continue;
    const int seam = worst_seam(outer_sides, look.sides);
    const int cost =
        2 * (apart + seam + look.unevenness()) + std::min(12, sheet.distance(index, near));
    if (seam > 50 || (best && cost >= least_cost)) continue;
    best = index;
    least_cost = cost;
  }
  return best;
}

std::vector<int> find_variants(const Image& plain, int near, const SheetLooks& sheet,
                               const std::vector<bool>& taken) {
  const Look ground(plain);
  const int grain = worst_seam(ground.sides, ground.sides);
  Palette palette;
  palette.add(plain);
  std::vector<int> found;
  for (const int index : sheet.around(near, variant_reach)) {
    const Look& look = sheet[index];
    if (taken[index] || look.tone[3] < ground.tone[3] ||
        worst_seam(look.sides, ground.sides) > 12 + grain)
      continue;
    // An inner corner fits almost as well.
    const auto is_notched = [&](Corner corner) {
      return difference(look.corner(corner), ground.corner(corner)) > 24 + 3 * grain;
    };
    const auto is_copy = [&](int other) { return sheet.picture(other) == sheet.picture(index); };
    if (std::ranges::any_of(autotiles::listed_corners, is_notched) ||
        sheet.picture(index) == plain || std::ranges::any_of(found, is_copy) ||
        palette.share_of(sheet.picture(index)) < 45 ||
        !is_framed_by(palette, sheet.picture(index)) || runs_through(palette, index, sheet)) {
      continue;
    }
    found.push_back(index);
  }
  std::ranges::stable_sort(found, {}, [&](int index) { return sheet.distance(index, near); });
  found.resize(std::min(found.size(), most_variants));
  std::ranges::sort(found);
  return found;
}

std::vector<int> find_plants(const Tileset& numbered) {
  const SheetLooks sheet(numbered);
  // The lone piece of a green terrain stands free too, but has no colour of its own.
  Palette terrains;
  for (const Adjacency& rules : numbered.rules) {
    for (const Shape& shape : rules.shapes) {
      if (shape.tiles[0] != 0)
        terrains.add(numbered.tiles[shape.tiles[0] - numbered.first_id].picture);
    }
  }
  std::vector<int> found;
  for (int index = 0; index < sheet.count() && found.size() < most_variants; ++index) {
    const Look& look = sheet[index];
    // Only its outline may touch the border.
    const auto is_open = [](const Strip& side) {
      return tone_of(side)[3] < 170 && tone_of(side)[1] * 4 <= tone_of(side)[3] + 32;
    };
    if (look.tone[3] < 40 || !std::ranges::all_of(look.sides, is_open)) continue;
    if (share_of(Material::Grass, sheet.picture(index)) >= 70 &&
        terrains.share_of(sheet.picture(index)) < 99 && !is_part_of_more(index, sheet) &&
        !has_blue_twin(index, sheet))
      found.push_back(index);
  }
  return found;
}

}  // namespace seedmap::detect
