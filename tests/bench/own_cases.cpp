// seedmap's stages and writers, each through the code path that the command line takes.
#include "bench/inputs.h"
#include "bench/measure.h"
#include "codecs/png.h"
#include "formats/map_json.h"
#include "params/presets.h"
#include "support/labelled_tiles.h"

namespace seedmap::bench {
namespace {

using test::load;

Case generating(const std::string& work, Rect window, const std::function<Recipe()>& load_world,
                Tick tick = 0) {
  return {work, "seedmap", static_cast<double>(window.area()), [=]() -> Work {
            return [window, tick, recipe = load_world()] {
              const Map map = generate(recipe, World({12345, tick}), window);
              if (map.blocks.empty()) return std::string();
              return fmt::format("{} of {} blocks failed", map.blocks[0].failed,
                                 map.blocks[0].tried);
            };
          }};
}

Case stage(const std::string& work, const std::string& stages) {
  return generating(work, large_window, [=] {
    return load(R"("catalog": [{"tiles": {"a": "#000", "b": "#fff"}}], "stages": [)" + stages +
                "]");
  });
}

Case made_up_tiles(int count, int labels) {
  return generating(fmt::format("wfc, {} tiles", count), usual_window, [=] {
    return load(
        test::labelled_set(test::random_tiles(count, labels)) + R"(, "stages": [{"kind": "wfc"}])",
        {staggered});
  });
}

Case stocked_floors() {
  constexpr Rect floor{0, 0, 80, 50};
  constexpr int count = 40 * 26;
  return {
      "dungeon floor 80x50", "seedmap, stocked", static_cast<double>(floor.area() * count),
      [=]() -> Work {
        return [=,
                recipe = load_recipe(ParameterFile::preset("dungeon"),
                                     {R"(layers=["plan", "features", "enemies", "treasure"])"})] {
          std::size_t objects = 0;
          for (int i = 0; i < count; ++i) {
            const Map map = generate(recipe, World({static_cast<Seed>(i), 0, 1 + i % 26}), floor);
            for (const MapLayer& layer : map.layers) objects += layer.objects.size();
          }
          return fmt::format("{} objects a floor", objects / count);
        };
      }};
}

template <class Prepare, class Write>
Case writing(const std::string& work, double units, Prepare prepare, Write write) {
  return {work, "seedmap", units, [=]() -> Work {
            return [write, input = std::make_shared<decltype(prepare())>(prepare())] {
              std::size_t size = 0;
              write(*input, [&](std::string_view bytes) { size += bytes.size(); });
              return size_note(size);
            };
          }};
}

}  // namespace

std::vector<Case> own_cases() {
  const std::string table = R"("table": {"a": {"a": 4, "b": 1}, "b": {"a": 1, "b": 4}})";
  std::vector<Case> cases = {
      stage("noise", R"({"kind": "noise"})"),
      stage("noise, warped", R"({"kind": "noise", "warp": 16})"),
      stage("automaton", R"({"kind": "automaton"})"),
      stage("connect, with its automaton",
            R"({"kind": "automaton", "fill": 0.5}, {"kind": "connect", "from": "automaton"})"),
      stage("markov plane", R"({"kind": "markov", )" + table + "}"),
      stage("markov x", R"({"kind": "markov", "along": "x", )" + table + "}"),
      stage("classify, with its noise", R"({"kind": "noise"}, {"kind": "classify", "rules": [
          {"class": "a", "where": {"noise": {"below": 0.4}}}, {"class": "b", "where": {"noise": {"below": 0.6}}}, {"class": "c"}]})"),
      stage("paint, with its automaton", R"({"kind": "automaton"},
          {"kind": "paint", "from": "automaton", "tiles": {"floor": {"a": 3, "b": 1}, "wall": "b"}})"),
      stage("scatter",
            R"({"kind": "scatter", "density": 0.05, "spacing": 2, "tiles": {"a": 3, "b": 1}})"),
      generating(
          "wfc following, with its layout", usual_window,
          [] { return load_recipe(ParameterFile::preset("overworld@1"), {"layers=ground"}); }),
      generating(
          "wfc following, the layout alone", usual_window,
          [] { return load_recipe(ParameterFile::preset("overworld@1"), {"layers=terrain"}); }),
  };
  for (const std::string& set : gumin_sets()) {
    cases.push_back(generating("wfc " + set, usual_window, [=] { return gumin_world(set); }));
    cases.push_back(
        generating("wfc " + set + ", aligned", usual_window, [=] { return gumin_world(set, {}); }));
    cases.push_back(generating("wfc " + set + ", stirred", usual_window, [=] {
      return gumin_world(set, {"wfc.method=stirred", "wfc.margin=1"});
    }));
  }

  cases.push_back(made_up_tiles(40, 3));
  cases.push_back(made_up_tiles(1000, 6));
  for (const std::string sample : {"Cave", "Dungeon", "Flowers", "Rooms"}) {
    if (test::data_dir().empty()) break;
    const fs::path file = test::data_dir() / "gumin/samples" / (sample + ".png");
    cases.push_back(generating("wfc overlapping " + sample, usual_window, [=] {
      return load(
          fmt::format(
              R"("stages": [{{"kind": "wfc", "example": {{"file": {}, "n": 3, "symmetry": {}}}}}])",
              json_string(file.string()), sample == "Flowers" ? 2 : 8),
          {staggered});
    }));
  }
  cases.push_back(stocked_floors());
  // The first editions are those that WebAssembly is measured on.
  for (const std::string& name : preset_names() + Names{"overworld@1", "caves@1", "town@1"}) {
    cases.push_back(generating("preset " + name, usual_window,
                               [=] { return load_recipe(ParameterFile::preset(name)); }));
  }
  for (const int far : {1000, 1'000'000'000}) {
    cases.push_back(generating(fmt::format("sidescroller column {}", far), {far, 0, 256, 32},
                               [] { return load_recipe(ParameterFile::preset("sidescroller")); }));
    cases.push_back(generating(
        fmt::format("seasons tick {}", far), {0, 0, 128, 128},
        [] { return load_recipe(ParameterFile::preset("seasons")); }, far));
  }
  cases.push_back(writing("png", picture_pixels, overworld_picture, write_png));
  cases.push_back(writing(
      "json", static_cast<double>(usual_window.area()),
      [] { return generate(overworld(), 12345, usual_window); },
      [](const Map& map, const Sink& sink) { write_map_json(map, sink); }));
  std::ranges::copy(library_cases(), std::back_inserter(cases));
  std::ranges::copy(program_cases(), std::back_inserter(cases));
  return cases;
}

}  // namespace seedmap::bench
