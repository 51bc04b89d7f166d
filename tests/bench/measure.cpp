#include "bench/measure.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <ctime>
#include <sstream>

#include "support/scratch.h"

namespace seedmap::bench {
namespace {

double seconds_on(Clock clock) {
  if (clock == Clock::Processor) return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The shortest time, and the last run's note.
std::string time_runs(const Work& work, Clock clock) {
  double best = 1e9;
  std::string note;
  const double enough = seconds_on(clock) + 1;
  for (int runs = 0; runs < 3 || seconds_on(clock) < enough; ++runs) {
    const double start = seconds_on(clock);
    note = work();
    best = std::min(best, seconds_on(clock) - start);
  }
  return fmt::format("{} {}", best, note);
}

}  // namespace

Measurement measure(const Case& what) {
  const test::Scratch folder;
  const pid_t child = fork();
  if (child == 0) {
    const std::string result = time_runs(what.prepare(), what.clock);
    folder.write("result", result);
    _exit(0);
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  if (status != 0) throw std::runtime_error(what.work + " failed");

  Measurement result{what.work, what.who, 0, static_cast<double>(usage.ru_maxrss) / 1024};
  std::istringstream text(folder.read("result"));
  std::getline(text >> result.seconds >> std::ws, result.note);
  result.units_per_second = what.units / result.seconds;
  return result;
}

}  // namespace seedmap::bench
