// Runs a job again whenever a file that it read is saved.
#pragma once

#include "cli/console.h"
#include "core/files.h"

namespace seedmap::cli {

/// `job` reads its files through the reader that it is given. Bad input is reported and waited out.
[[noreturn]] void watch(const std::function<void(const FileReader&)>& job, Console& console);

}  // namespace seedmap::cli
