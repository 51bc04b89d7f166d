#include "formats/atlas_files.h"

#include "codecs/png.h"
#include "core/error.h"
#include "core/files.h"

namespace seedmap {

void AtlasFiles::add_image(const std::string& name, Size size, const std::function<Image()>& draw) {
  add_pixels(size.area());
  const std::string& bytes = bytes_[name] = png_bytes(draw());
  if (bytes.size() > max_input_bytes) {
    refuse("the atlas's {} would have {} bytes, past the limit of {} that seedmap can read; {}",
           name, bytes.size(), max_input_bytes, remedy_);
  }
}

void AtlasFiles::add_pixels(std::int64_t pixels) {
  pixels_ += pixels;
  if (pixels_ > max_image_pixels) {
    refuse("the atlas would be past the limit of {} pixels in all that seedmap can read; {}",
           max_image_pixels, remedy_);
  }
}

void AtlasFiles::write(const FileSink& files) const {
  for (const auto& file : bytes_) files(file.first, [&](const Sink& sink) { sink(file.second); });
}

}  // namespace seedmap
