#include "jobs/learn/learn.h"

#include "jobs/destination.h"
#include "jobs/learn/learned_chain.h"

namespace seedmap {
namespace {

/// The named layer, or else the first of classes, or else the first of tiles.
const StoredLayer& chosen_layer(const StoredMap& map, const Lesson& lesson) {
  Names names;
  for (const StoredLayer& layer : map.layers) names.push_back(layer.name);
  if (lesson.layer) {
    const StoredLayer& layer =
        map.layers[JsonPath{"--layer"}.index_in(names, *lesson.layer, "layer")];
    if (layer.type != LayerType::Classes && layer.type != LayerType::Tiles) {
      refuse("--layer: \"{}\" holds neither classes nor tiles", layer.name);
    }
    return layer;
  }
  for (const LayerType type : {LayerType::Classes, LayerType::Tiles}) {
    const auto found = std::ranges::find(map.layers, type, &StoredLayer::type);
    if (found != map.layers.end()) return *found;
  }
  refuse("{} has no layer of classes or tiles", lesson.example.string());
}

/// What was learned before may have been tuned since.
Fate judge_learned(const fs::path& file) {
  if (!could_be_learned(read_file(file)))
    refuse("-o: {} exists, and is not a file that learn wrote; choose another name", file.string());
  return Fate::SetAside;
}

}  // namespace

void learn(const Lesson& lesson, const fs::path& output, const Listener& listener) {
  std::error_code ignored;
  const fs::path example =
      fs::is_directory(lesson.example, ignored) ? lesson.example / "map.json" : lesson.example;
  NamedFile file(output);
  file.check({example}, judge_learned);
  if (lesson.level) {
    if (example.filename() == "map.json")
      refuse("a side view is learned from a Tiled map or a PNG, and map.json is neither");
    const std::string text =
        learn_level(example, path_from(output.parent_path(), example), *lesson.level, listener);
    return listener.say_all(file.write(text, {example}, judge_learned));
  }
  const StoredMap map = read_stored_map(example);
  const StoredLayer& layer = chosen_layer(map, lesson);
  const LearnedChain chain = learn_chain(layer, lesson.along_x, lesson.step);
  listener.say_all(
      file.write(learned_parameter_file(chain, map.from_picture), {example}, judge_learned));
  listener.say(fmt::format("counted {} transitions between {} states in the layer \"{}\"",
                           chain.transitions, chain.counts.size(), layer.name));
}

}  // namespace seedmap
