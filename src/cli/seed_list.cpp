#include "cli/seed_list.h"

#include "core/error.h"
#include "core/files.h"
#include "random/seed_text.h"

namespace seedmap::cli {

SeedList::SeedList(const Names& lists, const std::vector<Seed>& singles) {
  std::vector<std::pair<std::int64_t, std::int64_t>> ranges;
  ranges.reserve(singles.size());
  for (const Seed seed : singles) ranges.emplace_back(seed, seed);
  for (const std::string_view part : lists.empty() ? Names{} : split(join(lists, ","), ",")) {
    if (find_name({".txt", ".csv", ".tsv", ".json"}, extension_of(part)))
      refuse("--seeds: \"{}\" looks like a file, which batch takes as --list", part);
    if (is_phrase(part)) {
      ranges.emplace_back(name_hash(part), name_hash(part));
      continue;
    }
    if (part.find_first_not_of("0123456789. ", 1) != std::string_view::npos) {
      refuse(
          "--seeds: \"{}\" is not a seed, or a range such as 1..5; give a code as --code, "
          "and such a phrase as --phrase",
          part);
    }
    const std::size_t dots = part.find("..");
    const Seed first = parse_seed(trimmed(part.substr(0, dots)));
    const Seed last =
        dots == std::string::npos ? first : parse_seed(trimmed(part.substr(dots + 2)));
    if (last < first) refuse("--seeds: {} runs backwards; write {}..{}", part, last, first);
    ranges.emplace_back(first, last);
  }
  std::ranges::sort(ranges);
  for (std::int64_t next = 0; const auto& [first, last] : ranges) {
    if (last < next) continue;
    ranges_[size_] = static_cast<Seed>(std::max(first, next));
    size_ += last + 1 - std::max(first, next);
    next = last + 1;
  }
}

Seed SeedList::operator[](std::int64_t index) const {
  const auto range = std::prev(ranges_.upper_bound(index));
  return static_cast<Seed>(range->second + (index - range->first));
}

Options seed_list_options() {
  using Count = Option::Count;
  return {{"--seeds", Count::Any, "LIST", "Seeds, ranges and phrases, such as 1..100,777,dragon"},
          {"--seed", Count::Any, "NUMBER", "One seed; may be repeated"},
          {"--code", Count::Any, "CODE", "A seed as seven characters; may be repeated"},
          {"--phrase", Count::Any, "TEXT", "A seed made from any text; may be repeated"}};
}

Names typed_seeds(const Arguments& arguments) {
  Names typed;
  for (const Option& option : seed_list_options()) typed = typed + arguments.all(option.names);
  return typed;
}

SeedList chosen_seeds(const Arguments& arguments) {
  std::vector<Seed> singles;
  for (const std::string& text : arguments.all("--seed")) singles.push_back(parse_seed(text));
  for (const std::string& text : arguments.all("--code"))
    singles.push_back(static_cast<Seed>(parse_code(text)));
  for (const std::string& text : arguments.all("--phrase")) singles.push_back(phrase_seed(text));
  return SeedList(arguments.all("--seeds"), singles);
}

Option shard_option() {
  return {"--shard", Option::Count::Optional, "I/N", "Do only part I of N, from 1/N to N/N"};
}

Shard chosen_shard(const Arguments& arguments) {
  if (!arguments.has("--shard")) return {};
  const Names parts = split(arguments.text("--shard"), "/");
  const Shard shard{parse_number<int>(parts.front()).value_or(0),
                    parse_number<int>(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count) {
    refuse("--shard: \"{}\" is not like 2/8; the parts run from 1/8 to 8/8",
           arguments.text("--shard"));
  }
  return shard;
}

}  // namespace seedmap::cli
