#include <doctest/doctest.h>

#include <atomic>
#include <numeric>
#include <thread>

#include "core/lazy_image.h"
#include "core/name_index.h"
#include "core/parallel.h"
#include "core/strips.h"
#include "random/stream.h"

using namespace seedmap;

TEST_CASE("going by strips visits what a plain loop visits, at any width") {
  const auto test = [](int i) { return draw_at(1, i) % 3 != 0; };
  for (int width = 0; width < 200; ++width) {
    std::vector<int> expected;
    for (int i = 0; i < width; ++i) {
      if (test(i)) expected.push_back(i);
    }
    std::vector<int> visited;
    for_each_passing(width, test, [&](int i) { visited.push_back(i); });
    CHECK(visited == expected);
  }
}

TEST_CASE("of several tasks that fail, the error is that of the lowest, as on one thread") {
  for (int round = 0; round < 50; ++round) {
    std::atomic<bool> has_second_failed = false;
    const auto task = [&](std::size_t index) {
      if (index == 1) has_second_failed = true;
      while (!has_second_failed) std::this_thread::yield();
      throw std::range_error(std::to_string(index));
    };
    CHECK_THROWS_WITH(parallel_for(2, 2, task), "0");
  }
}

TEST_CASE("what threads make is used in order, and a failure of either step stops them all") {
  constexpr int threads = 3;
  std::array<std::size_t, 2 * std::size_t{threads}> slots{};
  std::vector<std::size_t> used;
  const auto make = [&](std::size_t index) { slots[index % slots.size()] = index; };
  const auto use = [&](std::size_t index) { used.push_back(slots[index % slots.size()]); };
  parallel_in_order(300, threads, make, use);
  std::vector<std::size_t> expected(300);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK(used == expected);

  const auto failing = [](auto step) {
    return [step](std::size_t index) {
      if (index == 20) throw std::range_error("full");
      step(index);
    };
  };
  used.clear();
  CHECK_THROWS_AS(parallel_in_order(300, threads, make, failing(use)), std::range_error);
  CHECK(used.size() == 20);
  used.clear();
  CHECK_THROWS_AS(parallel_in_order(300, threads, failing(make), use), std::range_error);
  CHECK(used.size() <= 20);
}

TEST_CASE("a lazy image is made once, when the pixels of it or of a part are first wanted") {
  Image sheet({8, 2});
  for (std::uint8_t x = 0; x < 8; ++x) sheet(x, 1).red = x;
  std::atomic<int> times = 0;
  const LazyImage lazy(sheet.size(), [&] {
    ++times;
    return sheet;
  });
  std::vector<LazyImage> parts(8);
  for (int x = 0; x < 8; ++x) parts[x] = lazy.crop({x, 0}, {1, 2});
  CHECK((parts[3].size() == Size{1, 2}));
  CHECK(times == 0);
  std::vector<int> reds(8);
  parallel_for(8, 4, [&](std::size_t x) { reds[x] = parts[x](0, 1).red; });
  CHECK(reds == std::vector{0, 1, 2, 3, 4, 5, 6, 7});
  CHECK(times == 1);
}

TEST_CASE("an index of names finds what a search of their list finds") {
  const Names names = {"Oak", "oak", "elm", "Elm", "ASH", "Ash", "elm"};
  for (const char* name : {"oak", "Oak", "OAK", "elm", "Elm", "ELM", "ash", "Ash", "yew"})
    CHECK(NameIndex(names).find(name) == find_name(names, name));
}

TEST_CASE("pasting a part with no width, such as half a tile of one pixel, changes nothing") {
  const Image plain({1, 2}, {1, 2, 3, 255});
  Image picture = plain;
  picture.paste(plain.crop({0, 0}, {0, 2}), {0, 0});
  CHECK(picture == plain);
}
