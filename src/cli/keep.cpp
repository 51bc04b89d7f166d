// seedmap keep
#include "jobs/save/keep.h"

#include "cli/map_options.h"

namespace seedmap::cli {
namespace {

ExitStatus run_keep(const Arguments& arguments) {
  Console console(arguments);
  keep_version(arguments.text("FILE"), arguments.all("--set"), console.listener());
  return Done;
}

}  // namespace

Command keep_command() {
  using Count = Option::Count;
  return {
      "keep",
      "Store this version of a parameter file and its art, so that its saves outlive a change.",
      "seedmap keep overworld.json",
      {{"FILE", Count::Required, "", "A parameter file; its versions go into NAME.kept beside it"},
       {"--set", Count::Any, "KEY=VALUE", "Keep the files that are read with this override"},
       quiet_option()},
      run_keep};
}

}  // namespace seedmap::cli
