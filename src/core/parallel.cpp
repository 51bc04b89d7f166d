#include "core/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace seedmap {

int processor_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  // Tasks begin in order, so the lowest that fails is the one at which a single thread would stop.
  std::pair<std::size_t, std::exception_ptr> failure{count, nullptr};
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        task(index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index < failure.first) failure = {index, std::current_exception()};
      }
    }
  };

  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min<std::size_t>(count, threads)) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  work();
  for (auto& helper : helpers) helper.get();
  if (failure.second) std::rethrow_exception(failure.second);
}

void parallel_in_order(std::size_t count, int threads, const std::function<void(std::size_t)>& make,
                       const std::function<void(std::size_t)>& use) {
  std::mutex mutex;
  std::condition_variable changed;
  std::size_t turn = 0;
  std::vector<bool> is_made(2 * static_cast<std::size_t>(threads));
  bool has_failed = false;
  parallel_for(count, threads, [&](std::size_t index) {
    try {
      std::unique_lock lock(mutex);
      changed.wait(lock, [&] { return index < turn + is_made.size() || has_failed; });
      if (has_failed) return;
      lock.unlock();
      make(index);
      lock.lock();
      is_made[index % is_made.size()] = true;
      // Waking a thread takes about as long as a task. So none waits for its turn: the one whose
      // turn it is goes on to use all that are made.
      for (; index == turn && is_made[index % is_made.size()] && !has_failed; ++index) {
        lock.unlock();
        use(index);
        lock.lock();
        is_made[turn++ % is_made.size()] = false;
        changed.notify_all();
      }
    } catch (...) {
      const std::lock_guard lock(mutex);
      has_failed = true;
      changed.notify_all();
      throw;
    }
  });
}

}  // namespace seedmap
