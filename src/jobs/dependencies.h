// Writes the depfile that tells Make and Ninja when to run again.
#pragma once

#include "formats/depfile.h"
#include "jobs/listener.h"

namespace seedmap {

/// Refuses now what `write_depfile` would, so that nothing is half done.
void check_depfile(const fs::path& path, const fs::path& target, const InputLog& log);

void write_depfile(const fs::path& path, const fs::path& target, const InputLog& log,
                   const Listener& listener);

}  // namespace seedmap
