#include "algorithms/matching/first_match.h"

#include <doctest/doctest.h>

#include "random/stream.h"

using namespace seedmap;

namespace {

using InputRows = std::array<std::vector<std::uint16_t>, 3>;

std::uint16_t plain_match(const std::vector<MatchRule>& rules, const InputRows& rows, int cell) {
  for (const MatchRule& rule : rules) {
    const auto fails = [&](MatchRule::Failing range) {
      return rows[range.input][cell] >= range.from && rows[range.input][cell] < range.to;
    };
    if (std::ranges::none_of(rule.failing, fails)) return rule.result;
  }
  return 0;
}

}  // namespace

TEST_CASE("matching a row at once gives what trying each rule on each cell gives") {
  Stream stream(1);
  // Few values, so that cells lie on the very ends of ranges, at both ends of the scale and
  // between.
  const auto value = [&] { return static_cast<int>(stream.below(3) * 32'748 + stream.below(40)); };
  std::array<int, 2> unmatched_and_matched{};
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<MatchRule> rules(stream.below(40));
    for (std::uint16_t result = 0; MatchRule & rule : rules) {
      rule.result = ++result;
      for (Draw count = 4 + stream.below(trial % 2 == 0 ? 1 : 30); count > 0; --count) {
        const int from = value();
        const int to = stream.below(2) == 0 ? from + 1 : std::max(from, value() + 1);
        rule.failing.push_back({stream.below(3), from, to});
      }
    }
    InputRows rows;
    for (auto& row : rows) {
      for (int i = 0; i <= trial; ++i) row.push_back(static_cast<std::uint16_t>(value()));
    }
    std::vector<std::uint16_t> found(trial + 1, 999);
    const std::array<const std::uint16_t*, 3> inputs = {rows[0].data(), rows[1].data(),
                                                        rows[2].data()};
    FirstMatch(rules).match(inputs, found);
    std::vector<std::uint16_t> expected;
    for (int cell = 0; cell <= trial; ++cell)
      ++unmatched_and_matched[expected.emplace_back(plain_match(rules, rows, cell)) != 0];
    CHECK(found == expected);
  }
  CHECK(std::ranges::min(unmatched_and_matched) > 500);
}
