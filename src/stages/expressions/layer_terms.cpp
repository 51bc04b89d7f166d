// The terms of an expression that read layers: a name, `is`, `distance` and `rank`.
#include "core/error.h"
#include "stages/expressions/binder.h"
#include "stages/pieces.h"

namespace seedmap {
namespace {

constexpr int near_distance = 32;
constexpr int usual_distance = 64;
constexpr std::int64_t max_objects_in_reach = 16384;

}  // namespace

template <class Action>
auto Binder::at_term(const Term& term, Action action, const std::string& advice) const {
  try {
    return action(place_);
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    const std::string place = place_.path().text() + ": ";
    if (!message.starts_with(place)) throw;
    const std::string problem(message.substr(place.size()));
    fail(term, problem.starts_with("unknown") ? problem + advice : problem);
  }
}

Layer Binder::layer_of(const Term& term) {
  return at_term(term, [&](const Value& place) { return builder_.layer(term.name, place); });
}

Binder::Bound Binder::named(const Term& term, Cell offset) {
  if (const std::optional<int> variable = variable_of(term)) {
    return {coordinate(std::array{Op::X, Op::Y, Op::Floor, Op::Tick}[*variable],
                       std::array{offset.x, offset.y, 0, 0}[*variable])};
  }
  const Layer layer = at_term(
      term, [&](const Value& place) { return builder_.layer(term.name, place); },
      fmt::format("; for a class or a tile, write is(LAYER, {})", term.name));
  return layer.type == LayerType::Field ? Bound{read(layer.pass, offset), false, 1}
                                        : selected(layer, {}, offset);
}

Binder::Bound Binder::read_selection(PassId pass, Cell offset, const Selection& selection) {
  std::vector<int> table;
  table.reserve(selection.size());
  for (const std::uint16_t is_selected : selection) table.push_back(is_selected ? fixed::one : 0);
  return {read(pass, offset, std::make_shared<const std::vector<int>>(std::move(table)), false),
          true};
}

ObjectChoice Binder::chosen_objects(const Layer& layer, std::span<const Term> names) const {
  Names known;
  for (const Object& sort : layer.sorts)
    known.insert(known.end(), {sort.type, sort.name(), sort.title()});
  ObjectChoice choice{layer, {}};
  for (const Term& name : names) {
    at_term(name, [&](const Value& place) { return place.index_in(known, name.name, "object"); });
    choice.names.push_back(name.name);
  }
  return choice;
}

Binder::Bound Binder::selected(const Layer& layer, std::span<const Term> names, Cell offset) {
  if (layer.type == LayerType::Objects)
    return read_selection(add_covered_cells(chosen_objects(layer, names), builder_), offset,
                          {0, 1});
  const Catalog& catalog = builder_.catalog();
  Selection selection(
      1 + (layer.type == LayerType::Classes ? layer.classes.size() : catalog.tile_count()),
      names.empty());
  selection[0] = 0;
  for (const Term& name : names) {
    const Selection one = at_term(name, [&](const Value& place) {
      return selected_values({name.name}, place.path(), layer, catalog);
    });
    std::ranges::transform(selection, one, selection.begin(), std::bit_or<std::uint16_t>());
  }
  return read_selection(
      layer.type == LayerType::Tiles ? add_footprints(layer.pass, builder_) : layer.pass, offset,
      selection);
}

Binder::Bound Binder::membership(const Term& call, Cell offset) {
  const Layer layer = layer_of(call.arguments[0]);
  if (layer.type == LayerType::Field)
    fail(call.arguments[0], "this layer is a field, so compare it with a number");
  return selected(layer, std::span(call.arguments).subspan(1), offset);
}

std::optional<ObjectChoice> Binder::listed_objects(const Term& term) {
  const std::span<const Term> names =
      term.calls("is") ? std::span(term.arguments) : std::span(&term, 1);
  if (names[0].form == Term::Form::Number || names[0].form == Term::Form::Call || variable_of(term))
    return std::nullopt;
  const Layer layer = layer_of(names[0]);
  return layer.listing ? std::optional(chosen_objects(layer, names.subspan(1))) : std::nullopt;
}

void Binder::offer_half_the_limit(const Term& call, int limit) const {
  const Term& number = call.arguments[1];
  if (limit <= near_distance || number.form != Term::Form::Number) return;
  std::string text = place_.text();
  text.replace(number.offset, number.name.size(), std::to_string(limit / 2));
  builder_.offer_shortcut({{place_.path(), text}});
  text.insert(text.find(')', number.offset), ")").insert(call.offset, "(2 * ");
  builder_.offer_shortcut({{place_.path(), text}});
}

Binder::Bound Binder::distance(const Term& call, Cell offset) {
  const std::optional<ObjectChoice> objects = listed_objects(call.arguments[0]);
  const int limit =
      whole_constant(call.arguments[1], 1, objects ? max_object_distance : max_cell_distance);
  if (objects && limit > usual_distance &&
      objects->layer.listing.value().most_in(2 * limit) > max_objects_in_reach)
    fail(call.arguments[1],
         fmt::format("more than {} objects could lie within this limit; lower it",
                     max_objects_in_reach));
  offer_half_the_limit(call, limit);
  const PassId pass = builder_.shared(call.spelling(), [&] {
    return objects ? add_distance(*objects, limit, builder_)
                   : add_distance(another().add_condition(call.arguments[0]), limit, builder_);
  });
  return {
      apply(Op::Multiply, read(pass, offset), whole(1 << (fixed::bits - distance_places(limit)))),
      false, limit};
}

Binder::Bound Binder::rank(const Term& call, Cell offset) {
  const Term& field = call.arguments[0];
  const bool is_layer =
      field.form != Term::Form::Call && field.form != Term::Form::Number && !variable_of(field);
  if (is_layer && layer_of(field).type != LayerType::Field) fail(field, "only a field has a rank");
  const PassId pass = is_layer ? layer_of(field).pass : builder_.shared(call.spelling(), [&] {
    return another().add_amount(field, fixed::bits);
  });
  return {read(pass, offset,
               std::make_shared<const std::vector<int>>(rank_table(builder_.census(pass)))),
          false, 1};
}

}  // namespace seedmap
