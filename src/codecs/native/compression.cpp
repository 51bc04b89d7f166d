#include "codecs/compression.h"

#include <libdeflate.h>
#include <zstd.h>

#include <memory>

namespace seedmap {

Names compression_methods() { return {"zlib", "gzip", "zstd"}; }

bool decompress(std::string_view method, std::string_view bytes, std::span<char> out) {
  if (method == "zstd")
    return ZSTD_decompress(out.data(), out.size(), bytes.data(), bytes.size()) == out.size();
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  const auto inflate = method == "zlib" ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
  return inflate(inflater.get(), bytes.data(), bytes.size(), out.data(), out.size(), nullptr) ==
         LIBDEFLATE_SUCCESS;
}

}  // namespace seedmap
