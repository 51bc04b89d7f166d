#include "tileset.h"

#include <fmt/ranges.h>
#include <stb_image_write.h>

#include <algorithm>
#include <pugixml.hpp>
#include <stdexcept>

namespace art {
namespace {

constexpr int columns = 16;

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node append(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
  pugi::xml_node node = parent.append_child(name);
  for (const auto& [key, value] : attributes) {
    if (!value.empty()) {
      node.append_attribute(key) = value.c_str();
    }
  }
  return node;
}

std::string text(int number) { return std::to_string(number); }

void describe_tile(pugi::xml_node root, int index, const Tile& tile) {
  if (tile.name.empty() && tile.tag.empty() && tile.weight == 1) {
    return;
  }
  const std::string weight = tile.weight == 1 ? "" : text(tile.weight);
  const auto node =
      append(root, "tile", {{"id", text(index)}, {"type", tile.tag}, {"probability", weight}});
  const bool is_piece = tile.footprint.x * tile.footprint.y > 1;
  if (tile.name.empty() && !is_piece) {
    return;
  }
  const auto properties = append(node, "properties");
  if (is_piece) {
    const std::string size = fmt::format("{}x{}", tile.footprint.x, tile.footprint.y);
    append(properties, "property", {{"name", "footprint"}, {"value", size}});
  }
  if (!tile.name.empty()) {
    append(properties, "property", {{"name", "name"}, {"value", tile.name}});
  }
}

/// Colours are numbered as they first appear, and Tiled shows each in a hue from that tile.
void describe_wang_set(pugi::xml_node set, const std::map<int, Tile>& tiles) {
  std::map<std::string, int> numbers{{"", 0}};
  for (const auto& [index, tile] : tiles) {
    for (const std::string& label : tile.labels) {
      if (numbers.emplace(label, static_cast<int>(numbers.size())).second) {
        const Color hue = tile.picture.at({tile_size / 2, tile_size / 2});
        const auto hex = fmt::format("#{:02x}{:02x}{:02x}", hue.red, hue.green, hue.blue);
        append(set, "wangcolor",
               {{"name", label}, {"color", hex}, {"tile", "-1"}, {"probability", "1"}});
      }
    }
  }
  for (const auto& [index, tile] : tiles) {
    std::vector<int> id;
    for (const std::string& label : tile.labels) {
      id.push_back(numbers.at(label));
    }
    append(set, "wangtile",
           {{"tileid", text(index)}, {"wangid", fmt::to_string(fmt::join(id, ","))}});
  }
}

/// The tiles that have one of the labels, with the names of the colours in their place.
std::map<int, Tile> members(std::map<int, Tile> tiles, const WangColors& colors) {
  for (auto& [index, tile] : tiles) {
    for (std::string& label : tile.labels) {
      label = colors.contains(label) ? colors.at(label) : "";
    }
  }
  const WangLabels unset;
  std::erase_if(tiles, [&](const auto& entry) { return entry.second.labels == unset; });
  return tiles;
}

Point cells_of(const Canvas& picture) {
  return {picture.area().width / tile_size, picture.area().height / tile_size};
}

void require_written(bool written, const std::filesystem::path& file) {
  if (!written) {
    throw std::runtime_error("cannot write " + file.string());
  }
}

}  // namespace

Tileset::Tileset(std::string name, std::string wang_type)
    : name_(std::move(name)), wang_type_(std::move(wang_type)) {}

void Tileset::add(const Tile& tile) {
  for (auto& [index, known] : tiles_) {
    if (known.labels == tile.labels && known.picture.pixels() == tile.picture.pixels()) {
      known.weight += tile.weight;
      return;
    }
  }
  tiles_[first_gap({1, 1})] = tile;
}

void Tileset::add_prop(const std::string& name, const Canvas& picture) {
  const Point cells = cells_of(picture);
  const int anchor = first_gap(cells);
  for (const Point cell : points({0, 0, cells.x, cells.y})) {
    tiles_[anchor + cell.y * columns + cell.x].picture = picture.tile(cell);
  }
  tiles_[anchor].name = name;
  tiles_[anchor].footprint = cells;
}

void Tileset::add_variant(const std::string& tag, const Canvas& picture) {
  const int anchor = first_gap(cells_of(picture));
  add_prop("", picture);
  tiles_[anchor].tag = tag;
}

void Tileset::add_wang_set(const std::string& name, const WangColors& colors) {
  wang_sets_[name] = colors;
}

int Tileset::first_gap(Point cells) const {
  const std::vector<Point> block = points({0, 0, cells.x, cells.y});
  for (int index = 0;; ++index) {
    const auto taken = [&](Point p) { return tiles_.contains(index + p.y * columns + p.x); };
    if (index % columns + cells.x <= columns && std::none_of(block.begin(), block.end(), taken)) {
      return index;
    }
  }
}

void Tileset::save(const std::filesystem::path& folder) const {
  const int rows = tiles_.rbegin()->first / columns + 1;
  const Point size = Point{columns, rows} * tile_size;
  Canvas sheet(size);

  pugi::xml_document document;
  const auto root = append(document, "tileset",
                           {{"version", "1.8"},
                            {"name", name_},
                            {"tilewidth", text(tile_size)},
                            {"tileheight", text(tile_size)},
                            {"tilecount", text(columns * rows)},
                            {"columns", text(columns)}});
  append(root, "image",
         {{"source", name_ + ".png"}, {"width", text(size.x)}, {"height", text(size.y)}});
  for (const auto& [index, tile] : tiles_) {
    sheet.paste(tile.picture, Point{index % columns, index / columns} * tile_size);
    describe_tile(root, index, tile);
  }
  if (!wang_type_.empty()) {
    const auto sets = append(root, "wangsets");
    const auto new_set = [&](const std::string& name) {
      return append(sets, "wangset", {{"name", name}, {"type", wang_type_}, {"tile", "-1"}});
    };
    if (wang_sets_.empty()) {
      describe_wang_set(new_set(name_), tiles_);
    }
    for (const auto& [name, colors] : wang_sets_) {
      describe_wang_set(new_set(name), members(tiles_, colors));
    }
  }

  const auto png = folder / (name_ + ".png");
  const auto tsx = folder / (name_ + ".tsx");
  const Color* pixels = sheet.pixels().data();
  require_written(stbi_write_png(png.string().c_str(), size.x, size.y, 4, pixels, 0) != 0, png);
  require_written(document.save_file(tsx.c_str(), " "), tsx);
}

}  // namespace art
