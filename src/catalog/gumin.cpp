#include "catalog/gumin.h"

#include <map>
#include <set>

#include "params/decimal.h"

namespace seedmap {
namespace {

/// What each orientation becomes after a quarter turn anticlockwise, and in a left-right mirror.
struct Symmetry {
  std::vector<int> turned;
  std::vector<int> mirrored;
};

const Symmetry& symmetry_of(const Element& tile) {
  static const std::map<std::string, Symmetry> symmetries = {
      {"x", {{0}, {0}}},
      {"i", {{1, 0}, {0, 1}}},
      {"\\", {{1, 0}, {1, 0}}},
      {"l", {{1, 2, 3, 0}, {1, 0, 3, 2}}},
      {"t", {{1, 2, 3, 0}, {0, 3, 2, 1}}},
      {"f", {{1, 2, 3, 0, 7, 4, 5, 6}, {4, 5, 6, 7, 0, 1, 2, 3}}},
  };
  const std::string letter = tile.has("symmetry") ? tile["symmetry"] : "X";
  const auto found = symmetries.find(lowercase(trimmed(letter)));
  if (found == symmetries.end()) {
    tile.fail("unknown symmetry \"{}\" (choose from: X, I, \\, L, T, F)", letter);
  }
  return found->second;
}

class GuminReader {
 public:
  GuminReader(const Element& root, const fs::path& path, Assets& assets)
      : assets_(assets), folder_(path.parent_path() / path.stem()), root_(root) {}

  Tileset read(const std::string& subset) {
    for (const Element& tile : root_.child("tiles").all("tile")) add_orientations(tile);
    if (tileset_.tiles.empty()) root_.fail("<set> has no <tiles> with a <tile> in it");
    tileset_.tile_size = tileset_.layout.size = tileset_.tiles[0].picture.size();
    if (!subset.empty()) keep_only(subset);
    tileset_.rules.push_back(read_neighbours());
    return std::move(tileset_);
  }

 private:
  void add_orientations(const Element& node) {
    const std::string& name = node["name"];
    const Symmetry& symmetry = symmetry_of(node);
    const auto first = static_cast<int>(tileset_.tiles.size());
    if (!first_tiles_.emplace(name, first).second) node.fail("\"{}\" is listed twice", name);
    if (first > max_tiles) node.fail("more tiles than the limit of {}", max_tiles);
    for (int k = 0; k < std::ssize(symmetry.turned); ++k) {
      tileset_.tiles.push_back({.name = fmt::format("{} {}", name, k),
                                .picture = picture(name, first, k),
                                .orientation = k,
                                .weight = to_weight(node.weight("weight")),
                                .tags = {name}});
      turned_.push_back(first + symmetry.turned[k]);
      mirrored_.push_back(first + symmetry.mirrored[k]);
    }
  }

  Image picture(const std::string& name, int first, int k) {
    if (root_.flag("unique")) {
      return assets_.image(folder_ / fmt::format("{} {}.png", name, k));
    }
    if (k == 0) return assets_.image(folder_ / (name + ".png"));
    return k < 4 ? tileset_.tiles[first + k - 1].picture.image().turned()
                 : tileset_.tiles[first + k - 4].picture.image().mirrored();
  }

  int first_tile(const Element& node, const std::string& name) const {
    const auto found = first_tiles_.find(name);
    if (found != first_tiles_.end()) return found->second;
    Names names;
    for (const auto& entry : first_tiles_) names.push_back(entry.first);
    node.fail("unknown tile \"{}\"{}", name, suggestion(name, names));
  }

  /// The tile that "name" or "name k" means.
  int oriented_tile(const Element& node, const char* attribute) const {
    const std::string text(trimmed(node[attribute]));
    const std::size_t space = text.rfind(' ');
    if (first_tiles_.contains(text) || space == std::string::npos) return first_tile(node, text);
    int tile = first_tile(node, std::string(trimmed(text.substr(0, space))));
    const int k = parse_number<int>(text.substr(space + 1)).value_or(-1);
    if (k < 0 || k > 7) node.fail("the orientation in \"{}\" is not from 0 to 7", text);
    for (int turn = 0; turn < k % 4; ++turn) tile = turned_[tile];
    return k < 4 ? tile : mirrored_[tile];
  }

  void keep_only(const std::string& subset_name) {
    const auto subsets = root_.child("subsets").all("subset");
    Names names;
    for (const Element& subset : subsets) names.emplace_back(subset["name"]);
    const std::optional<int> chosen = find_name(names, subset_name);
    if (!chosen) {
      root_.fail("unknown subset \"{}\"{}", subset_name, suggestion(subset_name, names));
    }
    std::set<int> kept;
    for (const Element& tile : subsets[*chosen].get().all("tile")) {
      kept.insert(first_tile(tile, tile["name"]));
    }
    for (int index = 0; Tile & tile : tileset_.tiles) {
      tile.outside_subset = !kept.contains(index++ - tile.orientation);
      if (tile.outside_subset) tile.weight = 0;
    }
  }

  /// Rules name pairs of tiles, so each tile is its own shape and its own socket.
  Adjacency read_neighbours() const {
    Adjacency rules;
    rules.socket_count = static_cast<int>(tileset_.tiles.size());
    for (int tile = 0; tile < rules.socket_count; ++tile) {
      rules.shapes.push_back({{tile}, {tile, tile, tile, tile}});
    }
    const auto upside_down = [&](int tile) { return turned_[turned_[tile]]; };
    for (const Element& neighbor : root_.child("neighbors").all("neighbor")) {
      const int left = oriented_tile(neighbor, "left");
      const int right = oriented_tile(neighbor, "right");
      for (const auto& [a, b] : {std::pair(left, right), {upside_down(right), upside_down(left)}}) {
        rules.across.emplace_back(a, b);
        rules.across.emplace_back(mirrored_[b], mirrored_[a]);
      }
    }
    for (const auto& [left, right] : rules.across) {
      rules.down.emplace_back(turned_[right], turned_[left]);
    }
    return rules;
  }

  Assets& assets_;
  fs::path folder_;
  const Element& root_;
  Tileset tileset_;
  std::map<std::string, int> first_tiles_;
  std::vector<int> turned_;
  std::vector<int> mirrored_;
};

}  // namespace

Tileset read_gumin(const Element& root, const fs::path& path, const std::string& subset,
                   Assets& assets) {
  return GuminReader(root, path, assets).read(subset);
}

}  // namespace seedmap
