#include "formats/depfile.h"

#include "codecs/json.h"
#include "core/error.h"

namespace seedmap {
namespace {

std::string escaped(const fs::path& path) {
  const std::string name = path.generic_string();
  if (name.find_first_of("\n\r\t;|=\\%") != std::string::npos) {
    refuse("--depfile: Make and Ninja have no common way to write the path {}", json_string(name));
  }
  std::string text;
  for (const char letter : name) {
    if (letter == ' ' || letter == '#' || letter == ':') text += '\\';
    text.append(letter == '$' ? 2 : 1, letter);
  }
  return text;
}

}  // namespace

FileReader InputLog::reader() {
  return [this](const fs::path& path) {
    // A file that was only looked for is no input.
    std::string bytes = read_file(path);
    const std::lock_guard lock(mutex_);
    inputs_.insert(path);
    return bytes;
  };
}

bool ninja_can_read(const fs::path& path) {
  return path.generic_string().find_first_of("'\"&*?<>^`") == std::string::npos;
}

std::string depfile_text(const fs::path& target, const std::vector<fs::path>& inputs) {
  std::string rule = escaped(target) + ':';
  // With a rule of its own, an input that is gone makes the target stale and does not stop Make.
  std::string empty_rules;
  for (const fs::path& input : inputs) {
    rule += fmt::format(" \\\n  {}", escaped(input));
    empty_rules += fmt::format("{}:\n", escaped(input));
  }
  return fmt::format("{}\n{}", rule, empty_rules);
}

}  // namespace seedmap
