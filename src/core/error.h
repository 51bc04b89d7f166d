// The two ways a job can fail: the input is wrong, or the machine is.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace seedmap {

/// Something that the user can correct. The message says where, what, and what to do.
struct InputError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// A failure of the system, such as a full disk.
struct SystemError : std::runtime_error {
  using runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
  throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace seedmap
