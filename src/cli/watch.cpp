#include "cli/watch.h"

#include <thread>

#include "core/error.h"
#include "core/file_system.h"

namespace seedmap::cli {
namespace {

using namespace std::chrono_literals;

/// A missing file has a stamp too, so its arrival is seen.
using Stamp = std::pair<std::int64_t, std::uintmax_t>;
using Stamps = std::map<fs::path, Stamp>;

Stamp stamp_of(const fs::path& path) {
  std::error_code ignored;
  return {time_of_writing(path), fs::file_size(path, ignored)};
}

/// Returns once a file has changed and all have then kept still, since editors save in steps.
void wait_for_change(Stamps stamps) {
  for (bool changed = false, still = true; !changed || !still; changed |= !still) {
    std::this_thread::sleep_for(100ms);
    still = true;
    for (auto& [path, stamp] : stamps) {
      const Stamp now = stamp_of(path);
      still &= std::exchange(stamp, now) == now;
    }
  }
}

}  // namespace

void watch(const std::function<void(const FileReader&)>& job, Console& console) {
  Stamps stamps;
  while (true) {
    // The earlier files stay watched, since one that is gone for a moment is not read.
    for (auto& [path, stamp] : stamps) stamp = stamp_of(path);
    try {
      job([&](const fs::path& path) {
        // Before reading, so that a save during the job is not missed.
        stamps.emplace(path, stamp_of(path));
        return read_file(path);
      });
    } catch (const InputError& error) {
      if (stamps.empty()) throw;
      Console::report(error.what());
    }
    if (stamps.empty()) refuse("--watch: a preset cannot change; copy it out with `seedmap init`");
    console.say(fmt::format("watching {}; Ctrl-C stops", counted(stamps.size(), "file")));
    wait_for_change(stamps);
  }
}

}  // namespace seedmap::cli
