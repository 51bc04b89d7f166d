#include "jobs/seed_list.h"

#include "core/error.h"
#include "core/files.h"
#include "random/seed_text.h"
#include "source/seeds.h"

namespace seedmap {

SeedList::SeedList(const Names& lists, const std::vector<Seed>& singles) {
  std::vector<std::pair<std::int64_t, std::int64_t>> ranges;
  ranges.reserve(singles.size());
  for (const Seed seed : singles) ranges.emplace_back(seed, seed);
  for (const std::string_view part : lists.empty() ? Names{} : split(join(lists, ","), ",")) {
    if (find_name({".txt", ".csv", ".tsv", ".json"}, extension_of(part)))
      refuse("--seeds: \"{}\" looks like a file, which batch takes as --list", part);
    if (is_phrase(part)) {
      ranges.emplace_back(phrase_seed(part), phrase_seed(part));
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

}  // namespace seedmap
