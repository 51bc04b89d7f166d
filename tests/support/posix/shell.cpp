#include "support/shell.h"

#include <sys/wait.h>

#include <cstdlib>

namespace seedmap::test {

bool is_under_wine() { return false; }

int shell(const std::string& script) {
  // NOLINTNEXTLINE(bugprone-command-processor): users run it through a shell too.
  const int status = std::system(script.c_str());
  return WEXITSTATUS(status);
}

std::string shell_word(const fs::path& path) { return '\'' + path.string() + '\''; }

std::string with_slashes(std::string message) { return message; }

}  // namespace seedmap::test
