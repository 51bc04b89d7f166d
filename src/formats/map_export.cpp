#include "formats/map_export.h"

#include "codecs/png.h"
#include "codecs/tiled_json/form.h"
#include "codecs/xml.h"
#include "core/error.h"
#include "core/file_names.h"
#include "draw/render.h"
#include "formats/godot/godot_scene.h"
#include "formats/ldtk/ldtk_project.h"
#include "formats/map_art.h"
#include "formats/map_csv.h"
#include "formats/map_json.h"
#include "formats/map_text.h"
#include "formats/tiled/tiled_map.h"

namespace seedmap {
namespace {

/// A Tiled map is put together in memory, where an object takes about a kilobyte.
void check_object_count(const Map& map) {
  constexpr std::size_t max_tiled_objects = 1 << 21;
  std::size_t count = 0;
  for (const MapLayer& layer : map.layers) count += layer.objects.size();
  if (count > max_tiled_objects)
    refuse("{} objects are past a Tiled map's limit of {}; write it in pieces with --split", count,
           max_tiled_objects);
}

void write_csv_files(const Map& map, const std::string& stem, const FileSink& files) {
  Names layers;
  for (const MapLayer& layer : map.layers) layers.push_back(layer.stage->name);
  for (std::size_t i = 0; const std::string& layer : file_stems(layers)) {
    files(fmt::format("{}.{}.csv", stem, layer),
          [&](const Sink& sink) { write_layer_csv(map.layers[i], map.recipe->catalog, sink); });
    ++i;
  }
}

}  // namespace

MapExport::MapExport(const MapWriter& writer, Rect window, FileSink files, fs::path folder,
                     std::optional<std::string> shared_atlas)
    : writer_(writer),
      window_(window),
      files_(std::move(files)),
      folder_(std::move(folder)),
      shared_atlas_(std::move(shared_atlas)) {
  if (const auto& tiles = writer.art().ldtk)
    ldtk_ = std::make_shared<LdtkProject>(*tiles, window, writer.options().split, atlas());
}

std::string MapExport::stem_of(Rect piece) const {
  const std::optional<int> split = writer_.options().split;
  if (!split) return "map";
  return fmt::format("map_{}_{}", (piece.x - window_.x) / *split, (piece.y - window_.y) / *split);
}

std::vector<std::pair<std::string, Rect>> MapExport::files_of_pieces(
    std::string_view extension) const {
  std::vector<std::pair<std::string, Rect>> files;
  for (const Rect piece : writer_.pieces_of(window_))
    files.emplace_back(fmt::format("{}.{}", stem_of(piece), extension), piece);
  return files;
}

void MapExport::add(const Map& piece, int threads) {
  const OutputOptions& options = writer_.options();
  const MapArt& art = writer_.art();
  const std::string stem = stem_of(piece.window);
  if (art.tiled) check_object_count(piece);
  const Element tiled =
      art.tiled ? tiled_map(piece, *art.tiled, {folder_, atlas(), options.tiled_version})
                : Element{};
  const auto draw = [&] {
    return render(piece, options.scale_for(writer_.recipe(), window_.size()), threads);
  };
  const std::map<std::string, Writer> writers = {
      {"png", [&](const Sink& sink) { write_png(draw(), sink); }},
      {"json", [&](const Sink& sink) { write_map_json(piece, sink, threads); }},
      {"tmj", [&](const Sink& sink) { sink(tiled_json_text(tiled)); }},
      {"tmx", [&](const Sink& sink) { sink(xml_text(tiled)); }},
      {"tscn",
       [&](const Sink& sink) {
         write_scene(piece, *art.godot, {stem, atlas(), options.split.has_value()}, sink);
       }},
      {"txt", [&](const Sink& sink) { write_map_text(piece, false, sink); }},
  };
  for (const std::string& format : options.formats) {
    if (format == "csv") {
      write_csv_files(piece, stem, files_);
    } else if (format == "legend") {
      files_(stem + ".legend.txt", writer_of(text_legend(piece)));
    } else if (format == "ldtk") {
      ldtk_->add_level(piece, stem, files_);
    } else {
      files_(fmt::format("{}.{}", stem, format), writers.at(format));
    }
  }
}

void MapExport::finish() {
  const OutputOptions& options = writer_.options();
  const CellLayout cell = writer_.recipe().cell;
  if (options.has("csv")) files_("legend.csv", writer_of(csv_legend(writer_.recipe())));
  if (!shared_atlas_) {
    writer_.write_atlas([&](const std::string& name, const Writer& content) {
      files_(atlas() + '/' + name, content);
    });
  }
  if (!options.split) return;
  for (const std::string format : {"tmj", "tmx"}) {
    if (!options.has(format)) continue;
    files_(format == "tmx" && options.has("tmj") ? "map.tmx.world" : "map.world",
           writer_of(tiled_world(files_of_pieces(format), window_, cell)));
  }
  if (options.has("tscn"))
    files_("map.tscn", writer_of(scene_of_pieces(files_of_pieces("tscn"), window_, cell)));
  if (ldtk_) ldtk_->write_index(files_);
}

}  // namespace seedmap
