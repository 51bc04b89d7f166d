// The program itself, from its start to its exit.
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/measure.h"
#include "core/parallel.h"
#include "support/drawn_sheets.h"
#include "support/scratch.h"

namespace seedmap::bench {
namespace {

void run_in(const test::Scratch& folder, const std::string& arguments) {
  const std::string command =
      fmt::format("cd '{}' && exec '{}' {} --quiet >/dev/null", folder.path().string(),
                  test::program_path().string(), arguments);
  // NOLINTNEXTLINE(bugprone-command-processor): the words are our own.
  if (std::system(command.c_str()) != 0) throw std::runtime_error(command + " failed");
}

/// Each run finds what the one before it wrote, and the first is not timed.
Case running(const std::string& work, double cells, const std::string& arguments, int threads = 1) {
  const std::string words = fmt::format("{} --threads {}", arguments, threads);
  return {work, threads == 1 ? "seedmap" : fmt::format("seedmap, {} threads", threads), cells,
          [=]() -> Work {
            const auto folder = std::make_shared<test::Scratch>();
            run_in(*folder, words);
            return [=] {
              run_in(*folder, words);
              return std::string();
            };
          },
          Clock::Wall};
}

/// Most seeds match, so results that were held back would show in its peak.
Case searching(int seeds) {
  return running(
      fmt::format("search of {} seeds", seeds), 80.0 * 50 * seeds,
      fmt::format("search dungeon --seeds 1..{} --match 'count(treasure, gold)'", seeds));
}

Case batch(const std::string& work, const std::string& more, int threads = 1) {
  return running(work, 100 * 64 * 64, "batch overworld --seeds 1..100 --size 64x64 " + more,
                 threads);
}

Case long_batch(int maps) {
  return running(
      fmt::format("batch of {} floors", maps), 80.0 * 50 * maps,
      fmt::format("batch dungeon --seeds 1..{} --set layers=plan --format json --force", maps));
}

/// A shell would take a tenth as long as a chunk does, so these are run without one.
void spawn(Names words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  int status = posix_spawn(&child, pointers[0], nullptr, nullptr, pointers.data(), environ);
  if (status == 0) waitpid(child, &status, 0);
  if (status != 0) throw std::runtime_error(join(words, " ") + " failed");
}

/// A map that replaces another reads that first, in case it was edited.
enum class Folder { New, Same };

struct JsonRun {
  std::string work;
  double cells;
  std::string command;
  Folder folder = Folder::New;
  int threads = 1;
  /// How many run at once.
  int programs = 1;

  Case by(const std::string& who, const std::string& program) const {
    const Names words =
        Names{program} + split(fmt::format("{} overworld@1 --seed 1 --format json --quiet "
                                           "--threads {} -o",
                                           command, threads),
                               " ");
    const auto prepare = [words, own = *this]() -> Work {
      Work once = [words, own, scratch = std::make_shared<test::Scratch>(), run = 0]() mutable {
        run += own.folder == Folder::New;
        parallel_for(own.programs, own.programs, [&](std::size_t i) {
          spawn(words + Names{(scratch->path() / fmt::format("{}-{}", run, i)).string()});
        });
        return std::string();
      };
      // The first run is not timed.
      once();
      return once;
    };
    return {"program, " + work, who, cells * programs, prepare, Clock::Wall};
  }

  /// Beside it runs the program that SEEDMAP_OTHER names, such as an earlier release.
  std::vector<Case> cases(const std::string& how = "") const {
    std::vector<Case> both = {by("seedmap" + how, test::program_path().string())};
    if (const char* other = std::getenv("SEEDMAP_OTHER")) both.push_back(by("other" + how, other));
    return both;
  }
};

JsonRun overworld_map(int side) {
  return {fmt::format("overworld {}", side), 1.0 * side * side,
          fmt::format("generate --size {0}x{0}", side)};
}

/// Two programs at once show the most that two threads could give on this machine.
std::vector<Case> on_two_cores(JsonRun one, Folder folder) {
  one.folder = folder;
  if (folder == Folder::Same) one.work += " again";
  JsonRun threads = one;
  threads.threads = 2;
  JsonRun programs = one;
  programs.programs = 2;
  return one.cases() + threads.cases(", 2 threads") + programs.cases(", two programs at once");
}

Case overworld_split(int side) {
  return running(
      fmt::format("program, overworld {} split", side), 1.0 * side * side,
      fmt::format("generate overworld@1 --seed 1 --size {0}x{0} --format json --split 512", side));
}

std::vector<Case> chunk(int at) {
  return JsonRun{fmt::format("chunk {}", at), 32 * 32, fmt::format("chunk --at {0},{0}", at)}
      .cases();
}

/// 80 × 50 tiles of 32 pixels: boxes of many colours, side by side. The grid is not given.
Case starting_from_sheet() {
  return {"init, sheet of 4,000 tiles", "seedmap", 4000,
          []() -> Work {
            test::TileRows rows(50);
            for_each_in({0, 0, 16, 17}, [&](int x, int y) {
              const Rgba color{static_cast<std::uint8_t>(15 * x), 90,
                               static_cast<std::uint8_t>(14 * y), 255};
              const test::TileRows box = test::drawn_layout("box", {.inside = color, .side = 32});
              for (int row = 3 * y; row < std::min(50, 3 * y + 3); ++row) {
                rows[row] = rows[row] + box[row % 3];
                rows[row].resize(5 * x + 5, Image({32, 32}));
              }
            });
            const auto folder = std::make_shared<test::Scratch>();
            folder->write("sheet.png", test::sheet_of(rows));
            return [=] {
              run_in(*folder, "init --from sheet.png");
              return std::string();
            };
          },
          Clock::Wall};
}

}  // namespace

std::vector<Case> program_cases() {
  const std::vector<Case> jobs = {searching(5'000),
                                  searching(50'000),
                                  batch("batch of 100", "--force"),
                                  batch("batch of 100", "--force", 2),
                                  batch("batch of 100, unchanged", ""),
                                  long_batch(1'000),
                                  long_batch(10'000),
                                  starting_from_sheet()};
  return jobs + chunk(0) + chunk(10'000'000) + overworld_map(256).cases() +
         overworld_map(1024).cases() + on_two_cores(overworld_map(4096), Folder::New) +
         on_two_cores(overworld_map(4096), Folder::Same) +
         std::vector{overworld_split(1024), overworld_split(4096)};
}

}  // namespace seedmap::bench
