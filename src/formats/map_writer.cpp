#include "formats/map_writer.h"

#include "core/error.h"
#include "draw/render.h"
#include "formats/exported.h"
#include "formats/godot/godot_scene.h"
#include "formats/map_art.h"

namespace seedmap {
namespace {

constexpr int max_pieces = 1 << 14;

Names remarks_on_layer(const Stage& stage, const Recipe& recipe, const OutputOptions& options) {
  Names remarks;
  if (covers_art(stage, recipe) && !options.tiled_version.empty()) {
    remarks.push_back(fmt::format(
        R"(note: the layer "{}" would cover the tiles beneath it, so editors and engines get it hidden)",
        stage.name));
  }
  if (const Rgba tint = stage.layer.style.tint;
      options.has("ldtk") && std::min({tint.red, tint.green, tint.blue}) < 255) {
    remarks.push_back(fmt::format(
        R"(warning: LDtk cannot tint a layer, so "{}" has its tiles' own colours)", stage.name));
  }
  return remarks;
}

}  // namespace

Size OutputOptions::piece_size(Size window) const {
  return {std::min(window.width, split.value_or(window.width)),
          std::min(window.height, split.value_or(window.height))};
}

int OutputOptions::scale_for(const Recipe& recipe, Size window) const {
  return scale ? *scale : fitting_scale(recipe, piece_size(window));
}

Names format_names() {
  return {"png", "json", "tmj", "tmx", "tscn", "ldtk", "csv", "txt", "legend"};
}

MapWriter::MapWriter(const Recipe& recipe, OutputOptions options)
    : recipe_(recipe), options_(std::move(options)) {
  const auto art = std::make_shared<MapArt>();
  if (options_.has("ldtk")) art->ldtk.emplace(recipe);
  if (options_.has("tscn")) art->godot.emplace(recipe);
  if (options_.has_tiled()) art->tiled.emplace(recipe, options_.extrusion, options_.links_tilesets);
  art_ = art;
}

Names MapWriter::remarks() const {
  if (!options_.has_atlas()) return {};
  Names remarks;
  for (const int stage : recipe_.exported)
    remarks = remarks + remarks_on_layer(recipe_.graph.stages[stage], recipe_, options_);
  for (const Tileset& tileset : recipe_.catalog.tilesets()) {
    if (art_->tiled && options_.links_tilesets && tileset.has_art() &&
        !art_->tiled->is_linked(tileset)) {
      remarks.push_back(fmt::format(
          R"(note: the tileset "{}" is embedded, since no .tsx or .tsj file has all of its tiles)",
          tileset.name));
    }
  }
  if ((art_->godot || art_->ldtk) && has_animation(recipe_.catalog))
    remarks.emplace_back("note: animated tiles stand still in tscn and ldtk");
  if (art_->ldtk && options_.split && art_->ldtk->has_overhangs()) {
    remarks.emplace_back(
        "warning: LDtk cuts off a tile that reaches out of its level, and the catalog has tiles "
        "that reach out of their cells");
  }
  return remarks;
}

void MapWriter::write_atlas(const FileSink& files) const {
  if (art_->tiled) art_->tiled->files().write(files);
  if (art_->godot) art_->godot->files().write(files);
  if (art_->ldtk) art_->ldtk->files().write(files);
}

void MapWriter::check_size(Rect window) const {
  const Size piece = options_.piece_size(window.size());
  if (options_.has("png")) check_scale(recipe_, piece, options_.scale_for(recipe_, window.size()));
  if (art_->godot) check_scene_size(piece);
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

}  // namespace seedmap
