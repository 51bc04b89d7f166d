// seedmap verify
#include "jobs/verify.h"

#include "cli/map_options.h"

namespace seedmap::cli {
namespace {

ExitStatus run_verify(const Arguments& arguments) {
  Console console(arguments);
  bool all_match = true;
  for (const std::string& path : arguments.all("FILE"))
    all_match &= verify(path, thread_count(arguments), console.listener());
  return all_match ? Done : Negative;
}

}  // namespace

Command verify_command() {
  const Option file{"FILE", Option::Count::OneOrMore, "",
                    "A map's manifest.json or a batch's index.json, or its folder; or a save"};
  return {"verify",
          "Regenerate maps, and compare them, their inputs and their files with their manifests.",
          "seedmap verify out/manifest.json",
          {file, threads_option(), quiet_option()},
          run_verify};
}

}  // namespace seedmap::cli
