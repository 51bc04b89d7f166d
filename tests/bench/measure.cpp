#include "bench/measure.h"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <ctime>
#include <sstream>

#include "support/scratch.h"

namespace seedmap::bench {
namespace {

/// With that of the programs that the work has run.
double processor_seconds() {
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC + seconds(children.ru_utime) +
         seconds(children.ru_stime);
}

/// The shortest time, and the last run's note.
std::string time_runs(const Work& work) {
  double best = 1e9;
  std::string note;
  const double enough = processor_seconds() + 1;
  for (int runs = 0; runs < 3 || processor_seconds() < enough; ++runs) {
    const double start = processor_seconds();
    note = work();
    best = std::min(best, processor_seconds() - start);
  }
  return fmt::format("{} {}", best, note);
}

}  // namespace

Measurement measure(const Case& what) {
  const test::Scratch folder;
  const pid_t child = fork();
  if (child == 0) {
    folder.write("result", time_runs(what.prepare()));
    _exit(0);
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  if (status != 0) throw std::runtime_error(what.work + " failed");

  Measurement result{what.work, what.who, 0, static_cast<double>(usage.ru_maxrss) / 1024};
  std::istringstream text(folder.read("result"));
  double seconds = 0;
  std::getline(text >> seconds >> std::ws, result.note);
  result.units_per_second = what.units / seconds;
  return result;
}

}  // namespace seedmap::bench
