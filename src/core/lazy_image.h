// An image that may be made only when its pixels are first wanted. Many maps are never drawn, and
// then their art need not be decoded.
#pragma once

#include <functional>
#include <memory>

#include "core/image.h"

namespace seedmap {

/// It cannot be changed. Copies share the pixels, and any thread may ask for them.
class LazyImage {
 public:
  LazyImage() = default;
  LazyImage(Image image);
  /// `make` must give an image of this size.
  LazyImage(Size size, std::function<Image()> make);

  Size size() const { return size_; }
  const Image& image() const;
  operator const Image&() const { return image(); }

  const std::vector<Rgba>& pixels() const { return image().pixels(); }
  const Rgba& operator()(int x, int y) const { return image()(x, y); }
  bool is_clear() const { return image().is_clear(); }
  bool operator==(const Image& other) const { return image() == other; }
  bool operator==(const LazyImage& other) const { return image() == other.image(); }

  /// Is put off too, unless this image is made already.
  LazyImage crop(Pixel corner, Size size) const;

 private:
  struct Shared;

  Size size_;
  std::shared_ptr<Shared> shared_;
};

}  // namespace seedmap
