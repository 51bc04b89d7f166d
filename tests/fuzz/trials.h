// What the fuzzer does with whatever a reader has accepted.
#pragma once

#include "jobs/map_folder.h"

namespace seedmap::fuzz {

constexpr Rect small_window{-3, -3, 12, 12};

inline bool is_json(const std::string& bytes) { return bytes.starts_with('{'); }

/// A refusal without a message is still a finding.
void allowing_refusal(const std::function<void()>& work);

OutputOptions all_formats();

/// The map in each format, and a save.
void write_everything(const Recipe& recipe, const World& world, Rect window = small_window,
                      OutputOptions output = all_formats());

/// It is a finding if the middle of the window comes out differently when it is made alone.
void compare_windows(const Recipe& recipe, const World& world, Rect window = small_window);

}  // namespace seedmap::fuzz
