// seedmap batch
#include "cli/contact_sheet.h"
#include "cli/make_map.h"
#include "core/error.h"
#include "core/parallel.h"
#include "jobs/overwriting.h"

namespace seedmap::cli {
namespace {

class Batch {
 public:
  Batch(const BatchPlan& plan, const Arguments& arguments, Console& console)
      : plan_(plan),
        console_(console),
        root_(output_folder(arguments)),
        shard_(chosen_shard(arguments)),
        count_(shard_.share_of(plan.size())),
        threads_(thread_count(arguments)),
        forced_(arguments.has("--force")) {}

  void list_stale_maps() {
    for (std::int64_t i = 0; i < count_; ++i) {
      const Order order = plan_[shard_.place_of(i)];
      const auto press = plan_.press_for(order);
      const MapRequest request{press->writer, World(order.entry.key), order.window};
      const std::string reason =
          forced_ ? "forced" : freshness(request, root_ / order.entry.folder).fault;
      if (reason.empty()) continue;
      console_.print(fmt::format("{}\t{}\n", order.entry.folder, reason));
      ++made_;
    }
    console_.say(fmt::format("would make {}, and skip {}", counted(made_, "map"), count_ - made_));
  }

  ExitStatus make_maps() {
    digests_.resize(count_);
    // Whole maps share out best. Threads go inside a map only when there are too few of them.
    const auto threads_each =
        static_cast<int>(std::max<std::int64_t>(1, threads_ / std::max<std::int64_t>(1, count_)));
    std::atomic<std::int64_t> done = 0;
    parallel_for(count_, threads_, [&](std::size_t i) {
      const Order order = plan_[shard_.place_of(static_cast<std::int64_t>(i))];
      try {
        std::ranges::copy(make_map(order, threads_each), digests_[i].begin());
      } catch (const InputError& error) {
        note_failure(i, order, error.what(), BadInput);
      } catch (const std::exception& error) {
        note_failure(i, order, error.what(), SystemFailure);
      }
      console_.progress("maps", ++done, count_);
    });
    const std::int64_t failed = std::ssize(errors_);
    console_.say(fmt::format("made {} in {}; {} unchanged, {} failed", counted(made_, "map"),
                             root_.string(), count_ - made_ - failed, failed));
    return status_;
  }

  void write_index(bool with_contact_sheets, StagedFiles& staged) const {
    const Digests sheets =
        with_contact_sheets ? write_contact_sheets(plan_, threads_, staged, console_) : Digests{};
    const auto entry_at = [&](std::int64_t i) {
      BatchEntry entry = plan_[i].entry;
      entry.manifest_digest.assign(digests_[i].begin(), digests_[i].end());
      if (errors_.contains(i)) entry.error = errors_.at(i);
      return entry;
    };
    staged.write(batch_index_name,
                 [&](const Sink& sink) { write_batch_index(count_, entry_at, sheets, sink); });
    staged.commit();
  }

 private:
  /// Returns its manifest's digest.
  std::string make_map(const Order& order, int threads) {
    const auto press = plan_.press_for(order);
    const MapRequest request{press->writer, World(order.entry.key), order.window, threads};
    StagedFiles staged(root_ / order.entry.folder);
    if (!forced_ && fs::exists(staged.folder())) {
      staged.open();
      const Freshness found = freshness(request, staged.folder());
      if (found.fault.empty()) return found.manifest_digest;
    }
    std::string digest = replace_map_folder(request, staged).manifest_digest;
    ++made_;
    return digest;
  }

  void note_failure(std::size_t index, const Order& order, const std::string& problem,
                    ExitStatus status) {
    const std::lock_guard lock(mutex_);
    console_.complain(fmt::format("{}: {}", order.entry.folder, problem));
    // The index names no folder of this machine.
    const std::string home = (plan_.press_for(order)->recipe.file.path.parent_path() / "").string();
    errors_[static_cast<std::int64_t>(index)] =
        status == SystemFailure ? "the map could not be written"
                                : problem.substr(problem.starts_with(home) ? home.size() : 0);
    status_ = std::max(status_, status);
  }

  const BatchPlan& plan_;
  Console& console_;
  fs::path root_;
  Shard shard_;
  std::int64_t count_;
  int threads_;
  bool forced_;

  /// All that is kept of a map that is done.
  std::vector<std::array<char, 16>> digests_;
  std::atomic<std::int64_t> made_ = 0;
  std::mutex mutex_;
  std::map<std::int64_t, std::string> errors_;
  ExitStatus status_ = Done;
};

ExitStatus run_batch(const Arguments& arguments) {
  Console console(arguments);
  const fs::path root = output_folder(arguments);
  if (root == "-") refuse("a batch is many files, so -o takes a folder");
  if (arguments.has("--shard") && arguments.has("--depfile"))
    refuse("a shard writes no index, so --depfile has no target");
  Depfile depfile;
  const BatchPlan plan(arguments, depfile.reader(), console);
  Batch batch(plan, arguments, console);
  if (arguments.has("--dry-run")) {
    batch.list_stale_maps();
    return Done;
  }
  if (arguments.has("--shard")) return batch.make_maps();

  refuse_replacing_other(root / batch_index_name, "maps");

  write_depfile(arguments, depfile, root / batch_index_name);
  // Held throughout, so that the index describes the maps as they lie there.
  StagedFiles staged(root);
  staged.open();
  const ExitStatus status = batch.make_maps();
  batch.write_index(arguments.has("--contact-sheet"), staged);
  return status;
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
