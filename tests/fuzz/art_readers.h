// The readers of art that `init --from` takes. Each gets its bytes as a file among the tests' art.
#pragma once

#include <string>

namespace seedmap::fuzz {

void read_godot_file(const std::string& bytes);
void read_ldtk_project(const std::string& bytes);

/// The bytes are a catalog entry, an image file, or a picture in letters. That has one letter for
/// each pixel, because few changes to a compressed image leave it whole.
void read_bare_sheet(const std::string& bytes);

void read_drawn_map(const std::string& bytes);

}  // namespace seedmap::fuzz
