// seedmap schema
#include "params/schema.h"

#include "cli/command.h"
#include "core/staged_files.h"
#include "params/reference.h"
#include "world/recipe.h"

namespace seedmap::cli {
namespace {

ExitStatus run_schema(const Arguments& arguments) {
  write_standard_output(arguments.has("--markdown")
                            ? reference_page(parameter_file_type(), "Parameter file reference")
                            : json_schema(parameter_file_type(), "seedmap parameter file"));
  return Done;
}

}  // namespace

Command schema_command() {
  return {"schema",
          "Print the JSON Schema of parameter files, for editors.",
          "seedmap schema > seedmap.schema.json",
          {{"--markdown", Option::Count::Flag, "", "Print the reference page instead"}},
          run_schema};
}

}  // namespace seedmap::cli
