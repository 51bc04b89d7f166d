#include "catalog/assets.h"

#include <fmt/core.h>

#include "catalog/xml.h"
#include "core/digest.h"
#include "core/text.h"

namespace seedmap {

Image Assets::image(const fs::path& path) {
  Image image = decode_png(read_(located(path)), located(path).string());
  const std::string header = fmt::format("{}x{}\n", image.size().width, image.size().height);
  note(path, Digest().add(header).add(bytes_of(image.pixels())).text());
  return image;
}

XmlFile Assets::xml(const fs::path& path) {
  XmlFile file(read_(located(path)), located(path).string());
  note(path, file.digest());
  return file;
}

CsvFile Assets::csv(const fs::path& path) {
  CsvFile file(read_(located(path)), located(path).string());
  note(path, file.digest());
  return file;
}

std::string Assets::digest(const std::string& path) {
  digests_.clear();
  const std::string extension = extension_of(path);
  if (extension == ".tsx" || extension == ".xml") {
    xml(path);
  } else if (is_csv(path)) {
    csv(path);
  } else {
    image(path);
  }
  return digests_.begin()->second;
}

void Assets::note(const fs::path& path, std::string digest) {
  // A manifest holds no absolute path.
  const fs::path relative =
      path.is_absolute() ? fs::proximate(path, fs::absolute(parameter_file_).parent_path()) : path;
  digests_[relative.lexically_normal().generic_string()] = std::move(digest);
}

}  // namespace seedmap
