// A value in an LDtk file. What is left out or null takes a default, since each version of LDtk has
// added keys; a value of the wrong type is refused with its place.
#pragma once

#include "codecs/json.h"

namespace seedmap::ldtk {

class Node {
 public:
  Node(const Json* json, JsonPath path) : json_(json), path_(std::move(path)) {}

  /// False if it is left out or null.
  explicit operator bool() const;

  Node operator[](const char* key) const;
  std::vector<Node> items(std::size_t most = 1 << 20) const;
  /// A list's entries, or else the value itself.
  std::vector<Node> one_or_more() const;

  bool flag(bool fallback = false) const;
  bool is_text() const;
  std::string text() const;
  double number(double fallback) const;
  int integer(int least, int most, int fallback = 0) const;
  std::vector<int> integers(int least, int most) const;
  /// The number by which other parts of the project refer to something, or -1.
  int uid() const;

  const JsonPath& path() const { return path_; }

 private:
  const Json* json_;
  JsonPath path_;
};

}  // namespace seedmap::ldtk
