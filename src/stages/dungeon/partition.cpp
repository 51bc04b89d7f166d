#include "stages/dungeon/partition.h"

namespace seedmap::dungeon {
namespace {

class Cutter {
 public:
  Cutter(Size smallest, Stream& stream) : smallest_(smallest), stream_(stream) {}

  void cut(Rect area, int count) {
    if (count == 1) return result.plots.push_back(area);
    const bool upright = cuts_upright(area);
    const int length = upright ? area.width : area.height;
    const int least = upright ? smallest_.width : smallest_.height;
    const auto parts = [&](int at) {
      return upright ? std::pair(Rect{area.x, area.y, at, area.height},
                                 Rect{area.x + at + 1, area.y, length - at - 1, area.height})
                     : std::pair(Rect{area.x, area.y, area.width, at},
                                 Rect{area.x, area.y + at + 1, area.width, length - at - 1});
    };
    const auto room_in = [&](Rect part) { return capacity(part.size(), smallest_); };

    int at = std::clamp(static_cast<int>(stream_.between(length * 3 / 10, length * 7 / 10)), least,
                        length - least - 1);
    // A cut at a whole number of smallest plots wastes nothing.
    if (room_in(parts(at).first) + room_in(parts(at).second) < count) at -= (at + 1) % (least + 1);
    const auto [first, second] = parts(at);
    const int share =
        std::clamp((2 * count * at + length) / (2 * length), std::max(1, count - room_in(second)),
                   std::min(count - 1, room_in(first)));

    const int begin = plot_count();
    cut(first, share);
    const int middle = plot_count();
    cut(second, count - share);
    add_borders(begin, middle,
                {0, 0, upright, (upright ? area.x : area.y) + at, result.cut_count++});
  }

  Partition result;

 private:
  int plot_count() const { return static_cast<int>(result.plots.size()); }

  /// Mostly across the longer side, so that plots stay nearly square.
  bool cuts_upright(Rect area) {
    const auto lean = stream_.between(8, 14);
    if (area.width <= 2 * smallest_.width) return false;
    return area.height <= 2 * smallest_.height || 10 * area.width > lean * area.height;
  }

  void add_borders(int begin, int middle, Border border) {
    std::vector<int> facing;
    for (int plot = middle; plot < plot_count(); ++plot) {
      if ((border.upright ? result.plots[plot].x : result.plots[plot].y) == border.line + 1)
        facing.push_back(plot);
    }
    for (border.first = begin; border.first < middle; ++border.first) {
      Rect reach = result.plots[border.first];
      (border.upright ? reach.width : reach.height) += 2;

      for (const int plot : facing) {
        border.second = plot;
        if (!reach.overlap(result.plots[plot]).empty()) result.borders.push_back(border);
      }
    }
  }

  Size smallest_;
  Stream& stream_;
};

}  // namespace

int capacity(Size area, Size smallest) {
  return ((area.width + 1) / (smallest.width + 1)) * ((area.height + 1) / (smallest.height + 1));
}

Partition partition(Size size, int count, Size smallest, Stream& stream) {
  Cutter cutter(smallest, stream);
  cutter.cut({0, 0, size.width, size.height}, count);
  return std::move(cutter.result);
}

}  // namespace seedmap::dungeon
