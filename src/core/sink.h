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

/// Passes many small texts on in a few large pieces.
class BufferedSink {
 public:
  explicit BufferedSink(const Sink& sink) : sink_(sink) {}

  void operator+=(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= 1 << 17) finish();
  }

  void finish() {
    sink_(buffer_);
    buffer_.clear();
  }

 private:
  const Sink& sink_;
  std::string buffer_;
};

}  // namespace seedmap
