#include "jobs/batch/batch.h"

#include <atomic>
#include <mutex>
#include <set>

#include "core/parallel.h"
#include "jobs/batch/contact_sheet.h"
#include "jobs/batch/leftovers.h"
#include "jobs/map_folder.h"

namespace seedmap {
namespace {

/// One slip in a file may show in all of its maps.
constexpr std::size_t most_maps_warned_of = 5;

Judge is_index() { return ours_by({R"("maps": [)"}); }

class Batch {
 public:
  Batch(const BatchPlan& plan, const BatchOptions& options, const Listener& listener)
      : plan_(plan),
        listener_(listener),
        root_(options.folder),
        shard_(options.shard.value_or(Shard{})),
        count_(shard_.share_of(plan.size())),
        threads_(options.threads),
        forced_(options.is_forced) {}

  void list_stale_maps() {
    for (std::int64_t i = 0; i < count_; ++i) {
      const Order order = plan_[shard_.place_of(i)];
      const auto press = plan_.press_for(order);
      const MapRequest request = request_for(order, *press, 1);
      const std::string reason =
          forced_ ? "forced" : freshness(request, root_ / order.entry.folder).fault;
      if (reason.empty()) continue;
      listener_.print(fmt::format("{}\t{}\n", order.entry.folder, reason));
      ++made_;
    }
    listener_.say(fmt::format("would make {}, and skip {}", counted(made_, "map"), count_ - made_));
  }

  BatchResult make_maps() {
    digests_.resize(count_);
    // Whole maps share out best. Threads go inside a map only when there are too few of them.
    const auto threads_each =
        static_cast<int>(std::max<std::int64_t>(1, threads_ / std::max<std::int64_t>(1, count_)));
    std::atomic<std::int64_t> done = 0;
    parallel_for(count_, threads_, [&](std::size_t i) {
      const Order order = plan_[shard_.place_of(static_cast<std::int64_t>(i))];
      try {
        std::ranges::copy(make_map(i, order, threads_each), digests_[i].begin());
      } catch (const InputError& error) {
        note_failure(i, order, error.what(), BatchResult::BadInput);
      } catch (const std::exception& error) {
        note_failure(i, order, error.what(), BatchResult::SystemFailure);
      }
      listener_.progress("maps", ++done, count_);
    });
    warn_of_shortfalls();
    if (own_atlases_ > 1)
      listener_.say("note: each map has its own copy of the atlas; --share-atlas writes just one");
    const std::int64_t failed = std::ssize(errors_);
    listener_.say(fmt::format("made {} in {}; {} unchanged, {} failed", counted(made_, "map"),
                              root_.string(), count_ - made_ - failed, failed));
    return status_;
  }

  /// Returns the contact sheets.
  Digests write_index(bool with_contact_sheets, Destination& destination) const {
    ContactSheets sheets;
    if (with_contact_sheets) {
      const ContactSheets known = forced_ ? sheets : contact_sheets_in(root_ / batch_index_name);
      sheets = write_contact_sheets(plan_, known, threads_, destination, listener_);
    }
    const auto entry_at = [&](std::int64_t i) {
      BatchEntry entry = plan_[i].entry;
      entry.manifest_digest.assign(digests_[i].begin(), digests_[i].end());
      if (errors_.contains(i)) entry.error = errors_.at(i);
      return entry;
    };
    destination.write(
        batch_index_name,
        [&](const Sink& sink) { write_batch_index(count_, entry_at, sheets, sink); }, is_index());
    listener_.say_all(destination.commit().notes);
    return sheets.files;
  }

  Names unlisted() const {
    return unlisted_maps(root_,
                         {plan_.size(), [&](std::int64_t i) { return plan_[i].entry.folder; }});
  }

  std::optional<std::vector<fs::path>> atlases() const {
    if (status_ != BatchResult::Done) return std::nullopt;
    return std::vector(atlases_.begin(), atlases_.end());
  }

 private:
  MapRequest request_for(const Order& order, const Press& press, int threads) const {
    return {.writer = press.writer,
            .world = World(order.entry.key),
            .window = order.window,
            .threads = threads,
            .shared_atlas = plan_.shared_atlas_of(order, root_)};
  }

  /// The first map that needs an atlas writes it, and the others wait for that.
  void share_atlas(const MapRequest& request) {
    const std::lock_guard lock(mutex_);
    if (!request.shared_atlas || atlases_.contains(request.shared_atlas->folder)) return;
    listener_.say_all(write_shared_atlas(request));
    atlases_.insert(request.shared_atlas->folder);
  }

