#include "stages/hmm/segments.h"

#include <set>

#include "core/free_name.h"
#include "stages/drawn_layer.h"

namespace seedmap::hmm {
namespace {

/// In all layers of all segments.
constexpr std::int64_t max_segment_cells = 1 << 26;

/// A drawing that segments are cut from.
struct Source {
  SideView view;
  Scene scene{};
  /// What the stage calls each of its layers; "" for an empty one.
  Names layers{};
};

std::optional<Value> file_of(const Value& entry, const Value& settings) {
  if (entry.is_text()) return entry;
  if (entry.has("file")) return entry["file"];
  return settings.has("file") ? std::optional(settings["file"]) : std::nullopt;
}

Parts parts_of(const SideView& view, const Value& written) {
  Parts parts = view.usual_parts();
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (written.has(part_keys[part])) parts[part] = written[part_keys[part]].names();
  }
  return parts;
}

void refuse_unknown_parts(const Value& written, const Names& labels) {
  for (const auto& [part, names] : written.entries()) {
    for (const Value& name : names.items())
      name.index_in(labels, name.text(), "layer, tile or object");
  }
}

Rect chosen_columns(const Value& entry, Rect whole) {
  if (!entry.has("columns")) return whole;
  const auto [first, last] = entry["columns"].cell();
  if (first > last || first < whole.x || last >= whole.right()) {
    entry["columns"].fail("write the first column and then the last; the map's run from {} to {}",
                          whole.x, whole.right() - 1);
  }
  return Rect::between(first, whole.y, last + 1, whole.bottom());
}

std::optional<int> ground_row(const Scene& scene, int x) {
  for (int y = scene.rect().bottom() - 1; y > scene.rect().y; --y) {
    const bool bears = scene(x, y) == Matter::Solid || scene(x, y) == Matter::Platform;
    if (bears && (scene(x, y - 1) == Matter::Air || scene(x, y - 1) == Matter::Ladder)) return y;
  }
  return std::nullopt;
}

/// A tile's object goes with its foot. A rectangle is cut where the segment ends. Of hidden
/// objects, those that show nothing are kept for the game.
Objects objects_within(const SideView& view, Rect cut, bool mirrored, int top) {
  Objects objects;
  for (const DrawnObject& drawn : view.objects()) {
    const Rect cells = drawn.cells.overlap({cut.x, drawn.cells.y, cut.width, drawn.cells.height});
    if (cells.empty() || (drawn.layer.is_hidden && drawn.tile != 0)) continue;
    const int width = drawn.tile != 0 ? view.width_of(drawn) : cells.width;
    const int x = mirrored ? std::max(0, cut.right() - cells.x - width) : cells.x - cut.x;
    objects.push_back(
        {drawn.type, {x, cells.y - cut.y + top}, drawn.tile, cells.size(), drawn.properties});
  }
  return objects;
}

Segment cut_segment(const Value& entry, const std::string& file, const Source& source,
                    std::optional<int> entrance_row, const Catalog& catalog) {
  const Rect cut = chosen_columns(entry, source.view.rect());
  const bool mirrored = is_mirrored(entry);
  const auto scene_from = [&](int top) {
    return columns_of(source.scene, cut.x - source.view.rect().x, cut.width, mirrored, top);
  };
  const std::optional<int> entrance = ground_row(scene_from(0), 0);
  const int top = entry.has("top")           ? entry["top"].integer()
                  : entrance_row && entrance ? *entrance_row - *entrance
                                             : 0;
  Segment segment{entry.path(), file, mirrored ? cut.right() - 1 : cut.x, mirrored ? -1 : 1,
                  scene_from(top)};
  segment.entrance = ground_row(segment.scene, 0);
  segment.exit = ground_row(segment.scene, cut.width - 1);
  for (std::size_t i = 0; i < source.layers.size(); ++i) {
    if (source.layers[i].empty()) continue;
    Cells tiles = columns_of(source.view.layers()[i].tiles, cut.x, cut.width, mirrored, top);
    for (TileId& tile : tiles.values()) {
      if (mirrored && tile != 0) tile = catalog.oriented(tile, mirror);
    }
    segment.layers[lowercase(source.layers[i])] = std::move(tiles);
  }
  segment.objects = objects_within(source.view, cut, mirrored, top);
  return segment;
}

}  // namespace

