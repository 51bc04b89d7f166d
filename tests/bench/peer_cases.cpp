// The peers that Debian packages. Those from npm are in peers/.
#include <libnoise/noise.h>
#include <libtcod/noise.h>

#include <nlohmann/json.hpp>

#include "bench/inputs.h"
#include "bench/measure.h"
#include "core/vectors.h"

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb_image_write.h>

namespace seedmap::bench {
namespace {

/// Four octaves with a period of 64 cells, as in seedmap's own case.
template <class Sample>
Case noise_peer(const std::string& who, Sample sample) {
  return {"noise", who, static_cast<double>(large_window.area()), [=]() -> Work {
            return [=] {
              Grid<float> field(large_window);
              for_each_in(large_window, [&](int x, int y) {
                field(x, y) = sample(static_cast<float>(x) / 64, static_cast<float>(y) / 64);
              });
              // Using the result keeps the compiler from dropping the work.
              return std::string(*std::max_element(field.values().begin(), field.values().end()) > 0
                                     ? ""
                                     : "flat");
            };
          }};
}

float libnoise_sample(float x, float y) {
  static const auto perlin = [] {
    auto module = std::make_unique<noise::module::Perlin>();
    module->SetOctaveCount(4);
    return module;
  }();
  return static_cast<float>(perlin->GetValue(x, y, 0));
}

float libtcod_sample(float x, float y) {
  static TCOD_Noise* const noise = TCOD_noise_new(2, 0.5F, 2, nullptr);
  float point[] = {x, y};
  return TCOD_noise_get_fbm_ex(noise, point, 4, TCOD_NOISE_PERLIN);
}

/// The least that an automaton's fill could cost: a draw a cell, stored as a layer.
Work draws_alone() {
  return [] {
    Cells cells(large_window);
    vectorised([values = cells.values()] {
      for (std::uint32_t i = 0; std::uint16_t & value : values) value = draw_at(1, i++) >> 31;
    });
    return fmt::format("{} of the last row alive",
                       std::ranges::count(cells.values().last(large_window.width), 1));
  };
}

Work stock_png() {
  return [picture = overworld_picture()] {
    std::size_t size = 0;
    stbi_write_png_to_func(
        [](void* total, void*, int more) { *static_cast<std::size_t*>(total) += more; }, &size,
        picture.size().width, picture.size().height, 4, picture.pixels().data(), 0);
    return size_note(size);
  };
}

Work tree_and_dump() {
  return [map = std::make_shared<Map>(generate(overworld(), 12345, usual_window))] {
    Json tree;
    for (const MapLayer& layer : map->layers)
      tree["layers"].push_back({{"data", layer.cells.values()}});
    return size_note(tree.dump().size());
  };
}

}  // namespace

std::vector<Case> peer_cases() {
  return {
      noise_peer("stb_perlin",
                 [](float x, float y) { return stb_perlin_fbm_noise3(x, y, 0, 2, 0.5F, 4); }),
      noise_peer("libtcod", libtcod_sample),
      noise_peer("libnoise", libnoise_sample),
      {"automaton", "the draws alone", static_cast<double>(large_window.area()), draws_alone},
      {"png", "stb_image_write", picture_pixels, stock_png},
      {"json", "nlohmann_json tree and dump", static_cast<double>(usual_window.area()),
       tree_and_dump},
  };
}

}  // namespace seedmap::bench
