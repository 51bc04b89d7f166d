// Runs the real program in a process of its own.
#pragma once

#include "codecs/json.h"
#include "support/scratch.h"

namespace seedmap::test {

struct Result {
  int status;
  std::string out;
  std::string err;
};

/// `arguments` are shell words. `setup` is shell text that comes before the program's name.
Result run(const Scratch& folder, const std::string& arguments, const std::string& setup = "");

/// Runs a command that must succeed, and returns its standard output.
std::string succeed(const Scratch& folder, const std::string& arguments);

Json read_json(const fs::path& path);

/// Whether every layer of the map.json `part` equals its place in `whole`.
bool is_crop(const Json& part, const Json& whole);

/// The sample worlds of both formats, and the presets.
std::vector<ParameterFile> sample_worlds();
fs::path sample_world(const std::string& name);

}  // namespace seedmap::test

/// Shows the whole text when the part is missing.
// NOLINTBEGIN(performance-unnecessary-copy-initialization): the text may lie in a temporary.
#define CHECK_HAS(text, part)                                              \
  do {                                                                     \
    const std::string whole_text = (text);                                 \
    CHECK_MESSAGE(whole_text.find(part) != std::string::npos, whole_text); \
  } while (false)
// NOLINTEND(performance-unnecessary-copy-initialization)
