// Where a writer's bytes go.
#pragma once

#include <functional>
#include <string_view>

namespace seedmap {

/// Takes the next bytes of a file, or throws SystemError.
using Sink = std::function<void(std::string_view bytes)>;

}  // namespace seedmap
