#include "support/shell.h"

#include <sys/wait.h>

#include <cstdlib>

namespace seedmap::test {

int shell(const std::string& script) {
  // NOLINTNEXTLINE(bugprone-command-processor): users run it through a shell too.
  const int status = std::system(script.c_str());
  return WEXITSTATUS(status);
}

std::string shell_word(const fs::path& path) { return '\'' + path.string() + '\''; }

}  // namespace seedmap::test
