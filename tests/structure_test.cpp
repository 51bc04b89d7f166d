// The order of the folders, which docs/architecture.md explains.
#include <doctest/doctest.h>

#include <set>

#include "stages/registry.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const Names folder_order = {"core",       "random", "codecs", "params", "catalog",
                            "algorithms", "stages", "world",  "draw",   "formats",
                            "records",    "source", "jobs",   "api",    "cli"};

/// The text of each source file, by its path under src/.
std::map<std::string, std::string> source_files() {
  std::map<std::string, std::string> files;
  for (const fs::path& path : fs::recursive_directory_iterator(project_dir() / "src")) {
    if (path.extension() == ".cpp" || path.extension() == ".h")
      files[path.lexically_relative(project_dir() / "src").generic_string()] = read_file(path);
  }
  return files;
}

/// "" for a file that is not in a kind's folder.
std::string kind_folder_of(const Names& path) {
  const bool is_kind =
      path[0] == "stages" && std::ranges::count(stage_kinds(), path[1], &StageKind::name) > 0;
  return is_kind ? path[1] : "";
}

bool may_include(const std::string& file, const std::string& header) {
  const Names from = split(file, "/");
  const Names to = split(header, "/");
  if (to[0] == "seedmap") return from[0] == "api";
  if (from[0] == "algorithms" && to[0] == "params") return false;
  if (from[0] == "cli" && to[0] == "api") return false;
  if (!kind_folder_of(to).empty() && kind_folder_of(to) != kind_folder_of(from)) return false;
  return find_name(folder_order, to[0]).value_or(99) <=
         find_name(folder_order, from[0]).value_or(-1);
}

}  // namespace

TEST_CASE("each folder includes only those before it, and nothing includes a kind") {
  REQUIRE_FALSE(may_include("world/map.cpp", "draw/render.h"));
  REQUIRE_FALSE(may_include("stages/paint/paint.cpp", "stages/wfc/setup.h"));
  Names faults;
  int includes = 0;
  for (const auto& [file, text] : source_files()) {
    for (const std::string& line : split(text, "\n")) {
      if (!line.starts_with("#include \"")) continue;
      ++includes;
      if (!may_include(file, split(line, "\"")[1])) faults.push_back(file + ": " + line);
    }
  }
  CHECK(includes > 500);
  CHECK(join(faults, "\n") == "");
}

TEST_CASE("jobs print nothing, and every file that they write passes the guard") {
  const std::set<std::string> plumbing = {
      "core/staged_files.cpp", "core/staged_files.h",        "jobs/destination.cpp",
      "jobs/destination.h",    "records/ledger.cpp",         "records/ledger.h",
      "core/file_system.h",    "core/posix/file_system.cpp", "core/windows/file_system.cpp"};
  std::vector<std::string> faults;
  for (const auto& [file, text] : source_files()) {
    if (plumbing.contains(file)) continue;
    const Names writers = {"StagedFiles", "ofstream", "fopen", "open_for_writing"};
    const Names printers = {
        "fputs", "std::cout", "std::cerr", "fmt::print", "write_standard_output", "CLI11"};
    for (const std::string& word : file.starts_with("cli/") ? writers : writers + printers)
      if (text.find(word) != std::string::npos) faults.push_back(file + " has " + word);
  }
  CHECK(join(faults, "\n") == "");
}

TEST_CASE("no code asks which kind a stage is, or which format a file has") {
  std::vector<std::string> faults;
  for (const auto& [file, text] : source_files()) {
    for (const char* question :
         {".kind == \"", ".kind != \"", "recipe.format <", "recipe.format >", "recipe.format =="}) {
      if (!file.starts_with("stages/") && text.find(question) != std::string::npos)
        faults.push_back(file + " has " + question);
    }
  }
  CHECK(join(faults, "\n") == "");
}

TEST_CASE("the folders of the tests are those of the source") {
  const fs::path tests = project_dir() / "tests";
  for (fs::recursive_directory_iterator entry(tests), end; entry != end; ++entry) {
    if (entry->path().filename() == "node_modules") entry.disable_recursion_pending();
    if (!entry->path().string().ends_with("_test.cpp")) continue;
    CHECK_MESSAGE(fs::is_directory(project_dir() / "src" /
                                   entry->path().parent_path().lexically_relative(tests)),
                  entry->path().string());
  }
  for (const StageKind& kind : stage_kinds())
    CHECK(fs::is_directory(project_dir() / "src/stages" / kind.name));
}
