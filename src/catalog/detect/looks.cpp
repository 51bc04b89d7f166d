#include "catalog/detect/looks.h"

#include <cstdlib>
#include <span>

namespace seedmap::detect {
namespace {

Rect whole_of(const Image& picture) { return {0, 0, picture.size().width, picture.size().height}; }

Tone weighted(Rgba color) {
  if (color.alpha == 255) return {color.red, color.green, color.blue, 255};
  return {color.red * color.alpha / 255, color.green * color.alpha / 255,
          color.blue * color.alpha / 255, color.alpha};
}

int eighth_of(int length, int part) {
  return std::max(1, (part + 1) * length / 8 - part * length / 8);
}

/// `line` runs right across the picture, or right down it.
Strip strip_along(const Image& picture, Rect line, bool is_row) {
  const int length = is_row ? line.width : line.height;
  Strip strip;
  for (int part = 0; part < 8; ++part) {
    const int start = part * length / 8;
    const int count = eighth_of(length, part);
    strip[part] = tone_of(picture, is_row ? Rect{start, line.y, count, line.height}
                                          : Rect{line.x, start, line.width, count});
  }
  return strip;
}

Tone mean_of(std::span<const Tone> tones) {
  Tone sum{};
  for (const Tone& part : tones) {
    for (int channel = 0; channel < 4; ++channel) sum[channel] += part[channel];
  }
  for (int& channel : sum) channel /= static_cast<int>(tones.size());
  return sum;
}

Tone mean_of(std::initializer_list<Tone> tones) {
  return mean_of(std::span(tones.begin(), tones.size()));
}

int palette_entry(Rgba color) {
  return color.alpha < 128 ? 4096 : color.red >> 4 << 8 | color.green >> 4 << 4 | color.blue >> 4;
}

}  // namespace

Tone tone_of(const Image& picture, Rect area) {
  Tone sum{};
  for_each_in(area, [&](int x, int y) {
    const Tone pixel = weighted(picture(x, y));
    for (int channel = 0; channel < 4; ++channel) sum[channel] += pixel[channel];
  });
  for (int& channel : sum) channel /= std::max(1, area.width * area.height);
  return sum;
}

Tone tone_of(const Image& picture) { return tone_of(picture, whole_of(picture)); }

int difference(const Tone& first, const Tone& second) {
  return std::abs(first[0] - second[0]) + std::abs(first[1] - second[1]) +
         std::abs(first[2] - second[2]) + std::abs(first[3] - second[3]);
}

Strip even_strip(const Tone& tone) {
  Strip strip;
  strip.fill(tone);
  return strip;
}

Tone tone_of(const Strip& strip) { return mean_of(strip); }

int misfit(const Strip& first, const Strip& second) {
  // Neighbouring parts are compared together, so that the grain of a texture cancels out.
  int sum = 0;
  for (int channel = 0; channel < 4; ++channel) {
    int previous = 0;
    for (int part = 0; part < 8; ++part) {
      const int gap = first[part][channel] - second[part][channel];
      sum += std::abs(previous + gap);
      previous = gap;
    }
    sum += std::abs(previous);
  }
  return sum / 16;
}

void MeanStrip::add(const Strip& strip) {
  for_each_in({0, 0, 4, 8},
              [&](int channel, int part) { sum_[part][channel] += strip[part][channel]; });
  ++count_;
}

Strip MeanStrip::mean() const {
  Strip mean = sum_;
  for_each_in({0, 0, 4, 8},
              [&](int channel, int part) { mean[part][channel] /= std::max(1, count_); });
  return mean;
}

Look::Look(const Image& picture) {
  if (picture.is_clear()) return;
  const int width = picture.size().width;
  const int height = picture.size().height;
  sides = {strip_along(picture, {0, 0, width, 1}, true),
           strip_along(picture, {width - 1, 0, 1, height}, false),
           strip_along(picture, {0, height - 1, width, 1}, true),
           strip_along(picture, {0, 0, 1, height}, false)};
  std::array<MeanStrip, 2> row_sums;
  for (int part = 0; part < 8; ++part) {
    const Strip row =
        strip_along(picture, {0, part * height / 8, width, eighth_of(height, part)}, true);
    row_sums[part >= 2 && part < 6 ? 0 : 1].add(row);
    columns[0][part] = mean_of({row[2], row[3], row[4], row[5]});
    columns[1][part] = mean_of({row[0], row[1], row[6], row[7]});
  }
  rows = {row_sums[0].mean(), row_sums[1].mean()};
  tone = tone_of(picture);
  centre = mean_of({rows[0][2], rows[0][3], rows[0][4], rows[0][5]});
}

Tone Look::corner(Corner position) const {
  const bool is_left = position == TopLeft || position == BottomLeft;
  const bool is_top = position == TopLeft || position == TopRight;
  return mean_of({sides[is_top ? Top : Bottom][is_left ? 0 : 7],
                  sides[is_left ? Left : Right][is_top ? 0 : 7]});
}

int Look::unevenness() const {
  const Strip even = even_strip(tone);
  return (misfit(rows[0], even) + misfit(rows[1], even) + misfit(columns[0], even) +
          misfit(columns[1], even)) /
         4;
}

void Palette::add(const Image& picture, Rect area) {
  for_each_in(area, [&](int x, int y) { has_[palette_entry(picture(x, y))] = true; });
}

void Palette::add(const Image& picture) { add(picture, whole_of(picture)); }

bool Palette::has(Rgba color) const { return has_[palette_entry(color)]; }

int Palette::share_of(const Image& picture) const {
  const auto known =
      std::ranges::count_if(picture.pixels(), [&](Rgba color) { return has(color); });
  return static_cast<int>(100 * known / std::max<std::int64_t>(1, picture.size().area()));
}

int roughness(const Image& picture) {
  const Tone tone = tone_of(picture);
  std::int64_t sum = 0;
  for (const Rgba color : picture.pixels()) sum += difference(weighted(color), tone);
  return static_cast<int>(sum / std::max<std::int64_t>(1, picture.size().area()));
}

bool is_ruled(const Image& picture, Side side) {
  const int width = picture.size().width;
  const int height = picture.size().height;
  const bool is_level = side == Top || side == Bottom;
  const auto pixel = [&](int along, int depth) {
    return weighted(is_level ? picture(along, side == Top ? depth : height - 1 - depth)
                             : picture(side == Left ? depth : width - 1 - depth, along));
  };
  const int length = is_level ? width : height;
  for (int depth = 0; depth < (is_level ? height : width); ++depth) {
    int changed = 0;
    for (int along = 0; along < length; ++along)
      changed += difference(pixel(along, depth), pixel(0, 0)) > 30;
    if (changed > 0) return changed == length;
  }
  return false;
}

SheetLooks::SheetLooks(const Tileset& sheet)
    : tileset(sheet), columns(std::max(1, sheet.columns)), rows(sheet.original_count() / columns) {
  looks.reserve(sheet.tiles.size());
  for (int index = 0; index < sheet.original_count(); ++index) looks.emplace_back(picture(index));
}

int SheetLooks::distance(int first, int second) const {
  return chessboard_distance({first % columns, first / columns},
                             {second % columns, second / columns});
}

std::vector<int> SheetLooks::around(int index, int reach) const {
  std::vector<int> near;
  for_each_in(
      Rect{index % columns, index / columns, 1, 1}.padded(reach).overlap({0, 0, columns, rows}),
      [&](int x, int y) { near.push_back(y * columns + x); });
  return near;
}

}  // namespace seedmap::detect
