#include "jobs/batch/contact_sheet.h"

#include "codecs/png.h"
#include "core/digest.h"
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

std::string basis_of_sheet(const std::vector<Order>& orders, const BatchPlan& plan) {
  Digest digest;
  for (const Order& order : orders) {
    const auto [x, y, width, height] = order.window;
    digest.add(fmt::format("{} {} {} {} {} {} {}\n", plan.basis_of(order), x, y, width, height,
                           order.entry.key.tick, order.entry.folder));
  }
  return digest.text();
}

}  // namespace

ContactSheets write_contact_sheets(const BatchPlan& plan, const ContactSheets& known, int threads,
                                   Destination& destination, const Listener& listener) {
  const auto has = [](const Digests& digests, const std::string& name,
                      const std::optional<std::string>& digest) {
    return digests.contains(name) && digests.at(name) == digest;
  };
  ContactSheets sheets;
  for (std::int64_t next = 0; next < plan.size();) {
    const std::string name = next == 0
                                 ? "contact-sheet.png"
                                 : fmt::format("contact-sheet-{}.png", sheets.files.size() + 1);
    std::vector<Order> orders;
    while (orders.size() < maps_on_a_sheet && next < plan.size()) orders.push_back(plan[next++]);
    sheets.bases[name] = basis_of_sheet(orders, plan);
    if (has(known.bases, name, sheets.bases[name]) &&
        has(known.files, name, digest_of_file(destination.folder() / name))) {
      sheets.files[name] = known.files.at(name);
    } else {
      std::vector<Card> cards(orders.size());
      parallel_for(cards.size(), threads,
                   [&](std::size_t i) { cards[i] = card_for(orders[i], plan); });
      sheets.files[name] =
          destination.write(name, [&](const Sink& sink) { write_png(card_sheet(cards), sink); });
    }
    listener.progress("contact sheet", next, plan.size());
  }
  return sheets;
}

}  // namespace seedmap