  /// Returns its manifest's digest.
  std::string make_map(std::size_t index, const Order& order, int threads) {
    const auto press = plan_.press_for(order);
    const MapRequest request = request_for(order, *press, threads);
    share_atlas(request);
    Destination destination(root_ / order.entry.folder, files_behind(press->recipe));
    if (!forced_ && fs::exists(destination.folder())) {
      destination.keep_dates();
      destination.open();
      const Freshness found = freshness(request, destination.folder());
      if (found.fault.empty()) return renew_manifest(found, destination);
    }
    const MapReport report = write_map_folder(request, destination);
    listener_.say_all(report.files.notes);
    note_shortfalls(index, order, report.shortfalls);
    own_atlases_ += !request.shared_atlas && press->writer.options().has_atlas();
    ++made_;
    return report.manifest_digest;
  }

  void note_shortfalls(std::size_t index, const Order& order, Names shortfalls) {
    if (shortfalls.empty()) return;
    for (std::string& line : shortfalls) line = fmt::format("{}: {}", order.entry.folder, line);
    const std::lock_guard lock(mutex_);
    shortfalls_[index] = std::move(shortfalls);
    if (shortfalls_.size() <= most_maps_warned_of) return;
    shortfalls_.erase(std::prev(shortfalls_.end()));
    ++untold_shortfalls_;
  }

  void warn_of_shortfalls() const {
    for (const auto& map : shortfalls_) listener_.warn_of(map.second);
    if (untold_shortfalls_ > 0)
      listener_.warn_of({"there are warnings for " + counted(untold_shortfalls_, "further map")});
  }

  void note_failure(std::size_t index, const Order& order, const std::string& problem,
                    BatchResult status) {
    const std::lock_guard lock(mutex_);
    listener_.complain(fmt::format("{}: {}", order.entry.folder, problem));
    // The index names no folder of this machine.
    const std::string home = (plan_.press_for(order)->recipe.file.path.parent_path() / "").string();
    errors_[static_cast<std::int64_t>(index)] =
        status == BatchResult::SystemFailure
            ? "the map could not be written"
            : problem.substr(problem.starts_with(home) ? home.size() : 0);
    status_ = std::max(status_, status);
  }

  const BatchPlan& plan_;
  const Listener& listener_;
  fs::path root_;
  Shard shard_;
  std::int64_t count_;
  int threads_;
  bool forced_;

  /// All that is kept of a map that is done.
  std::vector<std::array<char, 16>> digests_;
  std::atomic<std::int64_t> made_ = 0;
  std::atomic<std::int64_t> own_atlases_ = 0;
  std::mutex mutex_;
  std::set<fs::path> atlases_;
  std::map<std::int64_t, std::string> errors_;
  /// Of the first maps that have any, and the number of the others.
  std::map<std::size_t, Names> shortfalls_;
  std::size_t untold_shortfalls_ = 0;
  BatchResult status_ = BatchResult::Done;
};

}  // namespace

void list_stale_maps(const BatchPlan& plan, const BatchOptions& options, const Listener& listener) {
  Batch batch(plan, options, listener);
  batch.list_stale_maps();
  if (options.shard) return;
  const Names unlisted = batch.unlisted();
  if (!options.prunes) return note_unlisted_maps(unlisted, options.folder, listener);
  for (const std::string& folder : unlisted)
    listener.print(folder + "\tit is not listed, and would be removed\n");
}

void check_batch_folder(const fs::path& folder) {
  Destination(folder).check(batch_index_name, is_index());
}

BatchResult make_batch(const BatchPlan& plan, const BatchOptions& options,
                       const Listener& listener) {
  Batch batch(plan, options, listener);
  if (options.shard) return batch.make_maps();
  // Held throughout, so that the index describes the maps as they lie there.
  Destination destination(options.folder);

  destination.open();
  const BatchResult result = batch.make_maps();
  const Digests sheets = batch.write_index(options.has_contact_sheets, destination);
  if (options.prunes) {
    prune(batch.unlisted(), options.folder, {options.inputs, sheets, batch.atlases()}, listener);
  } else {
    note_unlisted_maps(batch.unlisted(), options.folder, listener);
  }
  return result;
}

}  // namespace seedmap
