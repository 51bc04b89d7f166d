// What tiles look like, boiled down to whole numbers that are quick to compare.
#pragma once

#include "catalog/tileset.h"

namespace seedmap::detect {

/// A mean colour. Its red, green and blue are weighted by alpha, so clear pixels are all alike.
using Tone = std::array<int, 4>;

Tone tone_of(const Image& picture, Rect area);
Tone tone_of(const Image& picture);

/// 0 for equal tones, and 765 between black and white.
int difference(const Tone& first, const Tone& second);

inline bool is_clear(const Tone& tone) { return tone[3] < 48; }
inline bool is_opaque(const Tone& tone) { return tone[3] >= 250; }

/// A line of pixels in eight parts, from the left or from the top.
using Strip = std::array<Tone, 8>;

Strip even_strip(const Tone& tone);
Tone tone_of(const Strip& strip);

/// How plainly a seam would show between the two, on the scale of `difference`.
int misfit(const Strip& first, const Strip& second);

/// The mean of the strips that are added.
class MeanStrip {
 public:
  void add(const Strip& strip);
  bool empty() const { return count_ == 0; }
  Strip mean() const;

 private:
  Strip sum_{};
  int count_ = 0;
};

struct Look {
  Look() = default;
  explicit Look(const Image& picture);

  /// By Side.
  std::array<Strip, 4> sides{};
  /// The mean of its middle rows, and that of its first and last quarter of rows.
  std::array<Strip, 2> rows{};
  /// Likewise for its columns.
  std::array<Strip, 2> columns{};
  Tone tone{};
  /// Of the quarter of its pixels that lie in the middle.
  Tone centre{};

  bool is_blank() const { return tone[3] == 0; }
  /// The tone at the very corner.
  Tone corner(Corner position) const;
  /// How far its rows and columns stray from one even tone.
  int unevenness() const;
};

/// The colours of some pixels, coarsely.
class Palette {
 public:
  void add(const Image& picture, Rect area);
  void add(const Image& picture);

  bool has(Rgba color) const;
  /// The percentage of the picture's pixels whose colours are among these.
  int share_of(const Image& picture) const;

 private:
  /// Four bits for each of red, green and blue, and a last entry for clear pixels.
  std::vector<bool> has_ = std::vector<bool>(4097);
};

/// The mean difference of the pixels from the picture's tone.
int roughness(const Image& picture);

/// Whether the first change of colour lies equally deep all along that side.
bool is_ruled(const Image& picture, Side side);

/// A sheet with the look of each tile. The tileset must outlive it.
struct SheetLooks {
  explicit SheetLooks(const Tileset& sheet);

  const Tileset& tileset;
  int columns;
  int rows;
  std::vector<Look> looks;

  int count() const { return static_cast<int>(looks.size()); }
  const Look& operator[](int index) const { return looks[index]; }
  const Image& picture(int index) const { return tileset.tiles[index].picture; }
  /// In tiles, along the longer axis.
  int distance(int first, int second) const;
  /// The indexes within that distance, in rising order.
  std::vector<int> around(int index, int reach) const;
};

}  // namespace seedmap::detect
