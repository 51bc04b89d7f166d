// Mends the flaws of a canvas, the cells at which a seam shows, by cutting in patch after patch.
#pragma once

#include "algorithms/quilt/matcher.h"
#include "algorithms/quilt/shares.h"

namespace seedmap::quilt {

constexpr int largest_core = 32;
/// How far a cut may stray from its core at most.
constexpr int cut_reach = 12;

/// Enough for a core that only has to join its surroundings.
inline int usual_reach(Rect core) {
  return std::min(cut_reach, 4 + std::max(core.width, core.height));
}

class Mender {
 public:
  /// Unless the square wraps, its outermost cells stay as they are. It is counted into `shares`, if
  /// there are any.
  Mender(const Fabric& fabric, const Matcher& matcher, const Cells& square, bool wraps,
         Stream& stream, Shares* shares = nullptr);

  /// What a cell at a unit price counts against seams, in 256ths.
  int share_weight = 0;
  /// As in annealing, a patch may make things worse by about so much. That lets the loose end of a
  /// river wander until it meets another.
  int warmth = 0;
  /// Whether plain ground may be laid over a flaw.
  bool may_erase = true;

  /// Goes on with another fabric, whose motifs have the same ids.
  void use(const Fabric& fabric, const Matcher& matcher) {
    fabric_ = &fabric;
    matcher_ = &matcher;
  }
  const Fabric& fabric() const { return *fabric_; }

  /// About how many cells were looked at so far.
  std::int64_t work() const { return cutter_.work() + work_; }
  void count_work(std::int64_t cells) { work_ += cells; }

  /// What the seams around the cell cost.
  int flaw_at(Cell cell) const;
  std::vector<Cell> flaws();
  /// Until there are none, or the work has reached `until`.
  void mend(std::vector<Cell> flaws, std::int64_t until);

  /// Cuts the patch in within `reach` of `core`, if that makes things worse by at most `allowance`.
  /// It gives up on a cut that would cost more than that and `gain`.
  bool try_patch(Patch patch, Rect core, int reach, int gain, int allowance = 0);
  void put(Cell cell, MotifId motif);

  /// Tries to move something by a few cells, with all that hangs on it. Where only a part can move,
  /// the shape is stretched or shrunk. It never adds a seam.
  void nudge();
  /// Tries a patch near something scarce, and takes it if it adds no seam and does not harm the
  /// shares. That gives shapes new outlines, and lets those that mending shrank grow again.
  void vary();

  /// If the square wraps, it has copies of its far sides around it.
  const Cells& canvas() const { return canvas_; }
  /// The cells of the canvas that may change.
  Rect open() const { return canvas_.rect().padded(-1); }
  /// The cell of the square that this one is a copy of.
  Cell wrapped(Cell cell) const;

 private:
  /// Mostly a small one. The search for its patch is counted as work.
  Rect core_over(Cell cell);

  const Fabric* fabric_;
  const Matcher* matcher_;
  Stream& stream_;
  Shares* shares_;
  Rect square_;
  bool wraps_;
  Cells canvas_;
  Cutter cutter_;
  /// A stack that was drawn so often is no landmark.
  int common_count_;
  std::int64_t work_ = 0;
};

/// From half of `side` to all of it each way, and somewhere over the cell.
Rect box_over(Cell cell, int side, Stream& stream);

inline int below(int count, Stream& stream) { return static_cast<int>(stream.below(count)); }

inline Cell middle_of(Rect area) { return {area.x + area.width / 2, area.y + area.height / 2}; }

inline Cell cell_in(Rect area, Stream& stream) {
  return {area.x + below(area.width, stream), area.y + below(area.height, stream)};
}

}  // namespace seedmap::quilt
