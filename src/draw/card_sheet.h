// Pictures in rows, each with a caption: a tileset's tiles, or a batch's maps.
#pragma once

#include "core/image.h"
#include "core/text.h"

namespace seedmap {

struct Card {
  Image picture;
  /// A line each.
  Names caption;
};

/// With 0 columns the sheet is about square.
Image card_sheet(const std::vector<Card>& cards, int columns = 0);

}  // namespace seedmap
