// A queue of numbers that gives the least first.
#pragma once

#include <cstdint>
#include <vector>

namespace seedmap {

/// A binary heap, as std::priority_queue is. That one chooses between two children by a branch,
/// which no processor can predict, and which was half the time of a search.
class LeastFirst {
 public:
  bool empty() const { return heap_.empty(); }

  void push(std::uint64_t number) {
    heap_.push_back(number);
    rise(heap_.size() - 1, number);
  }

  /// There must be one.
  std::uint64_t pop() {
    const std::uint64_t least = heap_.front();
    const std::size_t last = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += heap_[child + 1] < heap_[child];
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise(hole, heap_[last]);
    heap_.pop_back();
    return least;
  }

 private:
  void rise(std::size_t hole, std::uint64_t number) {
    for (; hole > 0 && number < heap_[(hole - 1) / 2]; hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = number;
  }

  std::vector<std::uint64_t> heap_;
};

}  // namespace seedmap
