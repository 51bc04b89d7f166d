// Spreads independent tasks over threads.
#pragma once

#include <cstddef>
#include <functional>

namespace seedmap {

int processor_count();

/// Calls `task(0)` to `task(count - 1)` in any order. The first exception stops the tasks that have
/// not begun, and is thrown again here.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task);

}  // namespace seedmap
