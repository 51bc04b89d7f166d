#include "cli/process.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace seedmap::cli {

Names start_process(int argc, char** argv) {
  // A limit on file size should fail a write, as a full disk does, and not kill the process.
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv + std::min(argc, 1), argv + argc};
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

}  // namespace seedmap::cli
