#include "cli/process.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This needs windows.h first.
#include <shellapi.h>

#include <cstdlib>
#include <memory>

#include "core/files.h"

namespace seedmap::cli {
namespace {

/// The console is the shell's too, so it gets its own code page back.
void show_utf8_until_exit() {
  static const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(code_page); });
  SetConsoleCtrlHandler(
      [](DWORD /*key*/) {
        SetConsoleOutputCP(code_page);
        return FALSE;
      },
      TRUE);
}

}  // namespace

// `argv` has lost every letter that the system's code page lacks.
Names start_process(int /*argc*/, char** /*argv*/) {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // Or else --watch would keep its messages from a log until it ends.
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  show_utf8_until_exit();

  int count = 0;
  const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> wide(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  Names words;
  for (int index = 1; index < count; ++index) words.push_back(fs::path(wide[index]).string());
  return words;
}

bool is_terminal(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as numbers.
  auto* const console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace seedmap::cli
