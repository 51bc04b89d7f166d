// seedmap batch
#include <set>

#include "cli/map_options.h"
#include "core/error.h"
#include "core/parallel.h"
#include "export/batch_index.h"
#include "export/map_folder.h"
#include "random/seed_text.h"

namespace seedmap::cli {
namespace {

constexpr std::uint64_t max_batch_seeds = 1'000'000;

/// "1..10,42": seeds and ranges, in order, each seed once.
std::vector<Seed> parse_seeds(const std::string& text) {
  std::vector<Seed> seeds;
  std::set<Seed> seen;
  std::uint64_t listed = 0;
  for (const std::string_view part : split(text, ",")) {
    const std::size_t dots = part.find("..");
    const Seed first = parse_seed(trimmed(part.substr(0, dots)));
    const Seed last =
        dots == std::string::npos ? first : parse_seed(trimmed(part.substr(dots + 2)));
    if (last < first) refuse("--seeds: {} runs backwards; write {}..{}", part, last, first);
    listed += std::uint64_t{last} - first + 1;
    if (listed > max_batch_seeds)
      refuse("--seeds: more than the limit of {} seeds", max_batch_seeds);
    for (std::uint64_t seed = first; seed <= last; ++seed) {
      if (seen.insert(static_cast<Seed>(seed)).second) seeds.push_back(static_cast<Seed>(seed));
    }
  }
  return seeds;
}

/// The maps of one SOURCE.
struct Series {
  Recipe recipe;
  Rect window;
  OutputOptions output;
};

void check_folder_name(const Recipe& recipe, const std::vector<Series>& earlier) {
  const std::string& name = recipe.name;
  const bool plain = std::none_of(name.begin(), name.end(), [](char letter) {
    return letter == '/' || letter == '\\' || letter == ':' ||
           static_cast<unsigned char>(letter) < ' ';
  });
  if (!plain || name.empty() || name == "." || name == ".." ||
      lowercase(name) == batch_index_name) {
    refuse("{}: the name {} cannot be a folder's name", recipe.file.path.string(),
           json_string(name));
  }
  for (const Series& other : earlier) {
    if (lowercase(other.recipe.name) != lowercase(name)) continue;
    refuse(
        "{} and {} are both called \"{}\", so their maps would share a folder; change one \"name\"",
        other.recipe.file.path.string(), recipe.file.path.string(), name);
  }
}

std::vector<Series> load_series(const Arguments& arguments, Console& console) {
  std::vector<Series> all;
  for (const std::string& text : arguments.all("SOURCE")) {
    const Source source = find_source(text);
    Recipe recipe = load_source(source, arguments, console);
    check_folder_name(recipe, all);
    const Rect window = chosen_window(arguments, source, recipe);
    const OutputOptions output = chosen_output(arguments, source, recipe, window.size(), console);
    all.push_back({std::move(recipe), window, output});
  }
  return all;
}

ExitStatus run(const Arguments& arguments) {
  Console console(arguments);
  const fs::path root = output_folder(arguments);
  if (root == "-") refuse("a batch is many files, so -o takes a folder");
  const std::vector<Seed> seeds = parse_seeds(arguments.text("--seeds"));
  console.say(fmt::format("seeds {}", arguments.text("--seeds")));
  const std::vector<Series> all = load_series(arguments, console);

  // Whole maps share out best. Threads go inside a map only when there are too few of them.
  std::vector<BatchEntry> entries(all.size() * seeds.size());
  const int threads = thread_count(arguments);
  const int threads_each = std::max(1, static_cast<int>(threads / entries.size()));
  const Tick tick = arguments.integer<Tick>("--tick").value_or(0);
  std::atomic<std::int64_t> done = 0;
  parallel_for(entries.size(), threads, [&](std::size_t index) {
    const Series& series = all[index / seeds.size()];
    BatchEntry& entry = entries[index] = {series.recipe.name, seeds[index % seeds.size()]};
    const MapWriter writer(series.recipe, series.output);
    entry.manifest_digest =
        write_map_folder({writer, World({entry.seed, tick}), series.window, threads_each},
                         root / entry.folder())
            .manifest_digest;
    console.progress("maps", ++done, std::ssize(entries));
  });
  write_batch_index(entries, root);
  console.say(fmt::format("wrote {} map{} and {} to {}", entries.size(),
                          entries.size() == 1 ? "" : "s", batch_index_name, root.string()));
  return Done;
}

}  // namespace

Command batch_command() {
  Option sources = source_option();
  sources.count = Option::Count::OneOrMore;
  const Option seeds{"--seeds", Option::Count::Required, "LIST",
                     "Seeds and ranges, such as 1..100,777"};
  return {"batch", "Make a map for each seed, in DIR/NAME/SEED, and DIR/index.json.",
          "seedmap batch caves town --seeds 1..100 -o maps",
          Options{sources, seeds} + world_options() + window_options() + output_options(), run};
}

}  // namespace seedmap::cli
