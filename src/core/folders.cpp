#include "core/folders.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace seedmap {

void refuse_folder(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return;
  Names files;
  for (const fs::path& file : fs::directory_iterator(path, ignored)) {
    if (fs::is_regular_file(file, ignored) && !file.filename().string().starts_with('.'))
      files.push_back(file.generic_string());
  }
  std::ranges::sort(files);
  refuse("{} is a folder; give the file itself{}", path.string(),
         files.empty() ? "" : " (it has " + abridged(files) + ')');
}

}  // namespace seedmap
