#include "core/digest.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace seedmap {
namespace {

XXH3_state_t* hash_state(const std::shared_ptr<void>& state) {
  return static_cast<XXH3_state_t*>(state.get());
}

}  // namespace

Digest::Digest() : state_(XXH3_createState(), XXH3_freeState) {
  if (!state_) throw std::bad_alloc();
  XXH3_64bits_reset(hash_state(state_));
}

Digest& Digest::add(std::string_view bytes) {
  XXH3_64bits_update(hash_state(state_), bytes.data(), bytes.size());
  return *this;
}

std::string Digest::text() const {
  return fmt::format("{:016x}", XXH3_64bits_digest(hash_state(state_)));
}

}  // namespace seedmap
