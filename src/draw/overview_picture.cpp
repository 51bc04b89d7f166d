#include "draw/overview_picture.h"

#include "core/error.h"
#include "draw/class_colors.h"
#include "draw/lettering.h"
#include "draw/render.h"
#include "draw/sprite.h"

namespace seedmap {
namespace {

constexpr Rgba legend_paper{243, 236, 218, 255};
constexpr Rgba legend_ink{52, 42, 38, 255};
constexpr int legend_width = 150;
constexpr int legend_pitch = line_height + 4;

/// How a value of a layer shows from afar.
struct Tone {
  Rgba color{};
  /// Empty for what the legend leaves out.
  std::string name{};
};

std::vector<Tone> tones_of(const Stage& stage, const Catalog& catalog) {
  const Layer& layer = stage.layer;
  std::vector<Tone> tones(layer.type == LayerType::Field ? 0 : 1);
  if (layer.type != LayerType::Tiles) {
    for (const Rgba color : layer_colors(layer))
      tones.push_back(
          {color, layer.classes.empty() ? stage.name : layer.classes[tones.size() - 1]});
    return tones;
  }
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      const Rgba mean =
          tile.picture.pixels().empty() ? Rgba{} : resized(tile.picture, {1, 1})(0, 0);
      const Names names = tile.terrains + tile.tags + Names{split(stage.name, "/")[0]};
      tones.push_back({mean, names[0]});
    }
  }
  return tones;
}

Rgba laid_over(Rgba top, Rgba below) {
  const auto mix = [&](int upper, int lower) {
    return static_cast<std::uint8_t>((upper * top.alpha + lower * (255 - top.alpha)) / 255);
  };
  return {mix(top.red, below.red), mix(top.green, below.green), mix(top.blue, below.blue), 255};
}

void fill_box(Rect box, Rgba color, Image& canvas) {
  for_each_in(box.overlap({0, 0, canvas.size().width, canvas.size().height}),
              [&](int x, int y) { canvas(x, y) = color; });
}

/// Types differ in shape as well as in colour.
void draw_mark(Pixel centre, std::size_t type, Rect clip, Image& canvas) {
  constexpr std::array<Rgba, 7> colors = {{{214, 58, 48, 255},
                                           {255, 250, 235, 255},
                                           {250, 200, 50, 255},
                                           {170, 80, 200, 255},
                                           {60, 215, 225, 255},
                                           {255, 135, 30, 255},
                                           {255, 140, 190, 255}}};
  const auto is_within = [&](int x, int y, int size) {
    if (type % 3 == 0) return x * x + y * y <= size * size + size / 2;
    return type % 3 == 1 ? std::max(std::abs(x), std::abs(y)) < size
                         : std::abs(x) + std::abs(y) <= size + 1;
  };
  for_each_in(square_around({centre.x, centre.y}, 4).overlap(clip), [&](int x, int y) {
    if (is_within(x - centre.x, y - centre.y, 3))
      canvas(x, y) =
          is_within(x - centre.x, y - centre.y, 2) ? colors[type % colors.size()] : legend_ink;
  });
}

struct Share {
  std::int64_t nodes = 0;
  std::array<std::int64_t, 3> sums{};

  void add(Rgba color) {
    ++nodes;
    sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue};
  }

  Rgba mean() const {
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(sums[index] / nodes); };
    return {channel(0), channel(1), channel(2), 255};
  }
};

