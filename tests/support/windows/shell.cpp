#include "support/shell.h"

#include <windows.h>

#include <cstring>
#include <stdexcept>

namespace seedmap::test {

bool is_under_wine() { return true; }

// CreateProcess can start a program outside Wine too, but cannot wait for it.
int shell(const std::string& script) {
  using Spawn = LONG WINAPI(const char* const* words, int waits);
  const auto found = GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
  if (!found) throw std::runtime_error("the tests that run the program need Wine");
  const char* const words[] = {"/bin/sh", "-c", script.c_str(), nullptr};
  return reinterpret_cast<Spawn*>(reinterpret_cast<void (*)()>(found))(words, TRUE);
}

// Wine's drive Z: is the root.
std::string shell_word(const fs::path& path) {
  return "'/" + path.relative_path().generic_string() + '\'';
}

std::string with_slashes(std::string message) {
  // Other backslashes stand beside a quote, a blank or each other.
  const auto is_of_name = [](char letter) { return !std::strchr("\" \\", letter); };
  for (std::size_t at = 1; at + 1 < message.size(); ++at) {
    if (message[at] == '\\' && is_of_name(message[at - 1]) && is_of_name(message[at + 1]))
      message[at] = '/';
  }
  return message;
}

}  // namespace seedmap::test
