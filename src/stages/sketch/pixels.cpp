#include "stages/sketch/pixels.h"

#include "core/error.h"

namespace seedmap {
namespace {

constexpr int max_sketch_side = 4096;

Image open_sketch(const Value& file, Assets& assets) {
  Image picture = file.answer_for([&] { return assets.image(path_beside({}, file.text())); });
  const Size size = picture.size();
  if (std::max(size.width, size.height) > max_sketch_side)
    file.fail("it is {} x {} pixels, past the limit of {} a side", size.width, size.height,
              max_sketch_side);
  return picture;
}

int colour_gap(Rgba a, Rgba b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

/// What is transparent counts as black.
Cells sketched_levels(const Image& picture, const Value& settings, StageBuilder& builder) {
  Cells levels({0, 0, picture.size().width, picture.size().height});
  std::int64_t coloured = 0;
  std::ranges::transform(picture.pixels(), levels.values().begin(), [&](Rgba pixel) {
    coloured +=
        pixel.alpha > 0 && colour_gap(pixel, {pixel.green, pixel.green, pixel.green, 0}) > 64;
    return static_cast<std::uint16_t>((77 * pixel.red + 151 * pixel.green + 29 * pixel.blue) *
                                      pixel.alpha / 255);
  });
  if (coloured * 10 > levels.rect().area())
    builder.warn(
        settings["file"].path(),
        R"(the picture has colours, but only its brightness counts; name them in "classes")");
  return levels;
}

/// What is transparent has no class.
Cells sketched_classes(const Image& picture, const Value& table, Layer& layer,
                       StageBuilder& builder) {
  Names& classes = layer.classes;
  std::vector<Rgba>& colours = layer.colors;
  for (const auto& [name, text] : table.entries()) {
    const std::optional<Rgba> colour = parse_color(text.text());
    if (!colour) text.fail(R"("{}" is not a colour such as "#3060c0")", text.text());
    classes.push_back(name);
    colours.push_back(*colour);
  }
  Cells values({0, 0, picture.size().width, picture.size().height});
  std::vector<bool> is_used(colours.size());
  std::int64_t strays = 0;
  Rgba stray{};
  std::ranges::transform(
      picture.pixels(), values.values().begin(), [&](Rgba pixel) -> std::uint16_t {
        if (pixel.alpha < 128) return 0;
        const auto nearest = std::min_element(colours.begin(), colours.end(), [&](Rgba a, Rgba b) {
          return colour_gap(a, pixel) < colour_gap(b, pixel);
        });
        if (colour_gap(*nearest, pixel) > 96 && strays++ == 0) stray = pixel;
        is_used[nearest - colours.begin()] = true;
        return static_cast<std::uint16_t>(nearest - colours.begin() + 1);
      });
  if (std::ranges::count(values.values(), 0) > 0)
    layer.why_empty = "its picture is transparent there";
  for (std::size_t i = 0; i < classes.size(); ++i) {
    if (!is_used[i])
      builder.warn(table[classes[i]].path(), "no pixel of the picture is near this colour");
  }
  if (strays * 20 > values.rect().area())
    builder.warn(
        table.path(),
        fmt::format(
            "{} pixels, such as {}, are far from all of these colours, and take the nearest",
            strays, color_text(stray)));
  return values;
}

}  // namespace

Cells read_sketch(const Value& settings, Layer& layer, StageBuilder& builder) {
  const Image picture = open_sketch(settings["file"], builder.assets());
  return settings.has("classes") ? sketched_classes(picture, settings["classes"], layer, builder)
                                 : sketched_levels(picture, settings, builder);
}

std::uint16_t commonest_on_border(const Cells& pixels) {
  std::map<std::uint16_t, int> counts;
  const Rect inner = pixels.rect().padded(-1);
  for_each_in(pixels.rect(), [&](int x, int y) {
    if (!inner.contains({x, y})) ++counts[pixels(x, y)];
  });
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

}  // namespace seedmap
