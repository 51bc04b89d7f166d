// Messages and progress, on standard error.
#pragma once

#include <chrono>
#include <mutex>

#include "cli/command.h"
#include "jobs/listener.h"

namespace seedmap::cli {

Option quiet_option();

class Console {
 public:
  explicit Console(const Arguments& arguments);
  Console(const Console&) = delete;
  ~Console();

  /// An error, which --quiet does not hide.
  static void report(std::string_view problem);

  /// Likewise, while there may be a bar.
  void complain(std::string_view problem);

  void say(std::string_view line);

  /// Data, on standard output, kept clear of the bar.
  void print(std::string_view text);

  /// Draws a bar, if standard error is a terminal and the work has gone on for a while.
  void progress(std::string_view task, std::int64_t done, std::int64_t total);

  /// Passes what a job tells on to this console.
  Listener listener();

 private:
  void clear_bar();

  using Clock = std::chrono::steady_clock;

  bool quiet_;
  bool draws_bars_;
  bool bar_shown_ = false;
  Clock::time_point next_bar_;
  std::mutex mutex_;
};

}  // namespace seedmap::cli
