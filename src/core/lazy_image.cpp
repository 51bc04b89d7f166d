#include "core/lazy_image.h"

#include <atomic>
#include <mutex>

namespace seedmap {

struct LazyImage::Shared {
  std::atomic<bool> is_made = false;
  std::mutex mutex;
  std::function<Image()> make;
  Image image;
};

LazyImage::LazyImage(Image image) : size_(image.size()), shared_(std::make_shared<Shared>()) {
  shared_->image = std::move(image);
  shared_->is_made = true;
}

LazyImage::LazyImage(Size size, std::function<Image()> make)
    : size_(size), shared_(std::make_shared<Shared>()) {
  shared_->make = std::move(make);
}

const Image& LazyImage::image() const {
  static const Image empty;
  if (!shared_) return empty;
  if (shared_->is_made) return shared_->image;
  const std::lock_guard lock(shared_->mutex);
  if (!shared_->is_made) {
    shared_->image = shared_->make();
    // So that a sheet is freed with the last tile that waits for it.
    shared_->make = nullptr;
    shared_->is_made = true;
  }
  return shared_->image;
}

LazyImage LazyImage::crop(Pixel corner, Size size) const {
  if (!shared_ || shared_->is_made) return image().crop(corner, size);
  return {size, [whole = *this, corner, size] { return whole.image().crop(corner, size); }};
}

}  // namespace seedmap
