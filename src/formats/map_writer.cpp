#include "formats/map_writer.h"

#include "codecs/png.h"
#include "codecs/tiled_json/form.h"
#include "codecs/xml.h"
#include "core/error.h"
#include "core/file_names.h"
#include "draw/render.h"
#include "formats/map_csv.h"
#include "formats/map_json.h"
#include "formats/map_text.h"
#include "formats/tiled/tiled_map.h"

namespace seedmap {
namespace {

constexpr int max_pieces = 1 << 14;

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

Size OutputOptions::piece_size(Size window) const {
  return {std::min(window.width, split.value_or(window.width)),
          std::min(window.height, split.value_or(window.height))};
}

int OutputOptions::scale_for(const Recipe& recipe, Size window) const {
  return scale ? *scale : fitting_scale(recipe, piece_size(window));
}

Names format_names() { return {"png", "json", "tmj", "tmx", "csv", "txt", "legend"}; }

MapWriter::MapWriter(const Recipe& recipe, OutputOptions options)
    : recipe_(recipe), options_(std::move(options)) {
  if (options_.has_tiled()) atlases_.emplace(recipe, options_.extrusion, options_.links_tilesets);
}

void MapWriter::check_size(Rect window) const {
  if (options_.has("png")) {
    check_scale(recipe_, options_.piece_size(window.size()),
                options_.scale_for(recipe_, window.size()));
  }
  pieces_of(window);
}

std::vector<Rect> MapWriter::pieces_of(Rect window) const {
  const Size size = options_.piece_size(window.size());
  const Rect places{0, 0, (window.width - 1) / size.width + 1,
                    (window.height - 1) / size.height + 1};
  if (places.area() > max_pieces) {
    refuse("--split {} gives {} pieces, past the limit of {}", *options_.split, places.area(),
           max_pieces);
  }
  std::vector<Rect> pieces;
  for_each_in(places, [&](int x, int y) {
    pieces.push_back(window.overlap(
        {window.x + x * size.width, window.y + y * size.height, size.width, size.height}));
  });
  return pieces;
}

std::string MapWriter::stem_of(Rect piece, Rect window) const {
  if (!options_.split) return "map";
  return fmt::format("map_{}_{}", (piece.x - window.x) / *options_.split,
                     (piece.y - window.y) / *options_.split);
}

void MapWriter::write(const Map& piece, Rect window, int threads, const FileSink& files,
                      const fs::path& folder) const {
  const std::string stem = stem_of(piece.window, window);
  if (atlases_) check_object_count(piece);
  Element tiled = atlases_ ? tiled_map(piece, *atlases_, folder) : Element{};
  if (!options_.tiled_version.empty()) tiled.set("tiledversion", options_.tiled_version);
  const auto draw = [&] {
    return render(piece, options_.scale_for(recipe_, window.size()), threads);
  };
  const std::map<std::string, Writer> writers = {
      {"png", [&](const Sink& sink) { write_png(draw(), sink); }},
      {"json", [&](const Sink& sink) { write_map_json(piece, sink); }},
      {"tmj", [&](const Sink& sink) { sink(tiled_json_text(tiled)); }},
      {"tmx", [&](const Sink& sink) { sink(xml_text(tiled)); }},
      {"txt", [&](const Sink& sink) { write_map_text(piece, false, sink); }},
  };
  for (const std::string& format : options_.formats) {
    if (format == "csv") {
      write_csv_files(piece, stem, files);
    } else if (format == "legend") {
      files(stem + ".legend.txt", writer_of(text_legend(piece)));
    } else {
      files(fmt::format("{}.{}", stem, format), writers.at(format));
    }
  }
}

void MapWriter::write_shared(Rect window, const FileSink& files) const {
  if (options_.has("csv")) files("legend.csv", writer_of(csv_legend(recipe_)));
  if (atlases_) atlases_->write_images(files);
  for (const std::string format : {"tmj", "tmx"}) {
    if (!options_.split || !options_.has(format)) continue;
    std::vector<std::pair<std::string, Rect>> pieces;
    for (const Rect piece : pieces_of(window)) {
      pieces.emplace_back(fmt::format("{}.{}", stem_of(piece, window), format), piece);
    }
    files(format == "tmx" && options_.has("tmj") ? "map.tmx.world" : "map.world",
          writer_of(tiled_world(pieces, window, recipe_.cell)));
  }
}

}  // namespace seedmap
