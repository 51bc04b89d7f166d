// Where the names of Tiled's two forms differ.
#pragma once

#include <array>
#include <string_view>

namespace seedmap {

/// A JSON list of objects, and the XML element that each is.
struct TiledList {
  std::string_view key;
  std::string_view element;
  /// The XML element around them all, if there is one.
  std::string_view wrapper{};
};

constexpr std::array<TiledList, 12> tiled_lists = {{
    {"tilesets", "tileset"},
    {"tiles", "tile"},
    {"objects", "object"},
    {"colors", "wangcolor"},
    {"cornercolors", "wangcornercolor"},
    {"edgecolors", "wangedgecolor"},
    {"wangtiles", "wangtile"},
    {"chunks", "chunk", "data"},
    {"properties", "property", "properties"},
    {"wangsets", "wangset", "wangsets"},
    {"terrains", "terrain", "terraintypes"},
    {"animation", "frame", "animation"},
}};

/// The shapes of an object that are an empty element in XML, and a key that is true in JSON.
constexpr bool is_flagged_shape(std::string_view name) {
  return name == "ellipse" || name == "point" || name == "capsule";
}

/// From a key beside "image" in JSON to an attribute of <image>.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> tiled_image_keys = {{
    {"image", "source"},
    {"imagewidth", "width"},
    {"imageheight", "height"},
    {"transparentcolor", "trans"},
}};

}  // namespace seedmap
