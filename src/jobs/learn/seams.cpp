#include "jobs/learn/seams.h"

namespace seedmap {
namespace {

/// A wider object, such as a lake, may be cut.
constexpr int widest_whole_object = 8;
/// Colours that differ by less in each channel pass for the same.
constexpr int unseen_difference = 12;

/// The mean of a part of a picture's column, premultiplied.
Rgba mean_color(const Image& picture, int x, int part, int parts, Rgba tint) {
  const int first = picture.size().height * part / parts;
  const int end = std::max(first + 1, picture.size().height * (part + 1) / parts);
  std::array<int, 4> sums{};
  for (int y = first; y < end; ++y) {
    const auto [red, green, blue, alpha] = tinted(picture(x, y), tint);
    sums = {sums[0] + red * alpha, sums[1] + green * alpha, sums[2] + blue * alpha,
            sums[3] + 255 * alpha};
  }
  const auto mean = [&](int i) { return static_cast<std::uint8_t>(sums[i] / 255 / (end - first)); };
  return {mean(0), mean(1), mean(2), mean(3)};
}

Rgba laid_over(Rgba top, Rgba below) {
  const auto mix = [&](int own, int other) {
    return static_cast<std::uint8_t>(own + other * (255 - top.alpha) / 255);
  };
  return {mix(top.red, below.red), mix(top.green, below.green), mix(top.blue, below.blue),
          mix(top.alpha, below.alpha)};
}

bool look_alike(Rgba a, Rgba b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue),
                   std::abs(a.alpha - b.alpha)}) < unseen_difference;
}

}  // namespace

Seams::Seams(const SideView& view, const Catalog& catalog)
    : spots_({0, 0, view.rect().width, view.rect().height}), splits_object_(view.rect().width + 1) {
  const Rect area = view.rect();
  std::vector<const DrawnLayer*> shown;
  for (const DrawnLayer& layer : view.layers()) {
    if (!layer.look.is_hidden) shown.push_back(&layer);
  }
  neighbours_.resize(shown.size() + 1);
  std::map<std::vector<TileId>, int> known;
  for_each_in(area, [&](int x, int y) {
    std::vector<TileId> tiles;
    tiles.reserve(shown.size());
    for (const DrawnLayer* layer : shown) tiles.push_back(layer->tiles(x, y));
    const auto [entry, is_new] = known.emplace(tiles, known.size());
    if (is_new) stacks_.push_back(stack_of(tiles, shown, catalog));
    spots_(x - area.x, y - area.y) = entry->second;
    if (x > area.x) add_neighbours(spots_(x - area.x - 1, y - area.y), entry->second);
  });
  for (const DrawnObject& object : view.objects()) {
    const int width = view.width_of(object);
    for (int i = 1; i < width && width <= widest_whole_object; ++i) {
      const int cut = object.cells.x - area.x + i;
      if (cut > 0 && cut < area.width) splits_object_[cut] = true;
    }
  }
}

Seams::Stack Seams::stack_of(std::vector<TileId> tiles,
                             const std::vector<const DrawnLayer*>& layers, const Catalog& catalog) {
  Stack stack{std::move(tiles), 0, std::array<Edge, 2>{}};
  stack.tiles.push_back(0);
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (stack.tiles[i] == 0) continue;
    stack.tiles.back() = stack.tiles[i];
    const Image& picture = catalog.tile(stack.tiles[i]).picture;
    const LayerLook& look = layers[i]->look;
    if (picture.size() != look.cell.size || look.style.offset != Pixel{}) stack.edges.reset();
    if (!stack.edges) continue;
    if (look.style.tint.alpha == 255 &&
        std::ranges::all_of(picture.pixels(), [](Rgba pixel) { return pixel.alpha == 255; }))
      stack.lowest_seen = i;
    constexpr int parts = std::tuple_size_v<Edge>;
    for_each_in({0, 0, 2, parts}, [&](int side, int part) {
      Rgba& color = (*stack.edges)[side][part];
      const int x = side * (picture.size().width - 1);
      color = laid_over(mean_color(picture, x, part, parts, look.style.tint), color);
    });
  }
  return stack;
}

void Seams::add_neighbours(int left, int right) {
  const Stack& a = stacks_[left];
  const Stack& b = stacks_[right];
  for (std::size_t i = std::max(a.lowest_seen, b.lowest_seen); i < neighbours_.size(); ++i)
    neighbours_[i].emplace(a.tiles[i], b.tiles[i]);
}

bool Seams::are_known_neighbours(int left, int right) const {
  const Stack& a = stacks_[left];
  const Stack& b = stacks_[right];
  for (std::size_t i = std::max(a.lowest_seen, b.lowest_seen); i < neighbours_.size(); ++i) {
    if (!neighbours_[i].contains({a.tiles[i], b.tiles[i]})) return false;
  }
  return true;
}

bool Seams::have_like_edges(int a, int b, int side) const {
  const auto& first = stacks_[a].edges;
  const auto& second = stacks_[b].edges;
  return a == b || (first && second &&
                    std::equal((*first)[side].begin(), (*first)[side].end(),
                               (*second)[side].begin(), look_alike));
}

// A row fits if one of its two cells looks like the neighbour that the other was drawn with, or if
// their tiles meet elsewhere in the drawing. Shading can pass that test, when two rims meet back to
// back and leave a pale pillar, so a strict join needs the likeness on both sides.
int Seams::flaws(int from, int to, int most, bool is_strict) const {
  int count = 0;
  for (int y = size().height - 1; y >= 0 && count <= most; --y) {
    const int left = spots_(from - 1, y);
    const int right = spots_(to, y);
    const bool left_fits = to > 0 && have_like_edges(left, spots_(to - 1, y), 1);
    const bool right_fits = from < size().width && have_like_edges(right, spots_(from, y), 0);
    const bool fits = is_strict && to > 0 && from < size().width ? left_fits && right_fits
                                                                 : left_fits || right_fits;
    count += !fits && !are_known_neighbours(left, right);
  }
  return count;
}

int Seams::changes(int cut) const {
  int count = 0;
  const Rect near = Rect::between(cut - 2, 0, cut + 1, size().height);
  for_each_in(near, [&](int x, int y) {
    count += x < 0 || x + 1 >= size().width || spots_(x, y) != spots_(x + 1, y);
  });
  return count;
}

}  // namespace seedmap
