#include "jobs/init/findings_picture.h"

#include "catalog/autotiles/layouts.h"
#include "draw/lettering.h"
#include "draw/sprite.h"

namespace seedmap::init {
namespace {

constexpr Rgba paper = {40, 40, 48, 255};
constexpr Rgba unused_frame = {170, 170, 170, 255};
constexpr std::array<Rgba, 6> frame_colors = {{{255, 80, 80, 255},
                                               {255, 220, 60, 255},
                                               {80, 230, 255, 255},
                                               {255, 120, 255, 255},
                                               {255, 160, 50, 255},
                                               {160, 255, 120, 255}}};

struct Mark {
  std::string label;
  int at;
  /// In rising order.
  std::vector<int> indexes;
  Rgba color;

  bool has(int index) const { return std::binary_search(indexes.begin(), indexes.end(), index); }
};

/// Small tiles are enlarged so that a label fits, as far as the picture stays handy.
Size shown_tile_size(const Tileset& sheet, int rows) {
  const auto [width, height] = sheet.tile_size;
  const int longest = std::max(sheet.columns * width, rows * height);
  const int zoom = std::max(1, std::min((32 + width - 1) / width, 1600 / longest));
  return {zoom * width, zoom * height};
}

void fill(Image& picture, Rect area, Rgba color) {
  picture.paste(Image(area.size(), color), {area.x, area.y});
}

}  // namespace

Image findings_picture(const Tileset& sheet, const detect::Findings& findings,
                       const std::vector<int>& plants) {
  std::vector<Mark> marks;
  const auto mark = [&](const autotiles::Autotile& found, Rgba color) {
    marks.push_back({fmt::format("{} {}", found.at, found.inside), found.at,
                     indexes_of(found, sheet.columns), color});
  };
  const auto next_color = [&] { return frame_colors[marks.size() % frame_colors.size()]; };
  for (const autotiles::Autotile& found : findings.chosen) mark(found, next_color());
  if (!plants.empty()) marks.push_back({"plants", plants[0], plants, next_color()});
  const std::vector<Mark> used = marks;
  for (const autotiles::Autotile& found : findings.others) mark(found, unused_frame);

  const int columns = sheet.columns;
  const int rows = sheet.original_count() / columns;
  const Size tile = shown_tile_size(sheet, rows);
  const auto place_of = [&](int index) {
    return Rect{index % columns * tile.width, index / columns * tile.height, tile.width,
                tile.height};
  };
  Image picture({columns * tile.width, rows * tile.height}, paper);
  const Rect whole{0, 0, picture.size().width, picture.size().height};
  for (int index = 0; index < columns * rows; ++index) {
    Image shown = sheet.tiles[index].picture;
    if (std::ranges::none_of(used, [&](const Mark& other) { return other.has(index); })) {
      for (Rgba& pixel : shown.pixels()) pixel.alpha /= 3;
    }
    const Rect place = place_of(index);
    Sprite(resized(shown, tile)).draw({place.x, place.bottom()}, place, picture);
  }
  for (const Mark& found : marks) {
    for (const int index : found.indexes) {
      const Rect place = place_of(index);
      if (!found.has(index - columns))
        fill(picture, {place.x, place.y, place.width, 1}, found.color);
      if (!found.has(index + columns))
        fill(picture, {place.x, place.bottom() - 1, place.width, 1}, found.color);
      if (place.x == 0 || !found.has(index - 1))
        fill(picture, {place.x, place.y, 1, place.height}, found.color);
      if (place.right() == whole.width || !found.has(index + 1))
        fill(picture, {place.right() - 1, place.y, 1, place.height}, found.color);
    }
  }
  for (const Mark& found : marks) {
    const Rect place = place_of(found.at);
    const Rect label =
        Rect{place.x, place.y, text_width(found.label) + 2, line_height}.overlap(whole);
    fill(picture, label, paper);
    draw_text(found.label, Rect::between(label.x + 1, label.y, label.right(), label.bottom()),
              found.color, picture);
  }
  return picture;
}

}  // namespace seedmap::init
