#include "render/deflate.hpp"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

#include <memory>
#include <new>

#include "render/handles.hpp"

namespace mazebook::render {

std::string deflated(std::string_view bytes) {
  constexpr int kLevel = 4;  // Higher ones take twice the time for a twentieth fewer bytes.
  thread_local const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(
      libdeflate_alloc_compressor(kLevel));
  const std::size_t most = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
  const std::unique_ptr<char[]> out(new char[most]);  // Not cleared, so that the pages left unused cost nothing.
  return {out.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.get(), most)};
}

std::string deflated_runs(std::string_view bytes) {
  constexpr int kMemoryLevel = 4;  // It sizes a hash table that runs never use, but that is still kept in step.
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, kMemoryLevel, Z_RLE) != Z_OK) throw std::bad_alloc();
  const Handle<z_stream, deflateEnd> ending(&stream);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.avail_out = static_cast<uInt>(deflateBound(&stream, bytes.size()));
  const std::unique_ptr<char[]> out(new char[stream.avail_out]);
  stream.next_out = reinterpret_cast<Bytef*>(out.get());
  deflate(&stream, Z_FINISH);  // With room for the bound, one call ends the stream.
  return {out.get(), stream.total_out};
}

}  // namespace mazebook::render
