#include "sprite.h"

#include <sstream>
#include <string>

namespace art {
namespace {

Color color_of(char symbol, const std::vector<Ramp>& ramps) {
  constexpr std::string_view tones = "012345abcdefABCDEF";
  const std::size_t index = tones.find(symbol);
  if (index == std::string_view::npos) {
    return symbol == '~' ? palette::shadow : Color{};
  }
  return ramps.at(index / 6)[static_cast<int>(index % 6)];
}

Canvas tiles_around(const Canvas& figure) {
  const auto round_up = [](int pixels) { return (pixels + tile_size - 1) / tile_size * tile_size; };
  return Canvas({round_up(figure.area().width), round_up(figure.area().height)});
}

Point centred(const Canvas& figure, const Canvas& frame) {
  return {(frame.area().width - figure.area().width) / 2,
          (frame.area().height - figure.area().height) / 2};
}

}  // namespace

Canvas sprite(const std::vector<Ramp>& ramps, std::string_view rows) {
  std::vector<std::string> lines;
  std::istringstream words{std::string(rows)};
  std::size_t width = 0;
  for (std::string line; words >> line;) {
    width = std::max(width, line.size());
    lines.push_back(line);
  }
  Canvas figure({static_cast<int>(width), static_cast<int>(lines.size())});
  for (const Point p : points(figure.area())) {
    figure.put(p, color_of(lines[p.y].at(p.x), ramps));
  }
  return figure;
}

Canvas outlined(const Canvas& figure) {
  Canvas rimmed({figure.area().width + 2, figure.area().height + 2});
  for (const Point p : points(rimmed.area())) {
    const Point source = p - Point{1, 1};
    const auto touches = [&](Point side) { return figure.solid(source + side); };
    // The rim is lighter on the sides that face the sun.
    if (touches(north) || touches(west)) {
      rimmed.put(p, faded(palette::wood[0], 215));
    } else if (touches(south) || touches(east)) {
      rimmed.put(p, faded(palette::wood[0], 150));
    }
  }
  rimmed.paste(figure, {1, 1});
  return rimmed;
}

Canvas lying(const Canvas& figure) {
  Canvas frame = tiles_around(figure);
  frame.paste(figure, centred(figure, frame));
  return frame;
}

Canvas standing(const Canvas& figure) {
  const Canvas rimmed = outlined(figure);
  Canvas frame = tiles_around(rimmed);
  const Point origin = centred(rimmed, frame);
  for (const Point p : points(figure.area())) {
    // The shadow is the figure, flattened and pushed away from the sun.
    const int height = figure.area().bottom() - p.y;
    const Point cast = origin + Point{p.x + 3, figure.area().bottom() + 3 - height / 2};
    if (figure.solid(p) && frame.at(cast).alpha == 0) {
      frame.put(cast, palette::shadow);
    }
  }
  frame.paste(rimmed, origin);
  return frame;
}

Canvas glowing(const Canvas& figure, Color light) {
  const Canvas rimmed = outlined(figure);
  Canvas frame = tiles_around(rimmed);
  const int radius = frame.area().width / 2 - 1;
  for (const int ring : {radius, radius * 3 / 4, radius / 2}) {
    frame.fill_oval({radius + 1, radius + 1}, {ring, ring}, faded(light, 30));
  }
  frame.paste(rimmed, centred(rimmed, frame));
  return frame;
}

}  // namespace art
