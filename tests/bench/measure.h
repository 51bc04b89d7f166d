// Times a piece of work in a process of its own, so that its peak memory is its own too.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace seedmap::bench {

/// Does the work once, and says anything worth a column of its own.
using Work = std::function<std::string()>;

/// Work that waits for files, or uses several threads, needs the clock on the wall.
enum class Clock { Processor, Wall };

struct Case {
  /// Cases of the same work are compared with each other.
  std::string work;
  std::string who;
  /// Cells, or pixels, in one run.
  double units;
  /// Is not timed.
  std::function<Work()> prepare;
  Clock clock = Clock::Processor;
};

struct Measurement {
  std::string work;
  std::string who;
  double units_per_second = 0;
  double megabytes = 0;
  double seconds = 0;
  std::string note{};
};

/// The best of several runs.
Measurement measure(const Case& what);

std::vector<Case> own_cases();
std::vector<Case> library_cases();
std::vector<Case> program_cases();
std::vector<Case> size_cases();
std::vector<Case> geography_cases();
std::vector<Case> drawn_cases();
std::vector<Case> peer_cases();

}  // namespace seedmap::bench
