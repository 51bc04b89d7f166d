// The program itself, from its start to its exit.
#include <fmt/format.h>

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

Case overworld_json(int side, int threads = 1) {
  return running(fmt::format("program, overworld {}", side), 1.0 * side * side,
                 fmt::format("generate overworld --seed 1 --size {0}x{0} --format json", side),
                 threads);
}

/// The most that two threads could give on this machine.
Case two_programs_at_once() {
  return {"program, overworld 4096", "two programs at once", 2.0 * 4096 * 4096,
          []() -> Work {
            return [folders = std::make_shared<std::array<test::Scratch, 2>>()] {
              parallel_for(2, 2, [&](std::size_t i) {
                run_in((*folders)[i],
                       "generate overworld --seed 1 --size 4096x4096 --format json --threads 1");
              });
              return std::string();
            };
          },
          Clock::Wall};
}

Case overworld_split(int side) {
  return running(
      fmt::format("program, overworld {} split", side), 1.0 * side * side,
      fmt::format("generate overworld --seed 1 --size {0}x{0} --format json --split 512", side));
}

Case chunk(int at) {
  return running(fmt::format("program, chunk {}", at), 32 * 32,
                 fmt::format("chunk overworld --seed 1 --at {0},{0} --format json", at));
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
  return {searching(5'000),
          searching(50'000),
          batch("batch of 100", "--force"),
          batch("batch of 100", "--force", 2),
          batch("batch of 100, unchanged", ""),
          long_batch(1'000),
          long_batch(10'000),
          starting_from_sheet(),
          chunk(0),
          chunk(10'000'000),
          overworld_json(256),
          overworld_json(1024),
          overworld_json(4096),
          overworld_json(4096, 2),
          two_programs_at_once(),
          overworld_split(1024),
          overworld_split(4096)};
}

}  // namespace seedmap::bench
