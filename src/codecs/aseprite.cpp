#include "codecs/aseprite.h"

#include <algorithm>
#include <array>

#include "codecs/compression.h"
#include "core/error.h"

namespace seedmap {
namespace aseprite {
namespace {

constexpr std::int64_t max_cel_pixels = 1 << 27;

enum Chunk { OldPalette = 0x0004, LayerChunk = 0x2004, Cel = 0x2005, Palette = 0x2019 };
enum LayerFlag { Visible = 1, Background = 8, Reference = 64 };
enum CelType { Raw = 0, Packed = 2 };

/// Numbers are stored with their lowest byte first.
class Bytes {
 public:
  Bytes(std::string_view bytes, std::string_view file) : rest_(bytes), file_(file) {}

  [[noreturn]] void fail(std::string_view problem) const { refuse("{} {}", file_, problem); }
  std::string_view rest() const { return rest_; }

  Bytes take(std::size_t count) {
    if (count > rest_.size()) fail("is an Aseprite file that is cut short");
    const Bytes taken(rest_.substr(0, count), file_);
    rest_.remove_prefix(count);
    return taken;
  }

  std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).rest_[0]); }
  int word() {
    const int low = byte();
    return low | byte() << 8;
  }
  std::uint32_t double_word() {
    const std::uint32_t low = word();
    return low | static_cast<std::uint32_t>(word()) << 16;
  }

 private:
  std::string_view rest_;
  std::string_view file_;
};

void blend_onto(Rgba& below, Rgba top, int opacity) {
  const int upper = top.alpha * opacity;
  const int lower = below.alpha * (255 * 255 - upper) / 255;
  if (upper == 0) return;
  const auto mixed = [&](int over, int under) {
    return static_cast<std::uint8_t>((over * upper + under * lower) / (upper + lower));
  };
  below = {mixed(top.red, below.red), mixed(top.green, below.green), mixed(top.blue, below.blue),
           static_cast<std::uint8_t>((upper + lower + 127) / 255)};
}

Size read_size(Bytes& header) {
  header.take(8);
  const Size size{header.word(), header.word()};
  if (size.area() == 0 || size.area() > max_image_pixels)
    header.fail(fmt::format("is empty, or past the limit of {} pixels", max_image_pixels));
  return size;
}

class Flattener {
 public:
  explicit Flattener(Bytes header) : image(read_size(header)) {
    pixel_bytes_ = header.word() / 8;
    if (pixel_bytes_ != 1 && pixel_bytes_ != 2 && pixel_bytes_ != 4)
      header.fail("has an unknown colour depth");
    has_layer_opacity_ = header.double_word() & 1;
    header.take(10);
    clear_index_ = header.byte();
  }

  void read(Bytes chunk) {
    switch (chunk.word()) {
      case OldPalette:
        return read_old_palette(chunk);
      case Palette:
        return read_palette(chunk);
      case LayerChunk:
        return read_layer(chunk);
      case Cel:
        return draw_cel(chunk);
      default:
        return;
    }
  }

  Image image;

 private:
  struct Layer {
    bool is_shown;
    bool is_background;
    int opacity;
  };

  void read_old_palette(Bytes chunk) {
    if (has_palette_) return;
    std::uint8_t index = 0;
    for (int packets = chunk.word(); packets > 0; --packets) {
      index = static_cast<std::uint8_t>(index + chunk.byte());
      const int count = chunk.byte();
      for (int i = 0; i < (count == 0 ? 256 : count); ++i)
        palette_[index++] = {chunk.byte(), chunk.byte(), chunk.byte(), 255};
    }
  }

  void read_palette(Bytes chunk) {
    has_palette_ = true;
    chunk.take(4);
    const std::uint32_t first = chunk.double_word();
    const std::uint32_t last = chunk.double_word();
    chunk.take(8);
    for (std::uint32_t index = first; index <= last && index < palette_.size(); ++index) {
      const bool has_name = chunk.word() & 1;
      palette_[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
      if (has_name) chunk.take(chunk.word());
    }
  }

  void read_layer(Bytes chunk) {
    const int flags = chunk.word();
    chunk.take(2);
    // A layer lies in the groups that came last on each level above its own.
    groups_shown_.resize(std::min<std::size_t>(chunk.word(), groups_shown_.size()));
    const bool is_shown = (flags & (Visible | Reference)) == Visible &&
                          (groups_shown_.empty() || groups_shown_.back());
    groups_shown_.push_back(is_shown);
    chunk.take(6);
    layers_.push_back(
        {is_shown, (flags & Background) != 0, has_layer_opacity_ ? chunk.byte() : 255});
  }

  void draw_cel(Bytes chunk) {
    const std::size_t index = chunk.word();
    if (index >= layers_.size() || !layers_[index].is_shown) return;
    Rect area{static_cast<std::int16_t>(chunk.word()), static_cast<std::int16_t>(chunk.word())};
    const int opacity = chunk.byte() * layers_[index].opacity / 255;
    const int type = chunk.word();
    if (type != Raw && type != Packed) chunk.fail("has a tilemap layer; export it as a PNG");
    chunk.take(7);
    area.width = chunk.word();
    area.height = chunk.word();
    cel_pixels_ += area.area();
    if (area.area() > max_image_pixels || cel_pixels_ > max_cel_pixels)
      chunk.fail("has too many pixels in its layers; export it as a PNG");

    std::string stored(static_cast<std::size_t>(area.area()) * pixel_bytes_, '\0');
    if (type == Raw) stored = chunk.take(stored.size()).rest();
    if (type == Packed && !decompress("zlib", chunk.rest(), stored)) chunk.fail("is damaged");
    for_each_in(area.overlap({0, 0, image.size().width, image.size().height}), [&](int x, int y) {
      const std::size_t place = static_cast<std::size_t>(y - area.y) * area.width + (x - area.x);
      blend_onto(image(x, y), color_at(&stored[place * pixel_bytes_], layers_[index]), opacity);
    });
  }

  Rgba color_at(const char* pixel, const Layer& layer) const {
    const auto at = [&](int i) { return static_cast<std::uint8_t>(pixel[i]); };
    if (pixel_bytes_ == 4) return {at(0), at(1), at(2), at(3)};
    if (pixel_bytes_ == 2) return {at(0), at(0), at(0), at(1)};
    return at(0) == clear_index_ && !layer.is_background ? Rgba{} : palette_[at(0)];
  }

  int pixel_bytes_ = 0;
  bool has_layer_opacity_ = false;
  int clear_index_ = 0;
  bool has_palette_ = false;
  std::array<Rgba, 256> palette_{};
  std::vector<Layer> layers_;
  std::vector<bool> groups_shown_;
  std::int64_t cel_pixels_ = 0;
};

}  // namespace
}  // namespace aseprite

bool is_aseprite(std::string_view bytes) {
  // A JPEG has a length at that place, which may be any number.
  return bytes.size() > 4 && bytes.substr(4).starts_with("\xE0\xA5") &&
         !bytes.starts_with("\xFF\xD8\xFF");
}

Size aseprite_size(std::string_view bytes, std::string_view file) {
  aseprite::Bytes header(bytes, file);
  return aseprite::read_size(header);
}

Image decode_aseprite(std::string_view bytes, std::string_view file) {
  aseprite::Bytes rest(bytes, file);
  aseprite::Flattener flattener(rest.take(128));
  // Each length counts its own four bytes.
  aseprite::Bytes frame = rest.take(rest.double_word() - 4);
  frame.take(12);
  while (!frame.rest().empty()) flattener.read(frame.take(frame.double_word() - 4));
  return std::move(flattener.image);
}

}  // namespace seedmap
