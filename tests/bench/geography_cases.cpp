// The continent and an expression, each beside what it is measured against.
#include <fmt/format.h>

#include "bench/inputs.h"
#include "bench/measure.h"
#include "core/roots.h"
#include "world/locate.h"
#include "world/overview.h"

namespace seedmap::bench {
namespace {

const Recipe& continent() {
  static const Recipe recipe = load_recipe(ParameterFile::preset("continent"));
  return recipe;
}

/// The recipes are loaded before the clock starts.
Case geography(const std::string& work, const std::string& who, double cells,
               const std::function<void()>& run) {
  return {"geography, " + work, who, cells, [=]() -> Work {
            continent();
            overworld();
            return [=] {
              run();
              return std::string();
            };
          }};
}

/// Each run takes the same chunks with an empty cache, so that sea and land are mixed alike.
Case continent_chunks(const std::string& work, int count, int stride) {
  return geography(fmt::format("{} {} chunks", count, work), "seedmap", 1024.0 * count, [=] {
    PatchCache cache(std::size_t{32} << 20);
    for (int i = 0; i < count; ++i)
      Generator(continent(), 12345, 1, &cache).map({32 * i * stride, 0, 32, 32});
  });
}

constexpr const char* island_height = "a * 0.5 + min(a, b) * 0.2 + 0.5 - radius(1024, 1024) / 1600";

/// The same whole numbers as `island_height` gives.
void island_by_hand(const Cells& a, const Cells& b, Cells& out) {
  for (int y = 0; y < large_window.height; ++y) {
    for (int x = 0; x < large_window.width; ++x) {
      const std::int64_t first = a(x, y) + (a(x, y) == 65535);
      const std::int64_t second = b(x, y) + (b(x, y) == 65535);
      const std::int64_t radius = whole_root(squared_distance({x, y}, {1024, 1024}) << 32);
      const std::int64_t value =
          first / 2 + (std::min(first, second) * 13107 >> 16) + 32768 - radius / 1600;
      out(x, y) = static_cast<std::uint16_t>(std::clamp<std::int64_t>(value, 0, 65535));
    }
  }
}

constexpr const char* blend = "mix(a, b, clamp(a * 2 - 0.5, 0, 1)) + abs(a - b) * (b > 0.5)";

void blend_by_hand(const Cells& a, const Cells& b, Cells& out) {
  std::transform(a.values().begin(), a.values().end(), b.values().begin(), out.values().begin(),
                 [](int first, int second) {
                   first += first == 65535;
                   second += second == 65535;
                   const std::int64_t share = std::clamp(2 * first - 32768, 0, 65536);
                   const auto mixed = static_cast<int>(first + ((second - first) * share >> 16));
                   return static_cast<std::uint16_t>(std::clamp(
                       mixed + (second > 32768 ? std::abs(first - second) : 0), 0, 65535));
                 });
}

/// Both sides are given finished fields, and must agree on every cell.
std::vector<Case> expression_cases(const std::string& work, const char* text,
                                   void (*by_hand)(const Cells&, const Cells&, Cells&)) {
  const auto prepare = [=](bool is_by_hand) -> Work {
    const auto recipe = std::make_shared<Recipe>(test::load(fmt::format(
        R"("stages": [{{"name": "a", "kind": "noise"}}, {{"name": "b", "kind": "noise"}}, {{"kind": "field", "value": "{}"}}], "layers": ["a", "b", "field"])",
        text)));
    const auto map = std::make_shared<Map>(generate(*recipe, 1, large_window));
    const auto fields = std::make_shared<std::array<Product, 3>>();
    for (int i = 0; i < 2; ++i) (*fields)[i].cells = std::move(map->layers[i].cells);
    (*fields)[2].cells = Cells(large_window, 0);
    by_hand((*fields)[0].cells, (*fields)[1].cells, (*fields)[2].cells);
    if (!test::same_cells((*fields)[2].cells, map->layers[2].cells, large_window))
      throw std::logic_error("the loop differs from the expression");
    return [=] {
      auto& [a, b, out] = *fields;
      const std::array<const Product*, 2> inputs = {&a, &b};
      BlockTally tally;
      if (is_by_hand) {
        by_hand(a.cells, b.cells, out.cells);
      } else {
        recipe->graph.nodes.back().pass.compute({large_window,
                                                 0,
                                                 0,
                                                 {},
                                                 {},
                                                 inputs,
                                                 out.cells,
                                                 out.objects,
                                                 out.attachment,
                                                 tally,
                                                 {},
                                                 {}});
      }
      return std::string();
    };
  };
  const auto cells = static_cast<double>(large_window.area());
  return {{"geography, " + work, "seedmap", cells, [=] { return prepare(false); }},
          {"geography, " + work, "the loop in C++", cells, [=] { return prepare(true); }}};
}

}  // namespace

std::vector<Case> geography_cases() {
  const auto large = static_cast<double>(large_window.area());
  const std::vector<Case> maps = {
      geography("2048 x 2048", "overworld@1", large,
                [] { generate(overworld(), 12345, large_window); }),
      geography("2048 x 2048", "continent", large,
                [] { generate(continent(), 12345, large_window); }),
      continent_chunks("cold", 10, 1001),
      continent_chunks("next", 200, 1),
      geography("10 times locate", "seedmap", 10,
                [] {
                  for (int i = 0; i < 10; ++i)
                    locate(continent(), {12345}, {"places", std::int64_t{i} * 50'000, 0, "town"});
                }),
      geography("16384 at stride 16", "seedmap", 16384.0 * 16384, [] {
        make_overview(continent(), {12345}, {0, 0, 16384, 16384}, 16, 1);
      })};
  return maps + expression_cases("island", island_height, island_by_hand) +
         expression_cases("blend", blend, blend_by_hand);
}

}  // namespace seedmap::bench
