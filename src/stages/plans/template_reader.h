// Reads room templates, written as rows of text or drawn in Tiled.
#pragma once

#include "stages/plans/template.h"

namespace seedmap::plans {

constexpr int max_template_side = 128;

/// The keys "rows" and "file" of a room.
Fields template_fields();
Field legend_field();

/// The room's "symmetry", or its default. Decor is mostly drawn upright, so it is not turned.
int symmetry_of(const Value& room, bool with_decor);

/// Those of the stage's "rooms". With their decor, they are needed in each orientation.
std::vector<DrawingRequest> template_drawings(const Value& settings, bool with_decor);

/// Knows what the characters and tiles of one stage's templates stand for.
class TemplateReader {
 public:
  /// Without decor, hidden layers are read too, and what the legend does not know is dropped.
  TemplateReader(const Value& settings, bool with_decor, ObjectTiles& tiles, StageBuilder& builder);

  /// A symbol for a class, unless the file's legend has that symbol. Returns the class's value.
  std::uint16_t offer(const std::string& symbol, const std::string& class_name);

  Template read(const Value& room);
  bool keeps_decor() const { return with_decor_; }

  /// A plan with the classes, the sorts of object and the decor of all that has been read.
  Layer plan(const Fittings& fittings, const Names& kinds) const;

 private:
  struct Meaning {
    std::uint16_t value;
    std::optional<Object> object{};
  };

  void define(const Names& symbols, const std::string& class_name, const std::string& object);
  const Meaning* find(const std::string& symbol) const;
  const Meaning* meaning_of(TileId id) const;
  const Meaning* look_up(TileId id) const;
  bool is_floor(TileId id) const;
  Names symbols() const;

  Template from_rows(const Value& rows) const;
  Template from_drawing(const Value& file) const;
  bool has_decor(const DrawnLayer& layer, const Drawing& layers) const;
  void find_furniture(const Drawing& layers, const Template& room, Decor& decor) const;
  std::shared_ptr<const Decor> read_decor(const Value& file, const Template& room);
  void read_objects(const Value& file, Template& room);
  void warn_of_losses(const Value& file) const;

  bool with_decor_;
  ObjectTiles& tiles_;
  StageBuilder& builder_;
  Names classes_ = first_classes();
  std::map<std::string, Meaning> meanings_;
  mutable std::map<TileId, const Meaning*> looked_up_;
  Objects drawn_sorts_;
  decltype(Layer::decor) decor_;
};

}  // namespace seedmap::plans
