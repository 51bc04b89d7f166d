#include "export/batch_index.h"

#include "export/manifest.h"
#include "export/staged_files.h"
#include "random/seed_text.h"

namespace seedmap {

void write_batch_index(const std::vector<BatchEntry>& entries, const fs::path& folder) {
  Names lines;
  for (const BatchEntry& entry : entries) {
    lines.push_back(fmt::format(
        R"(    {{"name": {}, "seed": {}, "code": "{}", "path": {}, "manifest": {}, "digest": "{}"}})",
        json_string(entry.name), entry.seed, seed_code(entry.seed), json_string(entry.folder()),
        json_string(entry.folder() + '/' + manifest_name), entry.manifest_digest));
  }
  StagedFiles staged(folder);
  staged.write(batch_index_name, fmt::format("{{\n  \"format\": {},\n  \"maps\": [\n{}\n  ]\n}}\n",
                                             current_format, join(lines, ",\n")));
  staged.commit();
}

}  // namespace seedmap
