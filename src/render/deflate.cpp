#include "render/deflate.hpp"

#include <libdeflate.h>

#include <memory>

#include "render/handles.hpp"

namespace mazebook::render {
namespace {

template <int Level>
std::string deflated_at(std::string_view bytes) {
  thread_local const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(
      libdeflate_alloc_compressor(Level));
  const std::size_t most = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
  const std::unique_ptr<char[]> out(new char[most]);  // Not cleared, so that the pages left unused cost nothing.
  return {out.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.get(), most)};
}

}  // namespace

// Higher levels take twice the time for a twentieth fewer bytes.
std::string deflated(std::string_view bytes) { return deflated_at<4>(bytes); }

std::string deflated_quickly(std::string_view bytes) { return deflated_at<1>(bytes); }

}  // namespace mazebook::render
