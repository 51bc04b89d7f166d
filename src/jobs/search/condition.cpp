#include "jobs/search/condition.h"

#include "stages/where.h"

namespace seedmap {
namespace {

constexpr int max_summed_floors = 1000;

class ConditionReader {
 public:
  ConditionReader(const std::string& text, const Recipe& recipe)
      : recipe_(recipe), place_{fmt::format("--match \"{}\"", text)}, text_(trimmed(text)) {}

  Condition read() {
    const std::size_t open = text_.find('(');
    const std::size_t close = text_.rfind(')');
    if (open == std::string_view::npos || close == std::string_view::npos || close < open) {
      place_.fail(
          "write share(LAYER, NAME), count(LAYER, NAME) or distance(LAYER, FROM, TO), and then a "
          "comparison such as >= 3");
    }
    if (lowercase(text_).find(") and ") != std::string::npos)
      place_.fail("give each condition its own --match");
    const int measure =
        place_.index_in({"share", "count", "distance"}, trimmed(text_.substr(0, open)), "measure");
    Condition condition{std::string(text_.substr(0, close + 1)),
                        static_cast<Condition::Measure>(measure)};
    read_subject(split(text_.substr(open + 1, close - open - 1), ","), condition);
    const std::string rest = lowercase(text_.substr(close + 1));
    const std::size_t floors = std::min({rest.find("by "), rest.find("on "), rest.size()});
    read_comparison(trimmed(std::string_view(rest).substr(0, floors)), condition);
    if (floors < rest.size()) read_floors(rest.substr(floors), condition);
    return condition;
  }

 private:
  void read_subject(const Names& names, Condition& condition) const {
    const bool walks = condition.measure == Condition::Measure::Distance;
    if (names.size() != (walks ? 3 : 2)) {
      place_.fail(walks ? "this takes a layer of classes and two objects, such as distance(plan, "
                          "entrance, exit)"
                        : "this takes a layer and a name, with a comma between them");
    }
    condition.stage = place_.index_in(recipe_.graph.stage_names(), names[0], "layer");
    const Layer& layer = recipe_.graph.stages[condition.stage].layer;
    if (walks) {
      if (layer.type != LayerType::Classes)
        place_.fail(fmt::format("\"{}\" is not a layer of classes", names[0]));
      condition.selected = selected_values({"wall", "none"}, place_, layer, recipe_.catalog);
      for (const std::string& name : {names[1], names[2]})
        condition.objects.emplace_back(name, stages_with(name, std::nullopt));
    } else if (layer.type == LayerType::Objects) {
      condition.objects.emplace_back(names[1], stages_with(names[1], condition.stage));
    } else if (layer.type == LayerType::Field) {
      place_.fail(fmt::format("\"{}\" is a field; a classify stage makes classes of it", names[0]));
    } else {
      condition.selected = selected_values({names[1]}, place_, layer, recipe_.catalog);
    }
  }

  std::vector<int> stages_with(const std::string& name, std::optional<int> only) const {
    std::vector<int> stages;
    Names known;
    for (int stage = 0; stage < std::ssize(recipe_.graph.stages); ++stage) {
      const Layer& layer = recipe_.graph.stages[stage].layer;
      if (stage != only.value_or(stage) || layer.type != LayerType::Objects) continue;
      const Objects& sorts = layer.sorts;
      if (std::ranges::any_of(sorts, [&](const Object& sort) { return sort.is_called(name); }))
        stages.push_back(stage);
      for (const Object& sort : sorts) known.insert(known.end(), {sort.type, sort.name()});
    }
    if (stages.empty()) place_.index_in(known, name, "object");
    return stages;
  }

  void read_comparison(std::string_view text, Condition& condition) const {
    if (text.empty() && condition.measure == Condition::Measure::Count) return;
    const std::string sign(text.substr(0, text.find_first_not_of("<>=!")));
    std::string_view number = trimmed(text.substr(sign.size()));
    const bool percent = number.ends_with('%');
    number = trimmed(number.substr(0, number.size() - percent));
    const std::optional<double> bound = parse_number<double>(number);
    if (!find_name({"<", "<=", "=", "==", "!=", ">=", ">"}, sign) || !bound || !(*bound >= 0)) {
      place_.fail("after the closing bracket write a comparison, such as >= 3 or < 40%");
    }
    condition.bound = percent ? *bound / 100 : *bound;
    const bool is_share = condition.measure == Condition::Measure::Share;
    if (is_share ? condition.bound > 1 : percent)
      place_.fail("a share runs from 0 to 1 or 100%, and only a share takes %");
    condition.allows_less = sign[0] == '<' || sign[0] == '!';
    condition.allows_more = sign[0] == '>' || sign[0] == '!';
    condition.allows_equal = sign.ends_with('=') && sign[0] != '!';
  }

  void read_floors(const std::string& text, Condition& condition) const {
    Names words = split(text, " ");
    std::erase(words, "");
    const int floor =
        words.size() == 3 && words[1] == "floor" ? parse_number<int>(words[2]).value_or(0) : 0;
    if (floor < 1 || floor > max_floor) place_.fail("end it with \"on floor 5\" or \"by floor 5\"");
    condition.floors = {words[0] == "by" ? 1 : floor, floor};
    if (words[0] == "by" &&
        (condition.measure != Condition::Measure::Count || floor > max_summed_floors)) {
      place_.fail(
          fmt::format("\"by floor\" adds up a count, over at most {} floors", max_summed_floors));
    }
    condition.label += ' ' + join(words, " ");
  }

  const Recipe& recipe_;
  JsonPath place_;
  std::string_view text_;
};

}  // namespace

Condition parse_condition(const std::string& text, const Recipe& recipe) {
  return ConditionReader(text, recipe).read();
}

}  // namespace seedmap
