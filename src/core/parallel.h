// Spreads independent tasks over threads.
#pragma once

#include <cstddef>
#include <functional>

namespace seedmap {

int processor_count();

/// Calls `task(0)` to `task(count - 1)` in any order. The first exception stops the tasks that have
/// not begun, and is thrown again here.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task);

/// Calls `make` as above, and `use` after each, one at a time and in order. No more than twice
/// `threads` are ever begun and not yet used.
void parallel_in_order(std::size_t count, int threads, const std::function<void(std::size_t)>& make,
                       const std::function<void(std::size_t)>& use);

}  // namespace seedmap
