// Fingerprints of content: 64-bit XXH3, written as 16 hexadecimal digits.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace seedmap {

class Digest {
 public:
  Digest();
  Digest& add(std::string_view bytes);
  std::string text() const;

 private:
  std::shared_ptr<void> state_;
};

inline std::string digest_of(std::string_view bytes) { return Digest().add(bytes).text(); }

/// The memory of a contiguous range, as the bytes to digest or write.
template <class Range>
std::string_view bytes_of(const Range& range) {
  return {reinterpret_cast<const char*>(range.data()), range.size() * sizeof(*range.data())};
}

}  // namespace seedmap
