// Makes the maps of a plan that are not there yet, and their index.
#pragma once

#include "jobs/batch/batch_plan.h"

namespace seedmap {

struct BatchOptions {
  fs::path folder;
  int threads = 1;
  /// A shard writes no index.
  std::optional<Shard> shard{};
  bool is_forced = false;
  bool has_contact_sheets = false;
  /// Whether to remove the maps that it does not list, though none of the files that it read.
  bool prunes = false;
  InputFiles inputs{};
};

/// The worst that befell a map. The others are made all the same.
enum class BatchResult { Done, BadInput, SystemFailure };

/// Prints which maps would be made and why.
void list_stale_maps(const BatchPlan& plan, const BatchOptions& options, const Listener& listener);

/// Refuses a folder whose index.json is someone else's.
void check_batch_folder(const fs::path& folder);

BatchResult make_batch(const BatchPlan& plan, const BatchOptions& options,
                       const Listener& listener);

}  // namespace seedmap
