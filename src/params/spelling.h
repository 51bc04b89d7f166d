// How messages name a place in a parameter file: `coast.json:12:7: terrain.rules[0].class`.
#pragma once

#include <mutex>

#include "codecs/json.h"

namespace seedmap {

/// Any thread may use it.
class Spelling {
 public:
  /// `overrides` leads from the steps to each value that `--set` gave, to that assignment.
  Spelling(std::string text, Names stage_names, std::map<std::string, std::string> overrides);

  std::string of(const JsonPath& path) const;

 private:
  std::string origin_of(const JsonPath& path) const;

  std::string text_;
  Names stage_names_;
  std::map<std::string, std::string> overrides_;
  /// Found for the first message, since most files need none.
  mutable std::once_flag is_searched_;
  mutable std::map<std::string, TextPlace> places_;
};

}  // namespace seedmap
