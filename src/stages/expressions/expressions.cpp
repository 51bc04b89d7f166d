#include "stages/expressions/expressions.h"

#include "stages/expressions/binder.h"

namespace seedmap {

Type expression_type() { return type::text("expression"); }

PassId add_amount(const Value& text, int places, StageBuilder& builder) {
  const Expression expression(text);
  return Binder(expression, text, builder).add_amount(expression.root(), places);
}

PassId add_condition(const Value& text, StageBuilder& builder) {
  const Expression expression(text);
  return Binder(expression, text, builder).add_condition(expression.root());
}

}  // namespace seedmap
