#include "world/patch_cache.h"

namespace seedmap {
namespace {

/// With generous guesses at what the containers take.
std::size_t bytes_held_by(const Product& patch) {
  constexpr std::size_t per_entry = 384;
  constexpr std::size_t per_object = 512;
  return per_entry + patch.cells.values().size_bytes() + per_object * patch.objects.size() +
         patch.attachment.bytes;
}

}  // namespace

PatchCache::Patch PatchCache::find(const Key& key) {
  const std::lock_guard lock(mutex_);
  const auto place = places_.find(key);
  if (place == places_.end()) return nullptr;
  newest_first_.splice(newest_first_.begin(), newest_first_, place->second);
  return place->second->second;
}

void PatchCache::keep(const Key& key, Patch patch) {
  const std::lock_guard lock(mutex_);
  // Two threads may have computed the same one.
  if (places_.contains(key)) return;
  bytes_ += bytes_held_by(*patch);
  newest_first_.emplace_front(key, std::move(patch));
  places_[key] = newest_first_.begin();
  while (bytes_ > most_bytes_) {
    bytes_ -= bytes_held_by(*newest_first_.back().second);
    places_.erase(newest_first_.back().first);
    newest_first_.pop_back();
  }
}

}  // namespace seedmap
