// How a job tells of its work. Jobs print nothing themselves. Any thread may call these.
#pragma once

#include <cstdint>
#include <functional>

#include "core/text.h"

namespace seedmap {

struct Listener {
  using Hear = std::function<void(std::string_view)>;

  /// A remark, an error that does not stop the job, and a piece of its result.
  Hear say;
  Hear complain;
  Hear print;
  std::function<void(std::string_view task, std::int64_t done, std::int64_t total)> progress;

  void say_all(const Names& lines, std::string_view prefix = "") const {
    for (const std::string& line : lines) say(std::string(prefix) + line);
  }

  void warn_of(const Names& warnings) const { say_all(warnings, "warning: "); }
};

}  // namespace seedmap
