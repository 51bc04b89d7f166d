// The explorer's own WebAssembly module. It has one function, which takes a request and gives a
// reply. Files are read from the file system that Emscripten keeps in memory.
#include "art.h"
#include "cells.h"
#include "codecs/json.h"
#include "params/presets.h"
#include "params/schema.h"
#include "pipeline.h"
#include "source/seeds.h"
#include "views.h"

namespace seedmap::explorer {
namespace {

CatalogCache catalogs;
std::unique_ptr<Design> open_design;

/// Keeps the earlier design if this one is refused.
Json open_file(const Json& request) {
  open_design =
      std::make_unique<Design>(request.at("path").get<std::string>(), request.at("text"), catalogs);
  return nullptr;
}

/// For a file that the page cannot pass on as text, since it is not in UTF-8.
Json check_syntax(const Json& request) {
  const std::string path = request.at("path");
  parse_json(read_file(path), path);
  return nullptr;
}

/// For when the files have changed.
Json forget_files(const Json& /*request*/) {
  catalogs.entries.clear();
  open_design.reset();
  return nullptr;
}

Json list_built_ins(const Json& /*request*/) {
  Json files = Json::object();
  for (const BuiltInFile& file : built_in_files()) {
    if (!file.path.starts_with("old/"))
      files[std::string(file.path)] = attached_bytes(std::string(file.bytes));
  }
  return {{"files", files}, {"schema", json_schema(parameter_file_type(), "")}};
}

Json read_seed(const Json& request) {
  const std::string kind = request.at("kind");
  const std::string text = request.at("text");
  const Seed seed = kind == "phrase" ? phrase_seed(text)
                    : kind == "code" ? code_seed(text)
                                     : parse_seed(text);
  return {{"seed", seed},
          {"code", seed_code(seed)},
          {"notice", kind == "code" ? code_notice(text).value_or("") : ""}};
}

Json answer(const Json& request) {
  static const std::map<std::string, Json (*)(const Json&)> alone = {
      {"open", open_file},   {"forget", forget_files},     {"builtIns", list_built_ins},
      {"seed", read_seed},   {"start", start_from_art},    {"plan", plan_from_entry},
      {"sheet", draw_sheet}, {"autotile", place_autotile}, {"syntax", check_syntax}};
  static const std::map<std::string, Json (*)(Design&, const Json&)> of_design = {
      {"describe", describe}, {"inputs", list_inputs},       {"view", draw_view},
      {"png", draw_png},      {"sites", list_sites},         {"locate", locate_sites},
      {"cell", read_cell},    {"pipeline", survey_pipeline}, {"explain", explain_cell}};
  const std::string job = request.at("job");
  if (alone.contains(job)) return alone.at(job)(request);
  if (!open_design) throw std::logic_error("no file is open");
  return of_design.at(job)(*open_design, request);
}

}  // namespace
}  // namespace seedmap::explorer

/// Gives {"result": ...} or {"error": "..."}, which is valid until the next call.
extern "C" const char* explorer_call(const char* request) {
  using seedmap::Json;
  static std::string reply;
  seedmap::explorer::forget_attachments();
  Json outcome;
  try {
    outcome["result"] = seedmap::explorer::answer(Json::parse(request));
  } catch (const std::exception& error) {
    outcome = {{"error", error.what()}};
  }
  reply = outcome.dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
