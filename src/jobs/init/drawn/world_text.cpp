#include "jobs/init/drawn/world_text.h"

#include <fmt/format.h>

#include <span>

#include "codecs/json.h"
#include "core/file_names.h"
#include "params/formats.h"

namespace seedmap::init {
namespace {

/// A name as an expression has it, fit for a comment of one line.
std::string as_word(const std::string& name) {
  const std::string stem = file_stems({name})[0];
  const std::string quoted = json_string(name);
  return stem == name && stem.find('-') == std::string::npos
             ? name
             : "'" + quoted.substr(1, quoted.size() - 2) + "'";
}

class WorldWriter {
 public:
  explicit WorldWriter(const LearnedWorld& world) : world_(world), taken_(world.layers) {}

  std::string text() {
    if (world_.lands.size() > 1) add_biomes();
    lines_.emplace_back(
        "// The ground, and whatever is not a piece. The cloth is a map that Tiled opens.");
    for (const LearnedLand& land : world_.lands) add_land(land);
    add_grounds();
    for (std::size_t land = 0; land < world_.lands.size(); ++land) add_pieces(land);
    lines_.emplace_back("// Lays all of those over each other, in the drawing's layers.");
    lines_.push_back(fmt::format(R"({{"name": {}, "kind": "merge", "from": {}}})",
                                 json_string(free_name("world")), json_list(merged_)));
    return fmt::format(
        "{{\n  \"format\": {}, \"size\": [96, 72],\n  \"stages\": [\n    {}\n  ],\n  // List here "
        "any layer that you add to a piece.\n  \"layers\": "
        "{}\n}}\n",
        newest_format, join(lines_, "\n    "), json_list(world_.layers));
  }

 private:
  /// The drawings' layers keep their names, so the stages give way.
  std::string free_name(std::string name) {
    while (find_name(taken_, name)) name += '_';
    return taken_.emplace_back(name);
  }

  void add_biomes() {
    const std::string climate = free_name("climate");
    biomes_ = free_name("biomes");
    lines_.emplace_back("// Where each biome lies. A longer period gives larger ones.");
    lines_.push_back(
        fmt::format(R"({{"name": "{}", "kind": "noise", "period": 256, "octaves": 2}},)", climate));
    lines_.push_back(fmt::format(R"({{"name": "{}", "kind": "classify", "rules": [)", biomes_));
    for (std::size_t number = 1; number < world_.lands.size(); ++number) {
      lines_.push_back(fmt::format(R"(  {{"class": {}, "where": "rank({}) < 0.{:02}"}},)",
                                   json_string(world_.lands[number - 1].biome), climate,
                                   100 * number / world_.lands.size()));
    }
    lines_.push_back(
        fmt::format(R"(  {{"class": {}}}]}},)", json_string(world_.lands.back().biome)));
  }

  void add_land(const LearnedLand& land) {
    const std::string name = merged_.emplace_back(free_name(biomes_.empty() ? "land" : land.biome));

    lines_.push_back(fmt::format(R"({{"name": {}, "kind": "quilt", "cloth": {}{}}},)",
                                 json_string(name), json_string(land.cloth),
                                 biomes_.empty() ? ""
                                                 : fmt::format(R"(, "where": {{"{}": {}}})",
                                                               biomes_, json_string(land.biome))));
  }

  static std::string likeliest_road(const LearnedLand& land) {
    for (const auto& [ground, tiles] : std::span(land.grounds).subspan(1)) {
      if (find_name({"road", "path", "dirt", "sand", "stone"}, ground)) return ground;
    }
    return land.grounds.back().first;
  }

  void add_pieces(std::size_t index) {
    const LearnedLand& land = world_.lands[index];
    const std::string name = merged_[index];
    const bool is_first = index == 0;
    if (is_first && !land.pieces.empty()) {
      lines_.emplace_back(
          "// The pieces, each at the sites that it has in the cloth. A \"where\" thins them out, "
          "as in");
      lines_.push_back(fmt::format("// \"where\": \"distance(is({}, {}), 16) < 8\"", grounds_,
                                   as_word(likeliest_road(land))));
    }
    Names stages;
    for (const auto& [sort, pieces] : land.pieces) {
      stages.push_back(free_name((biomes_.empty() ? "" : land.biome + '_') + sort + 's'));
      lines_.push_back(
          fmt::format(R"({{"name": {}, "kind": "prefabs", "at": {}, "margin": 0, "maps": [)",
                      json_string(stages.back()), json_string(name + '/' + land.sites)));
      for (const SitedPiece& piece : pieces)
        lines_.push_back(fmt::format(
            R"(  {{"file": {}, "for": {}{}}}{},)", json_string(piece_file(piece.name)),
            json_string(piece.is_mirrored ? mirrored_site_type(piece.name) : piece.name),
            piece.is_mirrored ? R"(, "mirrored": true)" : "",
            &piece == &pieces.back() ? "]}" : ""));
    }
    merged_ = merged_ + stages;
    if (is_first && !land.sample_piece.empty()) add_sample(land, stages);
  }

  void add_grounds() {
    grounds_ = free_name("terrain");
    lines_.emplace_back(
        "// Names the open ground. Nothing reads this until you write a condition on it.");
    lines_.push_back(fmt::format(R"({{"name": "{}", "kind": "classify", "rules": [)", grounds_));
    for (std::size_t land = 0; land < world_.lands.size(); ++land) {
      for (const auto& [ground, tiles] : world_.lands[land].grounds)
        lines_.push_back(fmt::format(R"(  {{"class": {}, "where": {{{}: {}}}}},)",
                                     json_string(ground), json_string(merged_[land]),
                                     json_list(tiles)));
    }
    lines_.emplace_back(R"(  {"class": "covered"}]},)");
  }

  void add_sample(const LearnedLand& land, const Names& others) {
    const std::string name = free_name("more");
    std::string where = fmt::format("is({}, {})", grounds_, as_word(land.grounds.front().first));
    for (const std::string& other : others) where += " and not " + as_word(other);
    lines_.push_back(
        fmt::format("// For more of a piece, take the slashes off this stage and add \"{}\" to the "
                    "merge's \"from\".",
                    name));
    lines_.push_back(fmt::format(
        R"(// {{"name": "{}", "kind": "prefabs", "spacing": 8, "margin": 0, "maps": [{}],)", name,
        json_string(piece_file(land.sample_piece))));
    lines_.push_back(fmt::format(R"(//  "where": {}}},)", json_string(where)));
  }

  const LearnedWorld& world_;
  Names taken_;
  Names lines_;
  Names merged_;
  std::string biomes_;
  std::string grounds_;
};

}  // namespace

std::string piece_file(const std::string& name) { return "pieces/" + name + ".tmx"; }

std::string mirrored_site_type(const std::string& piece) { return piece + " mirrored"; }

std::string world_text(const LearnedWorld& world) { return WorldWriter(world).text(); }

}  // namespace seedmap::init
