// Writes history.json: each region's states over a range of ticks.
#pragma once

#include "core/files.h"
#include "core/sink.h"
#include "world/history.h"

namespace seedmap {

constexpr const char* history_name = "history.json";

void write_history(const std::vector<StageHistory>& histories, const World& world, Tick last,
                   const Sink& sink);

}  // namespace seedmap
