#include "algorithms/matching/first_match.h"

#include "core/strips.h"
#include "core/vectors.h"

namespace seedmap {
namespace {

constexpr std::size_t rules_in_group = 16;
constexpr int match_strip_length = 64;

}  // namespace

FirstMatch::FirstMatch(std::span<const MatchRule> rules) {
  while (!rules.empty()) {
    const std::size_t count = std::min(rules.size(), rules_in_group);
    groups_.push_back(group_of(rules.last(count)));
    rules = rules.first(rules.size() - count);
  }
}

FirstMatch::Group FirstMatch::group_of(std::span<const MatchRule> rules) {
  Group group;
  // By input: the rules that fail from each of some values on.
  std::map<std::size_t, std::map<int, Bits>> failed_from;
  for (auto rule = rules.rbegin(); rule != rules.rend(); ++rule) {
    const auto bit = static_cast<Bits>(1U << group.results.size());
    group.results.push_back(rule->result);
    for (const auto [input, from, to] : rule->failing) {
      std::map<int, Bits>& runs = failed_from[input];
      runs.emplace(0, 0);
      const auto cut_at = [&](int value) {
        return runs.emplace(value, std::prev(runs.upper_bound(value))->second).first;
      };
      for (auto run = cut_at(from), end = cut_at(to); run != end; ++run) run->second |= bit;
    }
  }
  for (auto& [input, runs] : failed_from) {
    runs.erase(value_count);
    group.tests.push_back(test_of(input, runs));
  }
  return group;
}

FirstMatch::Test FirstMatch::test_of(std::size_t input, const std::map<int, Bits>& failed_from) {
  // As many as a group's ranges can have.
  constexpr std::size_t most_steps = 2 * rules_in_group;
  Test test{input, failed_from.at(0)};
  const bool has_table = failed_from.size() > most_steps + 1;
  Bits before = test.failed_at_zero;
  for (const auto& [value, failed] : failed_from) {
    if (has_table) {
      test.failed.resize(value, before);
      test.failed.push_back(failed);
    } else if (failed != before) {
      test.steps.push_back(
          {static_cast<std::int16_t>(value - 1 - 32768), static_cast<Bits>(failed ^ before)});
    }
    before = failed;
  }
  return test;
}

template <class Count>
void FirstMatch::match_strip(std::span<const std::uint16_t* const> inputs, int start, Count count,
                             std::uint16_t* out) const {
  using Strip = std::array<std::uint16_t, match_strip_length>;
  Strip results{};
  for (const Group& group : groups_) {
    Strip failed{};
    for (const Test& test : group.tests) {
      const std::uint16_t* values = inputs[test.input] + start;
      if (!test.failed.empty()) {
        const auto last = static_cast<std::uint16_t>(test.failed.size() - 1);
        for (int i = 0; i < count; ++i) failed[i] |= test.failed[std::min(values[i], last)];
        continue;
      }
      Strip changes{};
      for (const auto [after, change] : test.steps) {
        for (int i = 0; i < count; ++i)
          changes[i] ^= bits_if(static_cast<std::int16_t>(values[i] ^ 32768) > after, change);
      }
      const Bits at_zero = test.failed_at_zero;
      for (int i = 0; i < count; ++i) failed[i] |= static_cast<Bits>(changes[i] ^ at_zero);
    }
    for (Bits bit = 1; const std::uint16_t result : group.results) {
      for (int i = 0; i < count; ++i)
        results[i] ^= bits_if((failed[i] & bit) == 0, results[i] ^ result);
      bit *= 2;
    }
  }
  std::copy_n(results.begin(), int{count}, out + start);
}

void FirstMatch::match(std::span<const std::uint16_t* const> inputs,
                       std::span<std::uint16_t> out) const {
  vectorised([&] {
    for_each_strip<match_strip_length>(static_cast<int>(out.size()), [&](int start, auto count) {
      match_strip(inputs, start, count, out.data());
    });
  });
}

}  // namespace seedmap
