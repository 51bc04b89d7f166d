// seedmap_bench PEERS.tsv [FILTER]: prints each stage's speed and peak memory beside its peers'.
#include <fmt/format.h>

#include <fstream>

#include "bench/measure.h"
#include "bench/quality.h"
#include "core/text.h"

using namespace seedmap;
using namespace seedmap::bench;

namespace {

/// The lines that peers/peers.js printed.
std::vector<Measurement> read_npm_peers(const char* path) {
  std::vector<Measurement> peers;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const Names columns = split(line, "\t");
    peers.push_back(
        {columns.at(0), columns.at(1), std::stod(columns.at(2)), std::stod(columns.at(3))});
  }
  return peers;
}

void print(const Measurement& row, const std::string& lead) {
  const std::string time = row.seconds > 0 ? fmt::format("{:.2f}", row.seconds * 1e3) : "";
  fmt::print("| {:30} | {:36} | {:9.2f} | {:>8} | {:7.1f} | {:>6} | {} |\n", row.work, row.who,
             row.units_per_second / 1e6, time, row.megabytes, lead, row.note);
  std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: seedmap_bench PEERS.tsv [FILTER]");
  const std::vector<Measurement> npm_peers = read_npm_peers(argv[1]);
  fmt::print(
      "| work | program | million cells or pixels a second | ms | peak MB | lead | note |\n"
      "|---|---|--:|--:|--:|--:|---|\n");
  for (const Case& own : own_cases() + geography_cases() + drawn_cases() + size_cases()) {
    if (argc > 2 && own.work.find(argv[2]) == std::string::npos) continue;
    const Measurement ours = measure(own);
    print(ours, "");
    const auto print_peer = [&](const Measurement& peer) {
      print(peer, fmt::format("{:.1f}x", ours.units_per_second / peer.units_per_second));
    };
    for (const Case& peer : peer_cases()) {
      if (peer.work == own.work) print_peer(measure(peer));
    }
    for (const Measurement& peer : npm_peers) {
      if (peer.work == own.work) print_peer(peer);
    }
  }
  if (argc == 2 || std::string_view(argv[2]) == "quality") print_quality();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
