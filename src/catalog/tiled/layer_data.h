// Decodes the cells of a Tiled layer: CSV, XML, or base64 with zlib, gzip or zstd.
#pragma once

#include "codecs/element.h"

namespace seedmap {

/// The `count` global ids in `holder`, which is the <data> element or one of its chunks.
std::vector<std::uint32_t> decode_layer_data(const Element& data, const Element& holder,
                                             std::size_t count);

}  // namespace seedmap
