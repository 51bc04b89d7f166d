#include "jobs/init/drawn/drawn_starter.h"

#include <set>

#include "algorithms/quilt/cloth.h"
#include "algorithms/quilt/hard_borders.h"
#include "algorithms/quilt/landmarks.h"
#include "algorithms/quilt/margins.h"
#include "catalog/detect/grounds.h"
#include "codecs/png.h"
#include "core/error.h"
#include "core/file_names.h"
#include "jobs/init/drawn/map_files.h"
#include "jobs/init/drawn/mirror_images.h"
#include "jobs/init/drawn/piece_pictures.h"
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

class DrawnStarter {
 public:
  explicit DrawnStarter(const DrawnRequest& request)
      : request_(request),
        drawings_(read_drawings(files_of(std::nullopt), request.may_mirror ? 2 : 1)),
        swatches_(make_swatches(drawings_.stacks, drawings_.catalog)),
        lifted_(lift_pieces(drawings_)),
        folds_(mirror_drawings()),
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
    if (!lifted_.pieces.empty())
      starter_.files.push_back(
          {"pieces.png", png_bytes(picture_of_pieces(lifted_.pieces, drawings_))});
    for (int layer = 0; layer < lifted_.site_layer; ++layer) {
      if (!bare_.layers[layer].has_objects || used_layers_.contains(layer))
        world_.layers.push_back(bare_.layers[layer].name);
    }
    starter_.notes = Names{"found the layers " + join(world_.layers, ", "), pieces_found()} +
                     spare_pieces() + starter_.notes + drawings_.notes;
    starter_.files.push_back({name.string() + ".json", world_text(world_)});
    return std::move(starter_);
  }

 private:
  std::vector<Swatch> mirror_drawings() {
    if (!request_.may_mirror) return {};
    const auto reason = reason_not_to_mirror(drawings_.stacks, drawings_.catalog);
    drawings_.notes.push_back(
        reason ? "did not mirror the drawing, since " + *reason
               : "also used the drawing's mirror image, so some tiles are flipped; "
                 "--no-mirror leaves that out");
    if (reason) return {};
    return add_mirror_images(drawings_.stacks, lifted_, drawings_.catalog);
  }

  std::vector<fs::path> files_of(const std::optional<std::string>& biome) const {
    std::vector<fs::path> files;
    for (const DrawnRequest::Example& example : request_.examples) {
      if (!biome || example.biome == *biome) files.push_back(example.file);
    }
    return files;
  }

  quilt::Fabric fabric_for(const std::string& biome) {
    const auto is_own = [&](std::size_t sheet) {
      return request_.examples[sheet % request_.examples.size()].biome == biome;
    };
    std::vector<Grid<int>> sheets;
    for (std::size_t i = 0; i < drawings_.stacks.sheets.size(); ++i) {
      if (is_own(i)) sheets.push_back(std::move(drawings_.stacks.sheets[i]));
    }
    std::vector<const Swatch*> swatches;
    const auto take_own = [&](const std::vector<Swatch>& all) {
      for (const Swatch& swatch : all) {
        if (!is_own(swatch.sheet)) continue;
        swatches.push_back(&swatch);
        sheets.emplace_back(swatch.stacks.rect()).copy(swatch.stacks, swatch.stacks.rect());
      }
    };
    const std::size_t drawn_sheets = sheets.size();
    take_own(swatches_);
    if (!swatches.empty())
      starter_.notes.push_back(
          fmt::format("took the sides that were not drawn from the tilesets, for {}",
                      counted(swatches.size(), "terrain")));
    const std::size_t first_fold = sheets.size();
    take_own(folds_);
    quilt::Fabric fabric = fabric_of(drawings_.stacks, sheets, looks_, false);
    for (const Swatch* swatch : swatches) {
      for (const int stack : swatch->stacks.values()) {
        if (stack != no_stack) --fabric.drawn[stack];
      }
      for (const int stack : swatch->rim) fabric.kin[stack] = swatch->rim.front();
    }
    quilt::group_hard_borders(fabric);
    quilt::trim_margins(fabric, drawn_sheets);
    join_mirrored_kin(drawings_, lifted_, fabric.kin);
    quilt::cut_out_landmarks(fabric, first_fold);
    quilt::thin_landmarks(fabric, files_of(biome).size());
    return fabric;
  }

  void add_land(const std::string& biome, const std::string& stem) {
    const quilt::Fabric fabric = fabric_for(biome);
    const Cells cloth = quilt::weave_cloth(fabric, request_.work, 1, request_.threads);
    Grid<int> sheet(cloth.rect());
    std::ranges::transform(cloth.values(), sheet.values().begin(),
                           [&](quilt::MotifId motif) { return fabric.motifs[motif].stack; });
    LearnedLand& land = world_.lands.emplace_back(LearnedLand{
        biome.empty() ? "" : stem, stem + "-cloth.tmx", bare_.layers[lifted_.site_layer].name, {}});
    starter_.files.push_back(files_.map(land.cloth, bare_, sheet));
    starter_.notes =
        starter_.notes + verdict_on(cloth, land.cloth, fabric, drawings_, files_of(biome));

    const std::set<int> objects = note_objects(sheet);
    for (const LiftedPiece& piece : lifted_.pieces) {
      for (const bool is_mirrored : {false, true}) {
        const std::optional<int> site = is_mirrored ? piece.mirrored_site : piece.site;
        if (!site || !objects.contains(*site)) continue;
        land.pieces[piece.sort].push_back({piece.name, is_mirrored});
        note_objects(piece.stacks);
        placed_.insert(piece.name);
      }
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
    if (land.pieces.contains("tree")) return land.pieces.at("tree").front().name;
    const auto tree = std::ranges::find(lifted_.pieces, "tree", &LiftedPiece::sort);
    if (tree != lifted_.pieces.end() && land.biome.empty()) return tree->name;
    return land.pieces.empty() ? "" : land.pieces.begin()->second.front().name;
  }

  std::string pieces_found() const {
    std::map<std::string, std::size_t> counts;
    for (const LiftedPiece& piece : lifted_.pieces) ++counts[piece.sort];
    Names sorts;
    for (const auto& [sort, count] : counts) sorts.push_back(counted(count, sort));
    if (sorts.empty())
      return "found no piece that stands free; to make one, draw a rectangle around it in an "
             "object layer called Pieces";
    return fmt::format("found {}, named by size and colour: {}; see pieces.png",
                       counted(lifted_.pieces.size(), "piece"), join(sorts, ", "));
  }

  Names spare_pieces() const {
    Names spare;
    for (const LiftedPiece& piece : lifted_.pieces) {
      if (!placed_.contains(piece.name)) spare.push_back(piece.name);
    }
    if (spare.empty()) return {};
    return {"no stage places these pieces yet, since they never stand free in the cloth: " +
            abridged(spare)};
  }

  const DrawnRequest& request_;
  Drawings drawings_;
  std::vector<Swatch> swatches_;
  LiftedPieces lifted_;
  std::vector<Swatch> folds_;
  TileLooks looks_;
  MapFiles files_;
  /// The drawings' stacks without their pieces.
  Stacks bare_;
  std::set<int> used_layers_;
  /// The names of the pieces that have a site in a cloth.
  std::set<std::string> placed_;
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