/// Gives the share of each name that shows on top.
std::map<std::string, Share> paint_nodes(const Overview& overview, Rect nodes, int scale,
                                         Image& canvas) {
  std::map<std::string, Share> shares;
  std::vector<std::vector<Tone>> tones;
  std::vector<std::vector<Share*>> tallies;
  for (const MapLayer& layer : overview.layers) {
    tallies.emplace_back();
    for (const Tone& tone : tones.emplace_back(tones_of(*layer.stage, overview.recipe->catalog)))
      tallies.back().push_back(tone.color.alpha >= 128 ? &shares[tone.name] : nullptr);
  }
  for_each_in(nodes, [&](int x, int y) {
    Rgba color = legend_paper;
    Share* topmost = nullptr;
    for (std::size_t i = 0; i < tones.size(); ++i) {
      const MapLayer& layer = overview.layers[i];
      const int index = layer.cells(x, y) >> (layer.stage->layer.type == LayerType::Field ? 8 : 0);
      color = laid_over(tones[i][index].color, color);
      if (tallies[i][index]) topmost = tallies[i][index];
    }
    if (topmost) topmost->add(color);
    fill_box({(x - nodes.x) * scale, (y - nodes.y) * scale, scale, scale}, color, canvas);
  });
  std::erase_if(shares, [](const auto& entry) { return entry.second.nodes == 0; });
  return shares;
}

/// Writes one line under another, beside the map.
class LegendWriter {
 public:
  LegendWriter(int left, Image& canvas) : left_(left + 10), canvas_(canvas) {}

  /// Gives the box to the left of the text.
  Rect add(const std::string& text, int indent = 0) {
    draw_text(text, {left_ + indent, top_, legend_width - 14 - indent, line_height}, legend_ink,
              canvas_);
    top_ += legend_pitch;
    return {left_, top_ - legend_pitch, line_height, line_height};
  }

  void skip() { top_ += legend_pitch / 2; }

 private:
  int left_;
  int top_ = 10;
  Image& canvas_;
};

}  // namespace

Image draw_overview(const Overview& overview, std::optional<int> wanted_scale) {
  constexpr std::size_t most_lines = 16;
  const Rect window = overview.window;
  const Rect nodes = overview.nodes;
  const int scale =
      wanted_scale.value_or(std::clamp(1024 / std::max(nodes.width, nodes.height), 1, 16));
  if (nodes.area() * scale * scale > max_picture_pixels)
    refuse("at --scale {} the picture is past the limit of {} pixels", scale, max_picture_pixels);
  const Rect map{0, 0, nodes.width * scale, nodes.height * scale};
  std::map<std::string, int> types;
  for (const Object& site : overview.sites) ++types[site.type];
  const auto lines = static_cast<int>(5 + most_lines + std::min(types.size(), most_lines));
  Image canvas({map.width + legend_width, std::max(map.height, lines * legend_pitch)},
               legend_paper);

  const std::map<std::string, Share> shares = paint_nodes(overview, nodes, scale, canvas);
  const auto pixel_of = [&](int cell, int first_node) {
    const int step = overview.lattice.step;
    return static_cast<int>((std::int64_t{cell} - std::int64_t{first_node} * step) * scale / step) +
           scale / 2;
  };
  for (const Object& site : overview.sites)
    draw_mark({pixel_of(site.cell.x, nodes.x), pixel_of(site.cell.y, nodes.y)},
              std::distance(types.begin(), types.find(site.type)), map, canvas);

  LegendWriter legend(map.width, canvas);
  legend.add(fmt::format("{} x {} cells", window.width, window.height));
  legend.add(fmt::format("from {},{}", window.x, window.y));
  legend.skip();
  std::vector<std::pair<std::string, Share>> ranked(shares.begin(), shares.end());
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return -entry.second.nodes; });
  ranked.resize(std::min(ranked.size(), most_lines));
  for (const auto& [name, share] : ranked) {
    const Rect box = legend.add(name, legend_pitch);
    fill_box(box, legend_ink, canvas);
    fill_box(box.padded(-1), share.mean(), canvas);
  }
  legend.skip();
  for (std::size_t type = 0; const auto& [name, count] : types) {
    if (type == most_lines) break;
    const Rect box = legend.add(fmt::format("{}: {}", name, count), legend_pitch);
    draw_mark({box.x + box.width / 2, box.y + box.height / 2}, type++, box, canvas);
  }
  return canvas;
}

}  // namespace seedmap
