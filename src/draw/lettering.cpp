#include "draw/lettering.h"

#include <stb_easy_font.h>

namespace seedmap {
namespace {

std::string drawable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
  return text;
}

/// As stb_easy_font writes them, four to a rectangle.
struct Vertex {
  float x;
  float y;
  float z;
  Rgba color;
};

}  // namespace

int text_width(const std::string& text) { return stb_easy_font_width(drawable(text).data()); }

void draw_text(const std::string& text, Rect box, Rgba color, Image& canvas) {
  constexpr std::size_t most_vertices_in_letter = 64;
  std::vector<Vertex> vertices(text.size() * most_vertices_in_letter);
  const int strokes = stb_easy_font_print(0, 0, drawable(text).data(), nullptr, vertices.data(),
                                          static_cast<int>(vertices.size() * sizeof(Vertex)));
  for (int stroke = 0; stroke < strokes; ++stroke) {
    const Vertex& from = vertices[4 * stroke];
    const Vertex& to = vertices[4 * stroke + 2];
    const Rect area =
        Rect::between(box.x + static_cast<int>(from.x), box.y + static_cast<int>(from.y),
                      box.x + static_cast<int>(to.x), box.y + static_cast<int>(to.y));
    for_each_in(area.overlap(box), [&](int x, int y) { canvas(x, y) = color; });
  }
}

}  // namespace seedmap
