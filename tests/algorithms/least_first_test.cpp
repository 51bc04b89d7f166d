#include "algorithms/paths/least_first.h"

#include <doctest/doctest.h>

#include <queue>

#include "random/stream.h"

using namespace seedmap;

TEST_CASE("the queue gives what the library's gives, as it fills and runs empty") {
  Stream stream(1);
  LeastFirst ours;
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> theirs;
  int wrong = 0;
  for (int step = 0; step < 20'000; ++step) {
    const bool is_filling = step / 500 % 2 == 0;
    if (theirs.empty() || stream.below(10) < (is_filling ? 7U : 2U)) {
      const std::uint64_t number = stream.below(300);
      ours.push(number);
      theirs.push(number);
    } else {
      wrong += ours.pop() != theirs.top();
      theirs.pop();
    }
    wrong += ours.empty() != theirs.empty();
  }
  CHECK(wrong == 0);
}
