// Segments: drawn pieces of a level, as high as their map and any number of its columns wide.
#pragma once

#include <deque>

#include "stages/side_view.h"

namespace seedmap::hmm {

constexpr int max_segments = 1024;

/// Its columns count from 0, and its rows are the world's.
struct Segment {
  JsonPath place;
  std::string file;
  /// The drawing's column at its left edge, and 1 or, in a mirror image, -1.
  int first_column;
  int direction;
  Scene scene;
  /// The row of the lowest ground to stand on in its first column, and in its last.
  std::optional<int> entrance{};
  std::optional<int> exit{};
  /// By the lower-case names of its layers.
  std::map<std::string, Cells> layers{};
  Objects objects{};

  int width() const { return scene.rect().width; }
};

struct SegmentLayer {
  std::string name;
  LayerStyle style;
};

/// All those of one stage.
class Segments {
 public:
  /// Without a "top", a segment's entrance lies in `entrance_row`, or else its top in row 0.
  Segments(const Value& settings, std::optional<int> entrance_row, const Catalog& catalog);

  /// Of one entry of a state's "segments".
  const Segment& of(const Value& entry) const { return *by_place_.at(entry.path().steps); }
  const std::deque<Segment>& all() const { return segments_; }
  /// Bottom first.
  const std::vector<SegmentLayer>& layers() const { return layers_; }

 private:
  Names add_layers(const Drawing& drawing);

  std::deque<Segment> segments_;
  std::map<std::string, const Segment*> by_place_;
  std::vector<SegmentLayer> layers_;
};

Type segment_type();
Field parts_field();

/// The entries of all states' "segments".
std::vector<Value> segment_entries(const Value& settings);
std::vector<DrawingRequest> segment_drawings(const Value& settings);

}  // namespace seedmap::hmm
