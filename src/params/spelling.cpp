#include "params/spelling.h"

#include <fmt/format.h>

namespace seedmap {
namespace {

/// Searching a longer text would hold up its refusal.
constexpr std::size_t longest_searched_text = 1 << 20;

/// The entry for the steps, or else for the nearest value around them.
template <class Entry>
const Entry* nearest_entry(const std::map<std::string, Entry>& entries, std::string steps) {
  for (; !steps.empty();
       steps.resize(steps.find_last_of(".[") == std::string::npos ? 0 : steps.find_last_of(".["))) {
    if (const auto found = entries.find(steps); found != entries.end()) return &found->second;
  }
  return nullptr;
}

}  // namespace

Spelling::Spelling(std::string text, Names stage_names,
                   std::map<std::string, std::string> overrides)
    : text_(text.size() <= longest_searched_text ? std::move(text) : "{}"),
      stage_names_(std::move(stage_names)),
      overrides_(std::move(overrides)) {}

std::string Spelling::of(const JsonPath& path) const {
  constexpr std::string_view stages = "stages[";
  std::string steps = path.steps;
  if (steps.starts_with(stages)) {
    const std::size_t end = steps.find(']');
    const std::size_t index =
        parse_number<std::size_t>(steps.substr(stages.size(), end - stages.size()))
            .value_or(SIZE_MAX);
    if (index < stage_names_.size() && !stage_names_[index].empty())
      steps.replace(0, end + 1, stage_names_[index]);
  }
  return fmt::format("{}: {}", origin_of(path), steps);
}

std::string Spelling::origin_of(const JsonPath& path) const {
  const std::string steps = lowercase(path.steps);
  if (const std::string* assignment = nearest_entry(overrides_, steps))
    return fmt::format("{}: --set {}", path.file, *assignment);
  std::call_once(is_searched_, [&] { places_ = json_places(text_); });
  const TextPlace* place = nearest_entry(places_, steps);
  return place ? fmt::format("{}:{}:{}", path.file, place->line, place->column) : path.file;
}

}  // namespace seedmap
