#include "draw/class_colors.h"

#include <array>

namespace seedmap {
namespace {

struct Familiar {
  std::string_view words;
  std::string_view color;
};

constexpr std::array<Familiar, 20> familiar = {{
    {"deep ocean", "2b5d9c"},
    {"water sea lake river pool", "4a90c8"},
    {"sand beach shore", "e6d49a"},
    {"desert dry drought", "d9b56c"},
    {"grass plain land calm surface spring", "7db655"},
    {"meadow field", "a3c862"},
    {"forest wood tree pine", "35753f"},
    {"swamp marsh", "5c7355"},
    {"dirt mud earth ground", "96704a"},
    {"rock stone mountain cliff", "85828a"},
    {"snow ice tundra", "eef3f7"},
    {"wall", "3a3542"},
    {"floor open", "cfc3ae"},
    {"corridor road path", "a39782"},
    {"door platform bridge", "b8742c"},
    {"air sky", "bfe0f5"},
    {"ledge", "d6ecfa"},
    {"fire lava hazard", "d9482b"},
    {"ceiling roof", "5d5866"},
    {"cave", "2a2630"},
}};

std::optional<Rgba> familiar_color(const std::string& name) {
  for (const auto& [words, color] : familiar) {
    for (const std::string& word : split(words, " ")) {
      if (lowercase(name).starts_with(word)) return parse_color(color);
    }
  }
  return std::nullopt;
}

/// Steps round each channel at its own pace, so that neighbours in the list lie far apart.
Rgba spare_color(int number) {
  const auto channel = [&](int start, int pace, int range) {
    return static_cast<std::uint8_t>(50 + (start + number * pace) % range);
  };
  return {channel(160, 113, 191), channel(50, 71, 181), channel(30, 137, 193), 255};
}

}  // namespace

std::vector<Rgba> class_colors(const Names& classes) {
  std::vector<Rgba> colors;
  int spares = 0;
  for (const std::string& name : classes) {
    std::optional<Rgba> color = familiar_color(name);
    while (!color || std::count(colors.begin(), colors.end(), *color) > 0)
      color = spare_color(spares++);
    colors.push_back(*color);
  }
  return colors;
}

std::vector<Rgba> layer_colors(const Layer& layer) {
  if (!layer.colors.empty()) return layer.colors;
  std::vector<Rgba> colors = class_colors(layer.classes);
  for (int level = 0; layer.type == LayerType::Field && level < 256; ++level) {
    const auto grey = static_cast<std::uint8_t>(level);
    colors.push_back({grey, grey, grey, 255});
  }
  return colors;
}

int swatch_inset(int y, CellLayout cell) {
  if (!cell.isometric) return 0;
  // A pixel belongs to the diamond if its middle does.
  const auto [width, height] = cell.size;
  return (std::abs(2 * y + 1 - height) * width + height - 1) / (2 * height);
}

Image swatch(Rgba color, CellLayout cell) {
  Image image(cell.size);
  for (int y = 0; y < cell.size.height; ++y) {
    const int inset = swatch_inset(y, cell);
    if (2 * inset < cell.size.width)
      std::fill_n(&image(inset, y), cell.size.width - 2 * inset, color);
  }
  return image;
}

}  // namespace seedmap
