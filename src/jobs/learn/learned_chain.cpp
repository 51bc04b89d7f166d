#include "jobs/learn/learned_chain.h"

#include <set>

#include "core/error.h"
#include "params/formats.h"
#include "world/recipe.h"

namespace seedmap {
namespace {

/// The state that each value of the layer stands for, or "" for one to pass over.
Names states_by_value(const StoredLayer& layer) {
  const bool has_terrains = std::ranges::any_of(layer.cells.values(), [&](std::uint16_t value) {
    return !layer.legend[value].terrain.empty();
  });
  Names states;
  for (const Legend& legend : layer.legend) {
    states.push_back(has_terrains ? legend.terrain : legend.name);
  }
  states[0] = "empty";
  return states;
}

/// The middles of the bands, which lie on multiples of the step as the stage's own do.
std::vector<int> samples(int first, int count, int step) {
  std::vector<int> positions;
  for (int at = first + floor_mod(step / 2 - first, step); at < first + count; at += step) {
    positions.push_back(at);
  }
  return positions;
}

std::string row_text(const std::map<std::string, std::int64_t>& counts) {
  std::int64_t total = 0;
  for (const auto& entry : counts) total += entry.second;
  Names shares;
  for (const auto& [next, count] : counts) {
    shares.push_back(fmt::format("{}: {:.4g}", json_string(next),
                                 static_cast<double>(count) / static_cast<double>(total)));
  }
  return '{' + join(shares, ", ") + '}';
}

}  // namespace

LearnedChain learn_chain(const StoredLayer& layer, bool along_x, int step) {
  const Rect area = layer.cells.rect();
  const Names states = states_by_value(layer);
  const std::vector<int> positions =
      along_x ? samples(area.x, area.width, step) : samples(area.y, area.height, step);

  LearnedChain chain{along_x, step, area.size()};
  std::map<std::string, std::int64_t> endings;
  std::map<std::pair<int, int>, std::int64_t> pairs;
  for (int line = 0; line < (along_x ? area.height : area.width); ++line) {
    int last = -1;
    for (const int at : positions) {
      const int value = along_x ? layer.cells(at, area.y + line) : layer.cells(area.x + line, at);
      if (states[value].empty()) continue;
      if (last >= 0) ++pairs[{last, value}];
      if (last >= 0 && chain.start.empty()) chain.start = states[last];
      last = value;
    }
    if (last >= 0) ++endings[states[last]];
  }

  for (const auto& [values, count] : pairs) {
    chain.counts[states[values.first]][states[values.second]] += count;
    chain.counts[states[values.second]];
    chain.transitions += count;
  }
  // A state that is never left would trap the walk, so it starts the example again.
  for (auto& [state, followers] : chain.counts) {
    if (followers.size() == followers.count(state) && state != chain.start)
      followers[chain.start] = endings[state];
  }
  if (chain.counts.empty()) {
    refuse("the example is too short along {} for one transition at a step of {}",
           along_x ? "x" : "y", step);
  }
  if (chain.counts.size() > max_classes) {
    refuse("the example has {} states, past the limit of {}", chain.counts.size(), max_classes);
  }
  return chain;
}

std::string learned_parameter_file(const LearnedChain& chain, bool as_colors) {
  Names rows;
  Names colors;
  for (const auto& [state, counts] : chain.counts) {
    rows.push_back(fmt::format("{}: {}", json_string(state), row_text(counts)));
    colors.push_back(fmt::format("{}: {}", json_string(state),
                                 json_string(state == "empty" ? "#00000000" : state)));
  }
  const std::string catalog =
      fmt::format("  \"catalog\": [{{\"tiles\": {{{}}}}}],\n", join(colors, ", "));
  const char* paint = ",\n    {\"name\": \"ground\", \"kind\": \"paint\", \"from\": \"biomes\"}";
  return fmt::format(
      "{{\n  \"format\": {}, \"size\": [{}, {}],\n{}  \"stages\": [\n"
      "    {{\"name\": \"biomes\", \"kind\": \"markov\", \"along\": \"{}\", \"step\": {}, "
      "\"start\": {},\n     \"table\": {{\n       {}}}}}{}\n  ]\n}}\n",
      newest_format, chain.size.width, chain.size.height, as_colors ? catalog : "",
      chain.along_x ? "x" : "y", chain.step, json_string(chain.start), join(rows, ",\n       "),
      as_colors ? paint : "");
}

bool could_be_learned(std::string_view text) {
  const Names lines = split(text, "\n");
  const auto stages = std::ranges::count_if(
      lines, [](const std::string& line) { return line.find("\"kind\"") != std::string::npos; });
  const auto starts_with = [&](const std::string& stage) {
    return text.find("[\n    " + stage) != std::string_view::npos;
  };
  return text.empty() ||
         (starts_with(R"({"name": "biomes", "kind": "markov", "along")") && stages <= 2) ||
         (starts_with(R"({"name": "level", "kind": "hmm", "file")") && stages == 1);
}

}  // namespace seedmap
