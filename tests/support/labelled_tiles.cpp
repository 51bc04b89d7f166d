#include "support/labelled_tiles.h"

#include <nlohmann/json.hpp>

#include "codecs/json.h"
#include "random/stream.h"

namespace seedmap::test {

std::string labelled_set(const std::set<std::string>& names, const char* key) {
  Json tiles;
  for (const std::string& name : names) {
    for (const char label : name) tiles[name][key].push_back(std::string(1, label));
    tiles[name]["color"] = "#000";
  }
  return R"("catalog": [{"tiles": )" + tiles.dump() + "}]";
}

std::set<std::string> corner_tiles(const Names& pairs) {
  std::set<std::string> names;
  for (const std::string& pair : pairs) {
    for (int bits = 0; bits < 16; ++bits)
      names.insert({pair[bits & 1], pair[bits >> 1 & 1], pair[bits >> 2 & 1], pair[bits >> 3]});
  }
  return names;
}

std::set<std::string> random_tiles(std::size_t count, int labels) {
  Stream stream(count);
  std::set<std::string> names = {"aaaa"};
  while (names.size() < count) {
    std::string name;
    while (name.size() < 4) name += static_cast<char>('a' + stream.below(labels));
    names.insert(name);
  }
  return names;
}

}  // namespace seedmap::test
