// A map as a project of LDtk 1.5.3: one level, or a level in a file of its own for each piece.
#pragma once

#include "formats/ldtk/ldtk_entities.h"

namespace seedmap {

class LdtkProject {
 public:
  /// `atlas` leads from the project's folder to the sheet's.
  LdtkProject(const LdtkTiles& tiles, Rect window, std::optional<int> split,
              const std::string& atlas);

  /// Writes the level's file, which is map.ldtk unless the map is split.
  void add_level(const Map& piece, const std::string& name, const FileSink& files);

  /// Writes the map.ldtk of a split map, once all levels have defined what they need.
  void write_index(const FileSink& files) const;

 private:
  /// All but its layers.
  Json level_of(const Map& piece, const std::string& name);
  Json neighbours_of(const Map& piece) const;
  /// All but its levels.
  Json project() const;
  void write_level(const Map& piece, const Json& level, BufferedSink& text) const;
  void write_layer(const MapLayer& layer, const Json& definition, const Map& piece,
                   const Json& level, BufferedSink& text) const;

  const LdtkTiles& tiles_;
  Rect window_;
  std::optional<int> split_;
  std::string sheet_path_;
  int side_;
  int next_uid_ = FirstFreeLdtkUid;
  /// Top first, as LDtk lists them.
  Json layers_ = Json::array();
  LdtkEntities entities_;
  LdtkFields level_fields_;
  Json levels_ = Json::array();
  std::optional<LdtkIids> iids_;
};

}  // namespace seedmap
