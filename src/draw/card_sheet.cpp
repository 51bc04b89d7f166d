#include "draw/card_sheet.h"

#include "core/error.h"
#include "draw/lettering.h"
#include "draw/render.h"
#include "draw/sprite.h"

namespace seedmap {
namespace {

constexpr int gap = 6;
constexpr int widest_caption = 120;
constexpr Rgba paper{36, 36, 42, 255};
constexpr Rgba ink{236, 236, 240, 255};

/// A chequerboard shows through clear pixels.
void draw_picture(const Image& picture, Pixel foot, Image& sheet) {
  const Rect area{foot.x, foot.y - picture.size().height, picture.size().width,
                  picture.size().height};
  for_each_in(area, [&](int x, int y) {
    const std::uint8_t grey = ((x - area.x) / 8 + (y - area.y) / 8) % 2 == 0 ? 96 : 116;
    sheet(x, y) = {grey, grey, grey, 255};
  });
  Sprite(picture).draw(foot, area, sheet);
}

}  // namespace

Image card_sheet(const std::vector<Card>& cards, int columns) {
  Size room;
  int lines = 0;
  for (const auto& [picture, caption] : cards) {
    room = {std::max(room.width, picture.size().width),
            std::max(room.height, picture.size().height)};
    lines = std::max(lines, static_cast<int>(caption.size()));
    for (const std::string& line : caption) {
      room.width = std::max(room.width, std::min(widest_caption, text_width(line)));
    }
  }
  const auto count = static_cast<int>(cards.size());
  for (int square = 1; columns == 0; ++square) columns = square * square >= count ? square : 0;
  const Size pitch{room.width + gap, room.height + 2 + lines * line_height + gap};
  const Size size{gap + columns * pitch.width,
                  gap + (count + columns - 1) / columns * pitch.height};
  if (size.area() > max_picture_pixels)
    refuse("the sheet would be past the limit of {} pixels", max_picture_pixels);

  Image sheet(size, paper);
  for (int index = 0; const auto& [picture, caption] : cards) {
    const Pixel foot{gap + index % columns * pitch.width,
                     gap + index / columns * pitch.height + room.height};
    draw_picture(picture, foot, sheet);
    for (int line = 0; line < std::ssize(caption); ++line) {
      draw_text(caption[line], {foot.x, foot.y + 2 + line * line_height, room.width, line_height},
                ink, sheet);
    }
    ++index;
  }
  return sheet;
}

}  // namespace seedmap
