#include "cli/console.h"

#include <fmt/format.h>

#include "cli/process.h"
#include "core/staged_files.h"

namespace seedmap::cli {

using namespace std::chrono_literals;

Option quiet_option() { return {"-q,--quiet", Option::Count::Flag, "", "Print errors only"}; }

Console::Console(const Arguments& arguments)
    : quiet_(arguments.has("--quiet")),
      draws_bars_(!quiet_ && is_terminal(stderr)),
      next_bar_(Clock::now() + 200ms) {}

Console::~Console() { clear_bar(); }

void Console::report(std::string_view problem) {
  std::string text = "seedmap: ";
  for (std::size_t i = 0; i < problem.size(); ++i) {
    text += problem[i];
    // An indented line belongs to the one before it.
    if (problem[i] == '\n' && !problem.substr(i + 1).starts_with(' ')) text += "seedmap: ";
  }
  std::fputs((text + '\n').c_str(), stderr);
}

void Console::complain(std::string_view problem) {
  const std::lock_guard lock(mutex_);
  clear_bar();
  report(problem);
}

void Console::say(std::string_view line) {
  if (quiet_) return;
  const std::lock_guard lock(mutex_);
  clear_bar();
  std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  clear_bar();
  write_standard_output(text);
}

void Console::progress(std::string_view task, std::int64_t done, std::int64_t total) {
  if (!draws_bars_) return;
  const std::lock_guard lock(mutex_);
  if (Clock::now() < next_bar_ && !(bar_shown_ && done == total)) return;
  next_bar_ = Clock::now() + 50ms;
  constexpr int width = 30;
  const std::string filled(static_cast<std::size_t>(width * done / total), '#');
  std::fputs(
      fmt::format("\r{} [{:.<{}}] {:3}%\x1b[K", task, filled, width, 100 * done / total).c_str(),
      stderr);
  bar_shown_ = true;
}

Listener Console::listener() {
  return {std::bind_front(&Console::say, this), std::bind_front(&Console::complain, this),
          std::bind_front(&Console::print, this), std::bind_front(&Console::progress, this)};
}

void Console::clear_bar() {
  if (bar_shown_) std::fputs("\r\x1b[K", stderr);
  bar_shown_ = false;
}

}  // namespace seedmap::cli
