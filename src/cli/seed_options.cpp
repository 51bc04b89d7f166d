#include "cli/seed_options.h"

#include "source/seeds.h"

namespace seedmap::cli {
namespace {

void note_phrase(const std::string& text, Console& console) {
  if (const auto notice = phrase_notice(text)) console.say("note: " + *notice);
}

Seed typed_seed(const std::string& option, const std::string& text, Console& console) {
  if (option == "--phrase") {
    note_phrase(text, console);
    return phrase_seed(text);
  }
  if (option == "--code") {
    if (const auto notice = code_notice(text)) console.say("note: " + *notice);
    return code_seed(text);
  }
  if (is_phrase(text))
    refuse(
        "the seed \"{0}\" is not a whole number from 0 to 4294967295; to make a seed of text, "
        "write --phrase \"{0}\"",
        text);
  return parse_seed(text);
}

}  // namespace

Options seed_options() {
  using Count = Option::Count;
  return {{"--seed", Count::Optional, "NUMBER", "The seed, from 0 to 4294967295"},
          {"--code", Count::Optional, "CODE", "The seed as seven characters, such as 00009IX"},
          {"--phrase", Count::Optional, "TEXT", "A seed made from any text"}};
}

std::optional<Seed> given_seed(const Arguments& arguments, const Source& source, Console& console) {
  arguments.at_most_one_of({"--seed", "--code", "--phrase"});
  for (const Option& option : seed_options()) {
    if (arguments.has(option.names))
      return typed_seed(option.names, arguments.text(option.names), console);
  }
  return source.recorded() ? std::optional(source.recorded()->key.seed) : std::nullopt;
}

Seed required_seed(const Arguments& arguments, const Source& source, Console& console) {
  const std::optional<Seed> seed = given_seed(arguments, source, console);
  if (!seed)
    refuse("this belongs to one world: give --seed, --code or --phrase, or a manifest as SOURCE");
  log_seed(*seed, console);
  return *seed;
}

void log_seed(Seed seed, Console& console) { console.say(seed_line(seed)); }

Options seed_list_options() {
  using Count = Option::Count;
  return {{"--seeds", Count::Any, "LIST", "Seeds, ranges and phrases, such as 1..100,777,dragon"},
          {"--seed", Count::Any, "NUMBER", "One seed; may be repeated"},
          {"--code", Count::Any, "CODE", "A seed as seven characters; may be repeated"},
          {"--phrase", Count::Any, "TEXT", "A seed made from any text; may be repeated"}};
}

Names typed_seeds(const Arguments& arguments) {
  Names typed;
  for (const Option& option : seed_list_options()) typed = typed + arguments.all(option.names);
  return typed;
}

SeedList chosen_seeds(const Arguments& arguments, Console& console) {
  std::vector<Seed> singles;
  for (const Option& option : seed_options()) {
    for (const std::string& text : arguments.all(option.names))
      singles.push_back(typed_seed(option.names, text, console));
  }
  for (const std::string& list : arguments.all("--seeds")) {
    for (const std::string& part : split(list, ",")) note_phrase(part, console);
  }
  return SeedList(arguments.all("--seeds"), singles);
}

Option shard_option() {
  return {"--shard", Option::Count::Optional, "I/N", "Do only part I of N, from 1/N to N/N"};
}

Shard chosen_shard(const Arguments& arguments) {
  if (!arguments.has("--shard")) return {};
  const Names parts = split(arguments.text("--shard"), "/");
  const Shard shard{parse_number<int>(parts.front()).value_or(0),
                    parse_number<int>(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count) {
    refuse("--shard: \"{}\" is not like 2/8; the parts run from 1/8 to 8/8",
           arguments.text("--shard"));
  }
  return shard;
}

}  // namespace seedmap::cli
