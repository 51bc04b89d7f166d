// seedmap batch
#include "jobs/batch/batch.h"

#include <array>
#include <iostream>

#include "cli/make_map.h"
#include "cli/map_options.h"
#include "jobs/dependencies.h"

namespace seedmap::cli {
namespace {

std::string read_standard_input(const fs::path& /*name*/) {
  std::string bytes;
  for (std::array<char, 1 << 15> piece; std::cin.read(piece.data(), piece.size()).gcount() > 0;) {
    bytes.append(piece.data(), std::cin.gcount());
    check_input_size("standard input", bytes.size());
  }
  return bytes;
}

BatchRequest batch_request(const Arguments& arguments, const FileReader& read, Console& console) {
  if (arguments.has("--list") != typed_seeds(arguments).empty())
    refuse("give the maps either as --seeds, or as a --list");
  arguments.at_most_one_of({"--tick", "--ticks"});
  BatchRequest request{arguments.all("SOURCE"), choices_of(arguments)};
  request.shares_atlas = arguments.has("--share-atlas");
  request.ticks = arguments.range("--ticks", 0, UINT32_MAX);
  if (arguments.has("--floors")) request.floors = chosen_floors(arguments, {});
  if (arguments.has("--list")) {
    const std::string& list = arguments.text("--list");
    request.list = read_map_list(list, list == "-" ? read_standard_input : read);
    return request;
  }
  request.seeds = chosen_seeds(arguments, console);
  console.say(fmt::format("seeds {}", join(typed_seeds(arguments), ", ")));
  return request;
}

ExitStatus run_batch(const Arguments& arguments) {
  Console console(arguments);
  const Listener listener = console.listener();
  BatchOptions options{
      output_folder(arguments),
      thread_count(arguments),
      arguments.has("--shard") ? std::optional(chosen_shard(arguments)) : std::nullopt,
      arguments.has("--force"),
      arguments.has("--contact-sheet"),
      arguments.has("--prune")};
  if (options.folder == "-") refuse("a batch is many files, so -o takes a folder");
  if (options.shard && arguments.has("--depfile"))
    refuse("a shard writes no index, so --depfile has no target");

  if (options.shard && options.prunes)
    refuse("a shard makes only some of the maps, so give --prune to the run that writes the index");

  InputLog log;
  const BatchPlan plan(batch_request(arguments, log.reader(), console), log.reader(), listener);
  options.inputs = log.inputs();
  if (arguments.has("--dry-run")) {
    list_stale_maps(plan, options, listener);
    return Done;
  }
  if (!options.shard) check_batch_folder(options.folder);
  if (arguments.has("--depfile"))
    write_depfile(arguments.text("--depfile"), options.folder / batch_index_name, log, listener);
  const BatchResult result = make_batch(plan, options, listener);
  return result == BatchResult::Done       ? Done
         : result == BatchResult::BadInput ? BadInput
                                           : SystemFailure;
}

}  // namespace

Command batch_command() {
  using Count = Option::Count;
  Option sources = source_option();
  sources.count = Count::OneOrMore;
  const Options own = {

      {"--list", Count::Optional, "FILE",
       "A map for each row of a CSV or JSON file, or for each line; - for a pipe"},
      floors_option("Each seed on each of these floors"),
      {"--ticks", Count::Optional, "A..B", "Each seed at each of these ticks"},
      {"--contact-sheet", Count::Flag, "", "Also draw all maps small, with their seeds"},
      {"--force", Count::Flag, "", "Make maps even if they are unchanged"},
      {"--prune", Count::Flag, "",
       "Remove the maps of earlier batches that this one does not list"},
      {"--dry-run", Count::Flag, "", "Print which maps would be made and why, and write nothing"},
      shard_option(),
      depfile_option()};
  return {"batch",
          "Make a map for each seed, in DIR/NAME/SEED, and DIR/index.json. Skips unchanged maps.",
          "seedmap batch caves town --seeds 1..100 -o maps",
          Options{sources} + seed_list_options() + own + world_options() + window_options() +
              output_options(folder_option()),
          run_batch};
}

}  // namespace seedmap::cli
