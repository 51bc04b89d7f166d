#include "pipeline.h"

#include <chrono>
#include <numeric>

#include "draw/class_colors.h"
#include "draw/render.h"
#include "draw/sprite.h"
#include "views.h"

namespace seedmap::explorer {
namespace {

/// Charges each moment to one stage: the one whose pass was entered last and has not ended.
class Stopwatch {
 public:
  explicit Stopwatch(std::size_t stages) : spent_(stages) {}

  template <class Result, class... Arguments>
  void time(int stage, std::function<Result(Arguments...)>& work) {
    if (!work) return;
    work = [this, stage, untimed = work](Arguments... arguments) {
      const Turn turn(*this, stage);
      return untimed(arguments...);
    };
  }

  const std::vector<double>& milliseconds() const { return spent_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int no_stage = -1;

  struct Turn {
    Turn(Stopwatch& of, int stage) : watch(of), earlier(of.switch_to(stage)) {}
    ~Turn() { watch.switch_to(earlier); }
    Stopwatch& watch;
    int earlier;
  };

  int switch_to(int stage) {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double, std::milli> taken = now - std::exchange(since_, now);
    if (running_ != no_stage) spent_[running_] += taken.count();
    return std::exchange(running_, stage);
  }

  std::vector<double> spent_;
  int running_ = no_stage;
  Clock::time_point since_;
};

Json histogram_of(const MapLayer& layer) {
  constexpr int bars = 40;
  std::vector<int> counts(bars);
  for (const int value : layer.cells.values()) ++counts[value * bars / (field_max + 1)];
  const auto [least, most] = std::ranges::minmax(layer.cells.values());
  return {{"counts", counts}, {"least", least / 65536.0}, {"most", most / 65536.0}};
}

Json icon_of(TileId id, const Catalog& catalog) {
  if (id == 0 || catalog.tile(id).picture.pixels().empty()) return nullptr;
  constexpr int side = 32;
  const Image& picture = catalog.tile(id).picture;
  const auto [width, height] = picture.size();
  const int longer = std::max({width, height, side});
  return attached_picture(
      resized(picture, {std::max(1, width * side / longer), std::max(1, height * side / longer)}));
}

/// The commonest first. Each class is listed, and of tiles and objects those that appear.
Json legend_of(const MapLayer& layer, const Catalog& catalog) {
  struct Row {
    std::string name;
    int count;
    /// A class's number or a tile's id.
    int value;
  };
  const Layer& about = layer.stage->layer;
  std::vector<Row> rows;
  for (const Object& object : layer.objects) {
    const auto known = std::ranges::find(rows, object.name(), &Row::name);
    ++(known == rows.end() ? rows.emplace_back(Row{object.name(), 0, object.tile}) : *known).count;
  }
  if (about.type != LayerType::Objects) {
    const bool has_classes = about.type == LayerType::Classes;
    std::vector<int> counts(1 + (has_classes ? about.classes.size() : catalog.tile_count()));
    for (const int value : layer.cells.values()) ++counts[value];
    for (int value = 0; value < std::ssize(counts); ++value) {
      if (counts[value] > 0 || (has_classes && value > 0))
        rows.push_back(
            {value_name(about, catalog, static_cast<std::uint16_t>(value)), counts[value], value});
    }
  }
  std::ranges::stable_sort(rows, {}, [](const Row& row) { return -row.count; });

  constexpr std::size_t most_rows = 24;
  const std::vector<Rgba> colors = layer_colors(about);
  Json legend = {{"rows", Json::array()}, {"more", rows.size() - std::min(rows.size(), most_rows)}};
  for (const Row& row : std::span(rows).first(std::min(rows.size(), most_rows))) {
    const bool is_class = about.type == LayerType::Classes && row.value > 0;
    const Json icon = is_class ? attached_picture(Image({1, 1}, colors[row.value - 1]))
                               : icon_of(static_cast<TileId>(row.value), catalog);
    legend["rows"].push_back({{"name", row.name}, {"count", row.count}, {"icon", icon}});
  }
  return legend;
}

}  // namespace

Json survey_pipeline(Design& design, const Json& request) {
  Recipe timed = design.recipe();
  Stopwatch watch(design.document()["stages"].size());
  for (StageGraph::Node& node : timed.graph.nodes) {
    const int stage = design.entry_of(node.stage);
    watch.time(stage, node.pass.compute);
    watch.time(stage, node.pass.find);
    watch.time(stage, node.pass.list);
  }
  for (Stage& stage : timed.graph.stages) stage.layer.style.is_hidden = false;

  std::vector<int> all(timed.graph.stages.size());
  std::iota(all.begin(), all.end(), 0);
  const Rect nodes = rect_in(request.at("nodes"));
  Map map = sampled_map(timed, key_in(request), all, nodes, request.at("stride"), nullptr);

  Json layers = Json::array();
  for (MapLayer& layer : map.layers) {
    Json entry = layer.stage->layer.type == LayerType::Field
                     ? Json{{"histogram", histogram_of(layer)}}
                     : Json{{"legend", legend_of(layer, timed.catalog)}};
    Map alone{&timed, map.world, nodes};
    alone.layers.push_back(std::move(layer));
    entry["picture"] = attached_picture(render(alone, request.at("scale"), 1));
    layers.push_back(std::move(entry));
  }
  return {{"layers", layers}, {"milliseconds", watch.milliseconds()}, {"samples", nodes.area()}};
}

}  // namespace seedmap::explorer
