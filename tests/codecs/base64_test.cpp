#include "codecs/base64.h"

#include <doctest/doctest.h>

using namespace seedmap;

TEST_CASE("Base64 is that of RFC 4648, both ways") {
  const std::pair<std::string, std::string> examples[] = {
      {"", ""},        {"f", "Zg=="},          {"fo", "Zm8="},
      {"foo", "Zm9v"}, {"foobar", "Zm9vYmFy"}, {"\xFB\xFF", "+/8="}};
  for (const auto& example : examples) {
    CHECK(base64_text(example.first) == example.second);
    CHECK(parse_base64(example.second + "\r\n") == example.first);
  }
  CHECK_FALSE(parse_base64("Zm9v-"));
}
