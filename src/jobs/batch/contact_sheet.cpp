#include "jobs/batch/contact_sheet.h"

#include "codecs/png.h"
#include "core/error.h"
#include "core/parallel.h"
#include "draw/card_sheet.h"
#include "draw/projection.h"
#include "draw/render.h"
#include "draw/sprite.h"

namespace seedmap {
namespace {

constexpr int maps_on_a_sheet = 100;
constexpr int thumbnail_side = 192;
/// Of a larger map, the top left corner is shown.
constexpr int most_cells_shown = 1024;

/// Made from the map and not from its PNG, which the batch may not have.
Image thumbnail(const Recipe& recipe, const Order& order) {
  const Rect window =
      order.window.overlap({order.window.x, order.window.y, most_cells_shown, most_cells_shown});
  const int scale = 1 + thumbnail_side / std::max(window.width, window.height);
  const Image picture = render(generate(recipe, World(order.entry.key), window), scale, 1);
  const auto [width, height] = picture.size();
  const auto shrunk = [longest = std::max(width, height)](int side) {
    return std::max(1, side * thumbnail_side / longest);
  };
  return resized(picture, {shrunk(width), shrunk(height)});
}

Card card_for(const Order& order, const BatchPlan& plan) {
  const BatchEntry& entry = order.entry;
  Card card{{}, {entry.folder.substr(entry.name.size() + 1), entry.name}};
  try {
    card.picture = thumbnail(plan.press_for(order)->recipe, order);
  } catch (const InputError&) {
    card.caption[0] += " failed";
  }
  return card;
}

}  // namespace

Digests write_contact_sheets(const BatchPlan& plan, int threads, Destination& destination,
                             const Listener& listener) {
  Digests sheets;
  for (std::int64_t first = 0; first < plan.size(); first += maps_on_a_sheet) {
    std::vector<Card> cards(std::min<std::int64_t>(maps_on_a_sheet, plan.size() - first));
    parallel_for(cards.size(), threads, [&](std::size_t i) {
      cards[i] = card_for(plan[first + static_cast<std::int64_t>(i)], plan);
    });
    const std::string name =
        first == 0 ? "contact-sheet.png" : fmt::format("contact-sheet-{}.png", sheets.size() + 1);
    sheets[name] =
        destination.write(name, [&](const Sink& sink) { write_png(card_sheet(cards), sink); });
    listener.progress("contact sheet", first + std::ssize(cards), plan.size());
  }
  return sheets;
}

}  // namespace seedmap
