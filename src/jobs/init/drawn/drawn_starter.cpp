#include "jobs/init/drawn/drawn_starter.h"

#include <set>

#include "algorithms/quilt/cloth.h"
#include "algorithms/quilt/hard_borders.h"
#include "catalog/detect/grounds.h"
#include "core/error.h"
#include "core/file_names.h"
#include "jobs/init/drawn/map_files.h"
#include "jobs/init/drawn/pieces.h"
#include "jobs/init/drawn/swatches.h"
#include "jobs/init/drawn/verdict.h"
#include "jobs/init/drawn/world_text.h"
#include "stages/fabric/motifs.h"

namespace seedmap {
namespace init {
namespace {

constexpr std::size_t most_drawings = 64;
constexpr std::size_t most_biomes = 12;

/// About as large as the drawings, so that what they show fits in. Larger blocks repeat less, but
/// only a drawing that is sparse or has few different edges leaves the time for them. A wood of
/// trees that are 2, 3 or 4 cells apart comes out even.
int block_side_for(const quilt::Fabric& fabric) {
  constexpr std::size_t few_edges = 200;
  int longest = 0;
  std::set<quilt::EdgeId> edges;
  for (const Cells& sheet : fabric.sheets)
    longest = std::max(longest, (sheet.rect().width + sheet.rect().height) / 2);
  for (const quilt::Motif& motif : fabric.motifs)
    edges.insert(motif.edges.begin(), motif.edges.end());
  const Cells& first = fabric.sheets.front();
  const bool is_sparse =
      longest >= 48 && 2 * std::ranges::count(first.values(), quilt::plain_motifs(fabric).front()) >
                           first.rect().area();
  return longest >= 110 || is_sparse ? 96 : longest >= 56 || edges.size() < few_edges ? 72 : 48;
}

class DrawnStarter {
 public:
  explicit DrawnStarter(const DrawnRequest& request)
      : request_(request),
        drawings_(read_drawings(files_of(std::nullopt))),
        swatches_(make_swatches(drawings_.stacks, drawings_.catalog)),
        lifted_(lift_pieces(drawings_)),
        looks_(drawings_.stacks, drawings_.catalog),
        files_(drawings_.catalog, request.folder),
        bare_{drawings_.stacks.layers,
              drawings_.stacks.is_scenery,
              drawings_.stacks.cell,
              drawings_.stacks.objects,
              lifted_.bare,
              {}} {}

  Starter finish(const Names& biomes) {
    starter_.files = files_.tilesets();
    const fs::path name = request_.examples.front().file.stem();
    const Names stems = file_stems(biomes);
    for (std::size_t i = 0; i < biomes.size(); ++i)
      add_land(biomes[i], biomes[i].empty() ? name.string() : stems[i]);
    for (const LiftedPiece& piece : lifted_.pieces)
      starter_.files.push_back(files_.map(piece_file(piece.name), bare_, piece.stacks));
    for (int layer = 0; layer < lifted_.site_layer; ++layer) {
      if (!bare_.layers[layer].has_objects || used_layers_.contains(layer))
        world_.layers.push_back(bare_.layers[layer].name);
    }
    starter_.notes = Names{"found the layers " + join(world_.layers, ", "), pieces_found()} +
                     starter_.notes + drawings_.notes;
    starter_.files.push_back({name.string() + ".json", world_text(world_)});
    return std::move(starter_);
  }

 private:
  std::vector<fs::path> files_of(const std::optional<std::string>& biome) const {
    std::vector<fs::path> files;
    for (const DrawnRequest::Example& example : request_.examples) {
      if (!biome || example.biome == *biome) files.push_back(example.file);
    }
    return files;
  }

  quilt::Fabric fabric_for(const std::string& biome) {
    std::vector<Grid<int>> sheets;
    for (std::size_t i = 0; i < request_.examples.size(); ++i) {
      if (request_.examples[i].biome == biome)
        sheets.push_back(std::move(drawings_.stacks.sheets[i]));
    }
    std::vector<const Swatch*> swatches;
    for (const Swatch& swatch : swatches_) {
      if (request_.examples[swatch.sheet].biome != biome) continue;
      swatches.push_back(&swatch);
      sheets.emplace_back(swatch.stacks.rect()).copy(swatch.stacks, swatch.stacks.rect());
    }
    quilt::Fabric fabric = fabric_of(drawings_.stacks, sheets, looks_, false);
    for (const Swatch* swatch : swatches) {
      for (const int stack : swatch->stacks.values()) --fabric.drawn[stack];
      for (const int stack : swatch->rim) fabric.kin[stack] = swatch->rim.front();
    }
    if (!swatches.empty())
      starter_.notes.push_back(
          fmt::format("took the sides that were not drawn from the tilesets, for {}",
                      counted(swatches.size(), "terrain")));
    quilt::group_hard_borders(fabric);
    return fabric;
  }

