#include "jobs/search/condition.h"

#include "jobs/search/walked_objects.h"
#include "stages/where.h"

namespace seedmap {
namespace {

constexpr int max_summed_floors = 1000;

/// Platforms and ladders mark a side view.
Names solid_classes(const Names& classes) {
  if (!find_name(classes, "wall")) return {};
  if (find_name(classes, "platform") && find_name(classes, "ladder"))
    return {"wall", "platform", "none"};
  return {"wall", "none"};
}

class ConditionReader {
 public:
  /// `compares` says whether a comparison follows the measure.
  ConditionReader(const std::string& text, bool compares, const Recipe& recipe)
      : recipe_(recipe),
        compares_(compares),
        place_{fmt::format("{} \"{}\"", option(), text)},
        text_(trimmed(text)) {}

  Condition read() {
    const std::size_t open = text_.find('(');
    const std::size_t close = text_.rfind(')');
    if (open == std::string_view::npos || close == std::string_view::npos || close < open) {
      place_.fail(
          fmt::format("write share(LAYER, NAME), count(LAYER, NAME) or distance(LAYER, FROM, TO){}",
                      compares_ ? ", and then a comparison such as >= 3" : ""));
    }
    if (lowercase(text_).find(") and ") != std::string::npos)
      place_.fail(
          fmt::format("give each {} its own {}", compares_ ? "condition" : "figure", option()));
    const int kind =
        place_.index_in({"share", "count", "distance"}, trimmed(text_.substr(0, open)), "measure");
    Condition condition{
        {std::string(text_.substr(0, close + 1)), static_cast<Measure::Kind>(kind)}};
    read_subject(split(text_.substr(open + 1, close - open - 1), ","), condition.measure);
    const std::string rest = lowercase(text_.substr(close + 1));
    const std::size_t floors = std::min({rest.find("by "), rest.find("on "), rest.size()});
    read_comparison(trimmed(std::string_view(rest).substr(0, floors)), condition);
    if (floors < rest.size()) read_floors(rest.substr(floors), condition.measure);
    return condition;
  }

 private:
  const char* option() const { return compares_ ? "--match" : "--measure"; }
  const Layer& layer_of(int stage) const { return recipe_.graph.stages[stage].layer; }

  std::vector<std::uint16_t> values_called(const Names& names, int stage) const {
    return selected_values(names, place_, layer_of(stage), recipe_.catalog);
  }

  void read_subject(const Names& names, Measure& measure) const {
    const bool walks = measure.kind == Measure::Kind::Distance;
    if (walks ? names.size() < 3 : names.size() != 2) {
      place_.fail(walks ? "this takes a layer of classes and two objects, such as distance(plan, "
                          "entrance, exit)"
                        : "this takes a layer and a name, with a comma between them");
    }
    measure.stage = place_.index_in(recipe_.graph.stage_names(), names[0], "layer");
    const LayerType type = layer_of(measure.stage).type;
    if (type == LayerType::Field)
      place_.fail(fmt::format("\"{}\" is a field; a classify stage makes classes of it", names[0]));
    if (walks && type == LayerType::Objects)
      place_.fail(fmt::format("\"{}\" is not a layer of classes or tiles", names[0]));
    if (walks) {
      measure.route = read_route(names, measure.stage);
    } else if (type == LayerType::Objects) {
      measure.counted = found({names[1]}, {measure.stage});
      if (measure.counted.stages.empty())
        place_.index_in(object_names({measure.stage}), names[1], "object");
    } else {
      measure.counted.values = values_called({names[1]}, measure.stage);
    }
  }

  Route read_route(const Names& names, int stage) const {
    Names blocking(names.begin() + 3, names.end());
    const auto take_word = [&](std::string_view word) {
      return std::erase_if(blocking, [&](std::string name) {
               std::erase(name, ' ');
               return equal_ignoring_case(name, word);
             }) > 0;
    };
    const bool heeds_locks = !take_word("locks=open");
    const bool finds_secrets = !take_word("secrets=shut");
    if (blocking.empty()) blocking = solid_classes(layer_of(stage).classes);
    if (blocking.empty()) {
      place_.fail(fmt::format(R"("{0}" has no class "wall"; add what blocks the way, as in )"
                              "distance({0}, {1}, {2}, water, rock)",
                              names[0], names[1], names[2]));
    }
    const std::vector<int> layers = object_layers_on(stage, recipe_);
    Route route{read_end(names[1], stage, layers), read_end(names[2], stage, layers),
                values_called(blocking, stage)};
    if (finds_secrets) route.secret_doors = fixtures("secret door", stage, layers);
    if (!heeds_locks) return route;
    route.doors = fixtures("door", stage, layers);
    route.keys = fixtures("key", stage, layers);
    route.entrance = fixtures("entrance", stage, layers);
    return route;
  }

