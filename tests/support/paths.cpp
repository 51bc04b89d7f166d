#include "support/paths.h"

namespace seedmap::test {

fs::path project_dir() { return PROJECT_DIR; }
fs::path program_path() { return PROGRAM; }
fs::path data_dir() { return DATA_DIR; }

}  // namespace seedmap::test
