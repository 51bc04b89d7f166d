// What lies behind the public classes.
#pragma once

#include "api/terms.h"
#include "core/digest.h"
#include "core/error.h"
#include "seedmap/seedmap.hpp"
#include "source/choices.h"

namespace seedmap::api {

struct Source::State {
  State(seedmap::Source opened, Choices chosen, Recipe loaded, std::size_t cache_bytes)
      : source(std::move(opened)),
        choices(std::move(chosen)),
        recipe(std::move(loaded)),
        cache(cache_bytes) {}

  Rect window() const { return chosen_window(source, choices, recipe); }

  const seedmap::Source source;
  const Choices choices;
  const Recipe recipe;
  PatchCache cache;
};

struct Map::State {
  /// Keeps the map's recipe alive.
  Source source;
  seedmap::Map map;
};

/// Runs `work`, and gives its complaints about input the public type and terms.
template <class Work>
auto with_public_errors(Work work) try {
  return work();
} catch (const InputError& error) {
  throw Error(in_library_terms(error.what()));
}

template <class List>
std::vector<TypedObject> public_objects(const List& objects, const Catalog& catalog) {
  std::vector<TypedObject> all;
  all.reserve(objects.size());
  for (const seedmap::Object& object : objects) {
    const auto [x, y, width, height] = object.box();
    all.push_back({object.type,
                   {x, y, width, height},
                   static_cast<int>(catalog.public_id(object.tile)),
                   object.properties});
  }
  return all;
}

inline Picture public_picture(const Image& image) {
  const std::string_view bytes = bytes_of(image.pixels());
  return {image.size().width, image.size().height, {bytes.begin(), bytes.end()}};
}

inline Key public_key(WorldKey key) { return {key.seed, key.tick, key.floor.value_or(0)}; }

}  // namespace seedmap::api
