#include "stages/hmm/level.h"

#include "stages/findings.h"
#include "stages/stamps.h"

namespace seedmap::hmm {
namespace {

using SharedLevel = std::shared_ptr<const Level>;

/// `highest` is the highest ground within the player's width of the column.
Part span_part(const Level& level, const Column& column, int highest, int height) {
  const std::optional<int> headroom = level.looks[column.state].headroom;
  // The ceiling clears the neighbours' ground too, or it would close the way up a step.
  if (headroom && height > *headroom + highest) return Ceiling;
  const int above = height - column.height;
  if (column.feature == Feature::Gap) return Air;
  if (above <= 0) return above == 0 ? Surface : Ground;
  if (column.feature == Feature::Platform) {
    if (above == level.course.player.jump.height) return Platform;
    if (above == level.course.player.jump.height + 1) return Ledge;
  }
  if (above > 1) return Air;
  return column.feature == Feature::Hazard ? Hazard : Ledge;
}

/// What is solid above this row hangs from the top. A wall from top to bottom does not.
int end_of_ceiling(const Scene& scene, int x) {
  int y = scene.rect().y;
  while (y < scene.rect().bottom() && scene(x, y) == Matter::Solid) ++y;
  return y == scene.rect().bottom() ? INT32_MIN : y;
}

Part drawn_part(const Scene& scene, int x, int y, int ceiling_end) {
  const Matter matter = matter_at(scene, x, y);
  if (matter == Matter::Solid) {
    if (y < ceiling_end) return Ceiling;
    return matter_at(scene, x, y - 1) == Matter::Solid ? Ground : Surface;
  }
  if (matter != Matter::Air)
    return matter == Matter::Platform ? Platform : matter == Matter::Hazard ? Hazard : Ladder;
  const Matter below = matter_at(scene, x, y + 1);
  return below == Matter::Solid || below == Matter::Platform ? Ledge : Air;
}

void fill_classes(const Level& level, const Job& job) {
  const Course& course = level.course;
  const int side = course.player.size.width;
  const Rect wide = job.area.padded(side);
  const std::vector<Column> columns = course.columns(
      job.seed,
      level.stretches(job.survey, wide.x - course.margin(), wide.right() + course.margin()), wide.x,
      wide.width);
  // For each column, the end of its ceiling in a segment, or else the highest ground near it.
  std::vector<int> bounds;
  for (int i = side; i < wide.width - side; ++i) {
    const Column& column = columns[i];
    const auto near = std::span(columns).subspan(i - side, 2 * side + 1);
    bounds.push_back(column.segment ? end_of_ceiling(column.segment->scene, column.offset)
                                    : std::ranges::max(near, {}, &Column::height).height);
  }
  for_each_in(job.area, [&](int x, int y) {
    const Column& column = columns[x - wide.x];
    const int bound = bounds[x - job.area.x];
    if (column.state < 0) {
      job.out(x, y) = 0;
      return;
    }
    const Part part = column.segment ? drawn_part(column.segment->scene, column.offset, y, bound)
                                     : span_part(level, column, bound, course.baseline - y);
    job.out(x, y) = level.looks[column.state].values[part];
  });
}

/// Calls `visit` with each segment over `area`, and the column at which it begins.
template <class Visit>
void for_each_segment(const Level& level, const Survey& survey, Rect area, Visit visit) {
  for (const Stretch& stretch : level.stretches(survey, area.x, area.right() - 1)) {
    if (const Segment* segment = level.course.segment_of(stretch)) visit(*segment, stretch.x);
  }
}

Layer tile_layer(const SharedLevel& level, const SegmentLayer& layer, StageBuilder& builder) {
  const auto lay = [level, name = lowercase(layer.name)](const Job& job) {
    job.out.fill(job.area, 0);
    for_each_segment(*level, job.survey, job.area, [&](const Segment& segment, int left) {
      const auto found = segment.layers.find(name);
      if (found != segment.layers.end()) lay_tiles(found->second, {left, 0}, job);
    });
  };
  return {.type = LayerType::Tiles,
          .pass = builder.add({.reads = {}, .compute = lay, .lookups = level->lookups}),
          .is_continuation = true,
          .style = layer.style};
}

void add_object_layer(const SharedLevel& level, StageBuilder& builder) {
  Layer layer{.type = LayerType::Objects, .pass = 0, .is_continuation = true};
  std::map<std::pair<std::string, std::string>, const Object*> sorts;
  for (const Segment& segment : level->segments->all()) {
    for (const Object& object : segment.objects) {
      layer.largest_object =
          std::max({layer.largest_object, object.size.width, object.size.height});
      sorts.emplace(std::pair(object.type, object.title()), &object);
    }
  }
  if (sorts.empty()) return;
  for (const auto& sort : sorts) layer.sorts.emplace_back(*sort.second).cell = {};
  const auto list = [level](const Survey& survey, Rect area) {
    Objects found;
    for_each_segment(*level, survey, area, [&](const Segment& segment, int left) {
      for (const Object& object : segment.objects) {
        const Cell cell{left + object.cell.x, object.cell.y};
        if (area.contains(cell)) found.emplace_back(object).cell = cell;
      }
    });
    return found;
  };
  layer.pass = builder.add(listing_pass(level->lookups, list));
  builder.add_layer("objects", layer);
}

}  // namespace

Pass classes_pass(const SharedLevel& level) {
  return {.reads = {}, .compute = [level](const Job& job) { fill_classes(*level, job); }};
}

void add_drawn_layers(const SharedLevel& level, StageBuilder& builder) {
  for (const SegmentLayer& layer : level->segments->layers())
    builder.add_layer(layer.name, tile_layer(level, layer, builder));
  add_object_layer(level, builder);
}

}  // namespace seedmap::hmm
