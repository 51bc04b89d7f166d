// Where a writer's bytes go.
#pragma once

#include <functional>
#include <string>

namespace seedmap {

/// Takes the next bytes of a file, or throws SystemError.
using Sink = std::function<void(std::string_view bytes)>;

/// Writes one whole file.
using Writer = std::function<void(const Sink&)>;

/// Takes the files of a folder, by their paths within it.
using FileSink = std::function<void(const std::string& path, const Writer&)>;

inline Writer writer_of(std::string bytes) {
  return [bytes = std::move(bytes)](const Sink& sink) { sink(bytes); };
}

}  // namespace seedmap
