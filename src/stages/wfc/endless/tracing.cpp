#include "stages/wfc/endless/tracing.h"

#include "core/strips.h"
#include "core/vectors.h"

namespace seedmap::wfc {
namespace {

/// Each tile's part of the layout holds its own cell's terrain and at most one other.
struct Tracer {
  /// The cells that decide a tile, but for its own.
  std::vector<Cell> around;
  int terrain_count;
  /// By the two terrains: where their shapes start, one for each choice of cells that differ.
  std::vector<std::uint32_t> starts;
  std::vector<ShapeId> shapes{};

  void add_pair(const TerrainGraph& terrains, int own, int other) {
    starts[own * terrain_count + other] = static_cast<std::uint32_t>(shapes.size());
    Cells layout({-1, -1, 3, 3}, static_cast<std::uint16_t>(own));
    for (int pattern = 0; pattern < 1 << around.size(); ++pattern) {
      for (int bit = 0; const Cell cell : around)
        layout(cell.x, cell.y) = static_cast<std::uint16_t>(pattern >> bit++ & 1 ? other : own);
      shapes.push_back(terrains.exact_shape(layout, {}));
    }
  }

  void operator()(const Job& job) const {
    const Rect area = job.area;
    const Cells& layout = job.input(0);
    std::vector<std::uint16_t> others(area.width);
    std::vector<std::uint16_t> patterns(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
      const std::uint16_t* own = &layout(area.x, y);
      vectorised([&] {
        for_each_strip<32>(area.width, [&](int start, auto count) {
          survey(own + start, layout.rect().width, count, &others[start], &patterns[start]);
        });
      });
      ShapeId* out = &job.out(area.x, y);
      for (int i = 0; i < area.width; ++i)
        out[i] = shapes[starts[own[i] * terrain_count + others[i]] + patterns[i]];
    }
  }

  /// For each of some cells, finds the other terrain of its tile, and which cells have that.
  template <class Count>
  void survey(const std::uint16_t* own, int pitch, Count count, std::uint16_t* others,
              std::uint16_t* patterns) const {
    std::array<std::uint16_t, 32> differences{};
    std::array<std::uint16_t, 32> bits{};
    for (std::uint16_t bit = 1; const Cell cell : around) {
      const std::uint16_t* other = own + cell.y * pitch + cell.x;
      for (int i = 0; i < count; ++i) {
        differences[i] |= own[i] ^ other[i];
        bits[i] |= bits_if(own[i] != other[i], bit);
      }
      bit *= 2;
    }
    for (int i = 0; i < count; ++i) differences[i] ^= own[i];
    std::copy_n(differences.begin(), int{count}, others);
    std::copy_n(bits.begin(), int{count}, patterns);
  }
};

}  // namespace

std::optional<Pass> tracing(const TerrainGraph& terrains, PassId layout) {
  const std::vector<int>& used = terrains.in_use();
  // A tile of an edge set spans three cells, and so could meet three terrains of a chain.
  if (terrains.on_edges() && used.size() > 2) return std::nullopt;
  const int count = std::ranges::max(used) + 1;
  Tracer tracer{{}, count, std::vector<std::uint32_t>(count * count)};
  for_each_in(terrains.on_edges() ? Rect{-1, -1, 3, 3} : Rect{0, 0, 2, 2}, [&](int x, int y) {
    if (x != 0 || y != 0) tracer.around.push_back({x, y});
  });

  for (const int own : used) {
    for (const int other : used) {
      const bool in_line = own == other || terrains.step_toward(own, terrains.hub()) == other ||
                           terrains.step_toward(other, terrains.hub()) == own;
      // Easing is sure to come to an end only if the terrains that touch form a tree.
      if (own != other && in_line != terrains.may_touch(own, other)) return std::nullopt;
      if (in_line) tracer.add_pair(terrains, own, other);
    }
  }
  if (std::ranges::count(tracer.shapes, open_cell) > 0) return std::nullopt;
  return Pass{{{layout, 1}}, tracer};
}

}  // namespace seedmap::wfc
