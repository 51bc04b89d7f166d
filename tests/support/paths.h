// Where the tests find things.
#pragma once

#include "core/files.h"

namespace seedmap::test {

fs::path project_dir();
fs::path program_path();
/// Other people's tilesets; empty if the build was not told of any.
fs::path data_dir();

}  // namespace seedmap::test
