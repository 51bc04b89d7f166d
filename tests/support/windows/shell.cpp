#include "support/shell.h"

#include <windows.h>

#include <stdexcept>

namespace seedmap::test {

// CreateProcess can start a program outside Wine too, but cannot wait for it.
int shell(const std::string& script) {
  using Spawn = LONG WINAPI(const char* const* words, int waits);
  const auto found = GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
  if (!found) throw std::runtime_error("the tests that run the program need Wine");
  const char* const words[] = {"/bin/sh", "-c", script.c_str(), nullptr};
  return reinterpret_cast<Spawn*>(reinterpret_cast<void*>(found))(words, TRUE);
}

// Wine's drive Z: is the root.
std::string shell_word(const fs::path& path) {
  return "'/" + path.relative_path().generic_string() + '\'';
}

}  // namespace seedmap::test
