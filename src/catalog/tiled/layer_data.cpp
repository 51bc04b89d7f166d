#include "catalog/tiled/layer_data.h"

#include <cstring>

#include "codecs/base64.h"
#include "codecs/compression.h"
#include "core/text.h"

namespace seedmap {
namespace {

using Ids = std::vector<std::uint32_t>;

/// Unpacks no more than the layer can hold, whatever the data claims.
Ids unpacked(const std::string& method, const Element& holder, std::size_t count) {
  const std::optional<std::string> decoded = parse_base64(holder.text);
  if (!decoded) holder.fail("the layer's data is not base64");
  const std::string& bytes = *decoded;
  Ids ids(count);
  const std::size_t size = count * sizeof(ids[0]);
  bool whole = false;
  if (method.empty()) {
    whole = bytes.size() == size;
    if (whole) std::memcpy(ids.data(), bytes.data(), size);
  } else if (find_name(compression_methods(), method)) {
    whole = decompress(method, bytes, {reinterpret_cast<char*>(ids.data()), size});
  } else {
    holder.fail("this build cannot read the compression \"{}\" (choose from: {})", method,
                join(compression_methods(), ", "));
  }
  if (!whole) holder.fail("the layer's data is damaged, or does not hold {} cells", count);
  return ids;
}

std::uint32_t parse_id(std::string_view text, const Element& place) {
  const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(trimmed(text));
  if (!id) place.fail("\"{}\" is not a tile's id", trimmed(text).substr(0, 40));
  return *id;
}

Ids listed(const Element& holder) {
  Ids ids;
  for (const Element& tile : holder.all("tile")) {
    ids.push_back(tile.has("gid") ? parse_id(tile["gid"], tile) : 0);
  }
  for (std::string_view rest = holder.text; !trimmed(rest).empty();) {
    const std::size_t comma = std::min(rest.find(','), rest.size());
    ids.push_back(parse_id(rest.substr(0, comma), holder));
    rest.remove_prefix(std::min(comma + 1, rest.size()));
  }
  return ids;
}

}  // namespace

Ids decode_layer_data(const Element& data, const Element& holder, std::size_t count) {
  if (lowercase(data["encoding"]) == "base64") {
    return unpacked(lowercase(data["compression"]), holder, count);
  }
  Ids ids = listed(holder);
  if (ids.size() != count) holder.fail("the layer's data has {} cells, not {}", ids.size(), count);
  return ids;
}

}  // namespace seedmap
