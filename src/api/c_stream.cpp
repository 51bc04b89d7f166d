// The C interface: seeds and streams.
#include "api/c_call.h"

namespace api = seedmap::api;
using api::c_call;

namespace {

/// Moves the stream on only if `spend` succeeds.
template <class Spend>
seedmap_status draw_from(seedmap_stream* stream, std::initializer_list<const void*> pointers,
                         Spend spend) {
  if (!stream) return c_call({stream}, [] {});
  return c_call(pointers, [&] {
    api::Stream draws{stream->seed, stream->position};
    spend(draws);
    stream->position = draws.position;
  });
}

}  // namespace

seedmap_status seedmap_seed_from_number(const char* digits, uint32_t* seed) {
  return c_call({digits, seed}, [&] { *seed = api::seed_from_number(digits); });
}

seedmap_status seedmap_seed_from_code(const char* code, uint32_t* seed) {
  return c_call({code, seed}, [&] { *seed = api::seed_from_code(code); });
}

seedmap_status seedmap_seed_from_phrase(const char* phrase, uint32_t* seed) {
  return c_call({phrase, seed}, [&] { *seed = api::seed_from_phrase(phrase); });
}

seedmap_status seedmap_code_from_seed(uint32_t seed, char** code) {
  return c_call({code}, [&] { *code = api::c_text(api::code_from_seed(seed)); });
}

seedmap_status seedmap_code_notice(const char* code, char** notice) {
  return c_call({code, notice}, [&] { *notice = api::c_text(api::code_notice(code)); });
}

seedmap_status seedmap_stream_labelled(const seedmap_stream* stream, const char* label,
                                       seedmap_stream* labelled) {
  return c_call({stream, label, labelled}, [&] {
    *labelled = {api::Stream{stream->seed}.labelled(label).seed, 0};
  });
}

seedmap_status seedmap_stream_next(seedmap_stream* stream, uint32_t* draw) {
  return draw_from(stream, {draw}, [&](api::Stream& draws) { *draw = draws.next(); });
}

seedmap_status seedmap_stream_integer(seedmap_stream* stream, int32_t low, int32_t high,
                                      int32_t* number) {
  return draw_from(stream, {number},
                   [&](api::Stream& draws) { *number = draws.integer(low, high); });
}

seedmap_status seedmap_stream_chance(seedmap_stream* stream, double probability, int32_t* happens) {
  return draw_from(stream, {happens},
                   [&](api::Stream& draws) { *happens = draws.chance(probability); });
}

seedmap_status seedmap_stream_pick(seedmap_stream* stream, uint32_t count, uint32_t* index) {
  return draw_from(stream, {index}, [&](api::Stream& draws) { *index = draws.pick(count); });
}

seedmap_status seedmap_stream_weighted_pick(seedmap_stream* stream, const double* weights,
                                            size_t count, uint32_t* index) {
  return draw_from(stream, {api::array_pointer(weights, count), index}, [&](api::Stream& draws) {
    *index = draws.weighted_pick({weights, count});
  });
}

seedmap_status seedmap_stream_roll(seedmap_stream* stream, const char* dice, int32_t* sum) {
  return draw_from(stream, {dice, sum}, [&](api::Stream& draws) { *sum = draws.roll(dice); });
}

seedmap_status seedmap_stream_shuffle(seedmap_stream* stream, int32_t* items, size_t count) {
  return draw_from(stream, {api::array_pointer(items, count)}, [&](api::Stream& draws) {
    if (count > INT32_MAX) throw api::Error("more items than the limit of 2^31 - 1");
    draws.shuffle(std::span(items, count));
  });
}
