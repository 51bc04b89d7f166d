// Reads the list of a batch's maps: CSV, JSON, or a seed a line.
#pragma once

#include "world/map.h"

namespace seedmap {

constexpr std::int64_t max_batch_maps = 200'000;

struct ListedMap {
  /// Its line or its item, for messages.
  JsonPath place;
  Seed seed = 0;
  std::string name{};
  /// The name of one of the batch's parameter files; empty for each of them.
  std::string source{};
  std::optional<Size> size{};
  std::optional<Cell> origin{};
  std::optional<int> floor{};
  std::optional<Tick> tick{};
  Names overrides{};
  /// What is worth saying of its seed.
  std::optional<std::string> notice{};
};

std::vector<ListedMap> read_map_list(const fs::path& path, const FileReader& read);

}  // namespace seedmap
