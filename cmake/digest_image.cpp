// digest_image FILE: prints the digest of an image's pixels. The build runs it on the presets' art.
#include <cstdio>
#include <stdexcept>

#include "codecs/image_reader.h"
#include "core/files.h"

int main(int argc, char** argv) try {
  using namespace seedmap;
  if (argc != 2) throw std::invalid_argument("usage: digest_image FILE");
  std::fputs(digest_of_pixels(decode_image(read_file(argv[1]), argv[1])).c_str(), stdout);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