Segments::Segments(const Value& settings, std::optional<int> entrance_row, const Catalog& catalog) {
  std::map<std::string, Source> sources;
  Names labels;
  std::int64_t cells = 0;
  for (const Value& entry : segment_entries(settings)) {
    const std::optional<Value> file = file_of(entry, settings);
    if (!file) entry.fail(R"(give this segment a "file", or the stage one for all its segments)");
    if (!sources.contains(file->text())) {
      Source source{SideView(*file, catalog)};
      source.scene = source.view.scene(parts_of(source.view, settings["parts"]));
      source.layers = add_layers(source.view.layers());
      labels = std::move(labels) + source.view.labels();
      sources.emplace(file->text(), std::move(source));
    }
    const Source& source = sources.at(file->text());
    cells += chosen_columns(entry, source.view.rect()).area() * std::ssize(source.layers);
    if (segments_.size() == max_segments || cells > max_segment_cells) {
      entry.fail("this is past a stage's limit of {} segments, with {} cells in all their layers",
                 max_segments, max_segment_cells);
    }
    by_place_[entry.path().steps] =
        &segments_.emplace_back(cut_segment(entry, file->text(), source, entrance_row, catalog));
  }
  if (!segments_.empty()) refuse_unknown_parts(settings["parts"], labels);
}

/// Each new one goes above the one that it lies on in this drawing.
Names Segments::add_layers(const Drawing& drawing) {
  Names names;
  std::ptrdiff_t above = 0;
  for (const DrawnLayer& layer : drawing) {
    std::string plain = layer.name;
    std::ranges::replace(plain, '/', ' ');
    if (plain.empty()) plain = "tiles";
    const std::string name = free_name(plain, [&](const std::string& other) {
      return find_name(names + Names{"objects"}, other).has_value();
    });
    if (names.emplace_back(has_tiles(layer) ? name : "").empty()) continue;
    auto known = std::ranges::find_if(
        layers_, [&](const SegmentLayer& other) { return equal_ignoring_case(other.name, name); });
    if (known == layers_.end()) {
      known = layers_.insert(layers_.begin() + above, {name, layer.look.style});
      known->style.is_hidden = layer.look.is_hidden;
    }
    above = known - layers_.begin() + 1;
  }
  return names;
}

Type segment_type() {
  using namespace type;
  return either(
      text("path"),
      record({
          {"file", text("path"), optional, "The drawing. Otherwise the stage's `file`."},
          {"columns", pair(-world_limit, world_limit), optional,
           "Its first and its last column in the drawing. Otherwise all."},
          {"weight", weight(), "1", "How often it is picked."},
          {"mirrored", boolean(), "false", "Swaps left and right."},
          {"top", integer(-1000, 1000), optional,
           "The row of its top. Otherwise 0, or in a level with spans the row that puts the ground "
           "at its left edge on the baseline."},
      }));
}

Field parts_field() {
  using namespace type;
  return {"parts",
          record({
              {"ground", texts("name"), optional, "What is solid."},
              {"platform", texts("name"), optional,
               "What bears the player, and can be jumped through."},
              {"hazard", texts("name"), optional, "What must not be touched."},
              {"ladder", texts("name"), optional, "What can be climbed."},
          }),
          "{}",
          "What the segments' cells are, by the names of layers, of objects, or of tiles and their "
          "tags. Otherwise by usual names such as `collision`, `ground` and `spikes`."};
}

std::vector<Value> segment_entries(const Value& settings) {
  std::vector<Value> entries;
  for (const auto& [name, state] : settings["states"].entries()) {
    if (state.has("segments")) entries = std::move(entries) + state["segments"].items();
  }
  return entries;
}

std::vector<DrawingRequest> segment_drawings(const Value& settings) {
  std::vector<DrawingRequest> requests;
  std::set<std::pair<std::string, int>> asked;
  for (const Value& entry : segment_entries(settings)) {
    const std::optional<Value> file = file_of(entry, settings);
    const int symmetry = is_mirrored(entry) ? 2 : 1;
    if (file && asked.emplace(file->text(), symmetry).second)
      requests.push_back({.file = *file, .symmetry = symmetry, .with_objects = true});
  }
  return requests;
}

}  // namespace seedmap::hmm