  void add_land(const std::string& biome, const std::string& stem) {
    const quilt::Fabric fabric = fabric_for(biome);
    const Cells cloth =
        quilt::weave_cloth(fabric, block_side_for(fabric), request_.work, 1, request_.threads);
    Grid<int> sheet(cloth.rect());
    std::ranges::transform(cloth.values(), sheet.values().begin(),
                           [&](quilt::MotifId motif) { return fabric.motifs[motif].stack; });
    LearnedLand& land = world_.lands.emplace_back(LearnedLand{
        biome.empty() ? "" : stem, stem + "-cloth.tmx", bare_.layers[lifted_.site_layer].name, {}});
    starter_.files.push_back(files_.map(land.cloth, bare_, sheet));
    starter_.notes =
        starter_.notes + verdict_on(cloth, land.cloth, fabric, drawings_.stacks, files_of(biome));

    const std::set<int> objects = note_objects(sheet);
    for (const LiftedPiece& piece : lifted_.pieces) {
      if (!piece.site || !objects.contains(*piece.site)) continue;
      land.pieces[piece.sort].push_back(piece.name);
      note_objects(piece.stacks);
    }
    name_grounds(sheet, land.grounds);
    land.sample_piece = sample_piece(land);
  }

  std::set<int> note_objects(const Grid<int>& sheet) {
    std::set<int> objects;
    for (const int stack : sheet.values())
      objects.insert(bare_.stacks[stack].objects.begin(), bare_.stacks[stack].objects.end());
    for (const int object : objects) used_layers_.insert(bare_.objects[object].layer);
    return objects;
  }

  /// By their terrains, or else by their colours.
  void name_grounds(const Grid<int>& sheet,
                    std::vector<std::pair<std::string, Names>>& grounds) const {
    constexpr std::size_t most_tiles = 6;
    std::vector<int> by_stack(bare_.stacks.size());
    for (const int stack : sheet.values()) ++by_stack[stack];
    std::map<TileId, int> counts;
    for (std::size_t stack = 0; stack < by_stack.size(); ++stack)
      counts[topmost_tile(bare_, bare_.stacks[stack])] += by_stack[stack];
    std::vector<std::pair<TileId, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return -entry.second; });
    for (const auto& [id, count] : ranked) {
      if (id == 0 || count == 0 || (!grounds.empty() && count < sheet.rect().area() / 1000))
        continue;
      const Tile& tile = drawings_.catalog.tile(id);
      if (tile.terrains.empty() &&
          (tile.picture.is_clear() || !detect::is_ground(detect::Look(tile.picture))))
        continue;
      const std::string name =
          tile.terrains.empty()
              ? detect::name_of(detect::material_of(detect::tone_of(tile.picture)))
              : tile.terrains[0];
      auto ground = std::ranges::find_if(
          grounds, [&](const auto& known) { return equal_ignoring_case(known.first, name); });
      if (ground == grounds.end()) ground = grounds.insert(ground, {name, {}});
      if (ground->second.size() < most_tiles) ground->second.push_back(files_.reference(id));
    }
    if (grounds.empty())
      grounds.push_back(
          {"open", {ranked[0].first == 0 ? "none" : files_.reference(ranked[0].first)}});
  }

  /// A tree if there is one, and by preference one that stands in this land.
  std::string sample_piece(const LearnedLand& land) const {
    if (land.pieces.contains("tree")) return land.pieces.at("tree").front();
    const auto tree = std::ranges::find(lifted_.pieces, "tree", &LiftedPiece::sort);
    if (tree != lifted_.pieces.end() && land.biome.empty()) return tree->name;
    return land.pieces.empty() ? "" : land.pieces.begin()->second.front();
  }

  std::string pieces_found() const {
    std::map<std::string, std::size_t> counts;
    for (const LiftedPiece& piece : lifted_.pieces) ++counts[piece.sort];
    Names sorts;
    for (const auto& [sort, count] : counts) sorts.push_back(counted(count, sort));
    if (sorts.empty())
      return "found no piece that stands free; to make one, draw a rectangle around it in an "
             "object layer called Pieces";
    return fmt::format("found {}, named by size and colour: {}",
                       counted(lifted_.pieces.size(), "piece"), join(sorts, ", "));
  }

  const DrawnRequest& request_;
  Drawings drawings_;
  std::vector<Swatch> swatches_;
  LiftedPieces lifted_;
  TileLooks looks_;
  MapFiles files_;
  /// The drawings' stacks without their pieces.
  Stacks bare_;
  std::set<int> used_layers_;
  LearnedWorld world_;
  Starter starter_;
};

}  // namespace
}  // namespace init

Starter drawn_starter(const DrawnRequest& request) {
  Names biomes;
  for (const DrawnRequest::Example& example : request.examples) {
    if (std::ranges::count(biomes, example.biome) == 0) biomes.push_back(example.biome);
  }
  if (request.examples.size() > init::most_drawings || biomes.size() > init::most_biomes)
    refuse("the limit is {} drawings in {} biomes", init::most_drawings, init::most_biomes);
  for (const DrawnRequest::Example& example : request.examples) {
    if (!init::is_drawing(example.file))
      refuse("{} is not a Tiled map with enough drawn in it to learn from", example.file.string());
  }
  return init::DrawnStarter(request).finish(biomes);
}

}  // namespace seedmap
