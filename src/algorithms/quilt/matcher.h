// Finds a part of a drawing that could replace a part of the canvas.
#pragma once

#include <optional>

#include "algorithms/quilt/cutter.h"
#include "random/stream.h"

namespace seedmap::quilt {

class Matcher {
 public:
  /// No patch from `eraser` is larger.
  static constexpr int eraser_side = 64;

  explicit Matcher(const Fabric& fabric);

  /// Tries so many places that share an edge with the rim of `core`, and gives the one that agrees
  /// best with all of that rim and would change something.
  std::optional<Patch> find(const Cells& canvas, Rect core, int tries, Stream& stream) const;

  /// Any part of a drawing that has this edge, laid so that it is at that side of the cell. If none
  /// has it between two cells, the patch covers nothing near.
  Patch with_edge(EdgeId edge, Cell cell, Side side, Stream& stream) const;

  /// Each by its size.
  const Cells& any_sheet(Stream& stream) const {
    return fabric_.sheets[places_[stream.below(static_cast<std::uint32_t>(places_.size()))].sheet];
  }

  /// Plain ground around `core`, which wipes out what cannot be mended. It is the sort that a
  /// random line of the core's rim shows, or else the commonest.
  Patch eraser(const Cells& canvas, Rect core, Stream& stream) const;

 private:
  /// The cell that has an edge at its right or below it.
  struct Place {
    std::int16_t sheet;
    std::int16_t x;
    std::int16_t y;
  };

  std::span<const Place> places_of(EdgeId edge) const {
    return std::span(places_).subspan(firsts_[edge], firsts_[edge + 1] - firsts_[edge]);
  }

  const Fabric& fabric_;
  std::vector<Cells> erasers_;
  /// Sorted by edge.
  std::vector<Place> places_;
  std::vector<std::uint32_t> firsts_;
};

}  // namespace seedmap::quilt
