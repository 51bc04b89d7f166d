// What every function of the C interface does: check its pointers, and let no exception through.
#pragma once

#include <cstdlib>
#include <cstring>

#include "seedmap/seedmap.h"
#include "seedmap/seedmap.hpp"

namespace seedmap::api {

/// Keeps the message for `seedmap_error`.
seedmap_status failed(seedmap_status status, const char* message) noexcept;

template <class Work>
seedmap_status c_call(std::initializer_list<const void*> pointers, Work work) noexcept try {
  for (const void* pointer : pointers) {
    if (!pointer) return failed(SEEDMAP_BAD_INPUT, "a pointer is null");
  }
  work();
  return SEEDMAP_OK;
} catch (const Error& error) {
  return failed(SEEDMAP_BAD_INPUT, error.what());
} catch (const std::exception& error) {
  return failed(SEEDMAP_FAILURE, error.what());
}

/// For `c_call`: an empty array may be null.
inline const void* array_pointer(const void* items, std::size_t count) {
  return count == 0 ? "" : items;
}

/// A copy that C frees.
template <class T>
T* c_copy(const T* items, std::size_t count) {
  auto* copy = static_cast<T*>(std::malloc(count * sizeof(T)));
  if (!copy) throw std::bad_alloc();
  std::memcpy(copy, items, count * sizeof(T));
  return copy;
}

inline char* c_text(const std::string& text) { return c_copy(text.c_str(), text.size() + 1); }

}  // namespace seedmap::api
