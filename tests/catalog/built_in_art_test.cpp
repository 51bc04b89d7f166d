// The presets' art is not decoded until it is drawn.
#include <doctest/doctest.h>

#include "catalog/assets.h"
#include "params/presets.h"

using namespace seedmap;

TEST_CASE("art that is put off has the digest, the size and the pixels of art that is decoded") {
  int images = 0;
  for (const BuiltInFile& file : built_in_files()) {
    if (!file.path.ends_with(".png")) continue;
    Assets lazy(read_built_in, "any.json");
    Assets eager(read_built_in, "any.json");
    const LazyImage put_off = lazy.lazy_image(file.path);
    const Image decoded = eager.image(file.path);
    CHECK_MESSAGE(lazy.digests() == eager.digests(), std::string(file.path));
    CHECK((put_off.size() == decoded.size() && put_off == decoded));
    ++images;
  }
  CHECK(images > 10);
}