  /// A name means other objects before rooms, and those before cells. "boss room" is a room.
  Things read_end(const std::string& name, int stage, const std::vector<int>& layers) const {
    const std::string_view suffix = " room";
    const std::size_t kind = name.size() - (lowercase(name).ends_with(suffix) ? suffix.size() : 0);
    for (const Things& things : {found({name, {}, false}, layers), found({name, {}, true}, layers),
                                 found({name.substr(0, kind), {}, true}, layers)}) {
      if (!things.stages.empty()) return things;
    }
    if (layer_of(stage).type == LayerType::Classes)
      place_.index_in(object_names(layers) + layer_of(stage).classes, name, "object");
    return {.values = values_called({name}, stage)};
  }

  /// Those that the walked stage makes itself, if it does, and otherwise those of any of `layers`.
  Things fixtures(const std::string& type, int stage, const std::vector<int>& layers) const {
    const std::optional<int> own =
        find_name(recipe_.graph.stage_names(), recipe_.graph.stages[stage].name + "/objects");
    Things things{type, {}, false};
    if (own) things = found(things, {*own});
    return things.stages.empty() ? found(things, layers) : things;
  }

  /// With those of `layers` that may hold them.
  Things found(Things things, const std::vector<int>& layers) const {
    for (const int stage : layers) {
      if (std::ranges::any_of(layer_of(stage).sorts,
                              [&](const Object& sort) { return things.includes(sort); }))
        things.stages.push_back(stage);
    }
    return things;
  }

  Names object_names(const std::vector<int>& layers) const {
    Names known;
    for (const int stage : layers) {
      for (const Object& sort : layer_of(stage).sorts) {
        known.insert(known.end(), {sort.type, sort.name()});
        if (const std::string* label = sort.text_of("label")) known.push_back(*label);
      }
    }
    return known;
  }

  void read_comparison(std::string_view text, Condition& condition) const {
    if (text.empty() && (!compares_ || condition.measure.kind == Measure::Kind::Count)) return;
    if (!compares_)
      place_.fail("a figure takes no comparison; search finds the seeds that meet one");
    const std::string sign(text.substr(0, text.find_first_not_of("<>=!")));
    std::string_view number = trimmed(text.substr(sign.size()));
    const bool percent = number.ends_with('%');
    number = trimmed(number.substr(0, number.size() - percent));
    const std::optional<double> bound = parse_number<double>(number);
    if (!find_name({"<", "<=", "=", "==", "!=", ">=", ">"}, sign) || !bound || !(*bound >= 0)) {
      place_.fail("after the closing bracket write a comparison, such as >= 3 or < 40%");
    }
    condition.bound = percent ? *bound / 100 : *bound;
    const bool is_share = condition.measure.kind == Measure::Kind::Share;
    if (is_share ? condition.bound > 1 : percent)
      place_.fail("a share runs from 0 to 1 or 100%, and only a share takes %");
    condition.allows_less = sign[0] == '<' || sign[0] == '!';
    condition.allows_more = sign[0] == '>' || sign[0] == '!';
    condition.allows_equal = sign.ends_with('=') && sign[0] != '!';
  }

  void read_floors(const std::string& text, Measure& measure) const {
    Names words = split(text, " ");
    std::erase(words, "");
    const int floor =
        words.size() == 3 && words[1] == "floor" ? parse_number<int>(words[2]).value_or(0) : 0;
    if (floor < 1 || floor > max_floor) place_.fail("end it with \"on floor 5\" or \"by floor 5\"");
    measure.floors = {words[0] == "by" ? 1 : floor, floor};
    if (words[0] == "by" && (measure.kind != Measure::Kind::Count || floor > max_summed_floors)) {
      place_.fail(
          fmt::format("\"by floor\" adds up a count, over at most {} floors", max_summed_floors));
    }
    measure.label += ' ' + join(words, " ");
  }

  const Recipe& recipe_;
  bool compares_;
  JsonPath place_;
  std::string_view text_;
};

}  // namespace

Condition parse_condition(const std::string& text, const Recipe& recipe) {
  return ConditionReader(text, true, recipe).read();
}

Measure parse_measure(const std::string& text, const Recipe& recipe) {
  return ConditionReader(text, false, recipe).read().measure;
}

}  // namespace seedmap
