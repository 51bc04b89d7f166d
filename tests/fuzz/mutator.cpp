// Changes JSON value by value, and other text by its lines and numbers, since few changes of bytes
// get past a parser.
#include <cstring>
#include <nlohmann/json.hpp>

#include "random/stream.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

namespace {

using nlohmann::json;

void collect(json& value, int depth, std::vector<json*>& values) {
  values.push_back(&value);
  if (!value.is_structured() || depth == 0) return;
  for (json& entry : value) collect(entry, depth - 1, values);
}

void mutate(json& root, seedmap::Stream& stream) {
  static const json extremes = json::parse(R"([0, 1, 2, 3, -1, 8, 64, 128, 255, 256, 1000, 4096,
      65535, 65536, 1000000, 100000000, 1073741824, -1073741824, 2147483647, 4294967295,
      9223372036854775807, 0.000001, 0.999999, 1e300, "", "none", true, null, [], {}])");
  std::vector<json*> values;
  collect(root, 16, values);
  const auto below = [&](std::size_t count) {
    return stream.below(static_cast<std::uint32_t>(count));
  };
  json& value = *values[below(values.size())];
  const json other = *values[below(values.size())];
  if (value.is_number()) {
    value = extremes[below(extremes.size())];
  } else if (value.is_structured() && !value.empty() && below(3) == 0) {
    value.erase(std::next(value.begin(), below(value.size())));
  } else if (value.is_object() && other.is_object() && !other.empty()) {
    const auto entry = std::next(other.begin(), below(other.size()));
    value[entry.key()] = entry.value();
  } else if (value.is_array() && !value.empty()) {
    value.push_back(json(value[below(value.size())]));
  } else {
    value = other.is_string() ? other : extremes[below(extremes.size())];
  }
}

/// Drops a line, repeats one in another place, or changes a number.
void mutate_text(std::string& text, seedmap::Stream& stream) {
  static constexpr std::array numbers = {
      "0",    "1",     "2",   "3",          "5",          "-1",          "16",         "255",
      "1024", "65536", "0.5", "1073741824", "2147483647", "-2147483648", "2684354561", "1e30"};
  const auto somewhere = [&] { return stream.below(static_cast<std::uint32_t>(text.size())); };
  const auto start_of_a_line = [&] { return text.rfind('\n', somewhere()) + 1; };
  const std::size_t digit = text.find_first_of("0123456789", somewhere());
  if (digit != std::string::npos && stream.below(3) != 0) {
    text.replace(digit, text.find_first_not_of("0123456789.", digit) - digit,
                 numbers[stream.below(numbers.size())]);
    return;
  }
  const std::size_t start = start_of_a_line();
  const std::string line = text.substr(start, text.find('\n', start) - start) + '\n';
  if (stream.below(2) == 0) {
    text.erase(start, line.size());
  } else {
    text.insert(start_of_a_line(), line);
  }
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  seedmap::Stream stream(seed);
  json root = json::parse(data, data + size, nullptr, false, true);
  if (size == 0 || stream.below(3) == 0) return LLVMFuzzerMutate(data, size, room);
  std::string text(data, size);
  if (root.is_structured()) {
    mutate(root, stream);
    text = root.dump();
  } else {
    mutate_text(text, stream);
  }
  return text.copy(data, room);
}
// NOLINTEND(readability-identifier-naming)
