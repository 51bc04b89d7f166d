// SeedmapNativeStream: api::Stream, and seeds as players type them.
#include "native_class.h"

namespace seedmap::gdextension {

void add_stream_class() {
  using api::Stream;
  using Text = const std::string&;
  NativeClass::add<Stream>("SeedmapNativeStream")
      .method("set_seed", [](Stream& stream, std::uint32_t seed) { stream.seed = seed; })
      .method("get_seed", [](Stream& stream) { return stream.seed; })
      .method("set_position", [](Stream& stream, std::uint32_t to) { stream.position = to; })
      .method("get_position", [](Stream& stream) { return stream.position; })
      .method("labelled_seed",
              [](Stream& stream, Text label) { return stream.labelled(label).seed; })
      .method("next", [](Stream& stream) { return stream.next(); })
      .method("integer",
              [](Stream& stream, int low, int high) { return stream.integer(low, high); })
      .method("chance",
              [](Stream& stream, double probability) { return stream.chance(probability); })
      .method("pick", [](Stream& stream, std::uint32_t count) { return stream.pick(count); })
      .method("weighted_pick",
              [](Stream& stream, const Variant& weights) {
                std::vector<double> numbers;
                for (const Variant& weight : weights.items())
                  numbers.push_back(weight.as<double>());
                return stream.weighted_pick(numbers);
              })
      .method("roll", [](Stream& stream, Text dice) { return stream.roll(dice); })
      .method("seed_from_code", [](Stream&, Text code) { return api::seed_from_code(code); })
      .method("seed_from_phrase",
              [](Stream&, Text phrase) { return api::seed_from_phrase(phrase); })
      .method("code_from_seed",
              [](Stream&, std::uint32_t seed) { return api::code_from_seed(seed); });
}

}  // namespace seedmap::gdextension
