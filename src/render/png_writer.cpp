#include "render/png_writer.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "render/deflate.hpp"

namespace mazebook::render {
namespace {

using namespace std::string_literals;

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

std::string chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string filtered_rows(const std::uint32_t* words, std::size_t width, std::size_t height, bool grey) {
  constexpr char kUpFilter = 2;
  std::string rows(height * (1 + 3 * width), '\0');
  const std::vector<std::uint32_t> black(width);
  const std::uint32_t* above = black.data();
  for (char* row = rows.data(); row != rows.data() + rows.size(); row += 1 + 3 * width, above = words, words += width) {
    row[0] = kUpFilter;
    if (std::equal(words, words + width, above)) continue;
    for (std::size_t x = 0; x < width; ++x) {
      if (words[x] == above[x]) continue;
      const auto now = channels_of(words[x], grey);
      const auto before = channels_of(above[x], grey);
      for (std::size_t i = 0; i < 3; ++i) row[1 + 3 * x + i] = static_cast<char>(now[i] - before[i]);
    }
  }
  return rows;
}

}  // namespace

std::string write_png(const std::uint32_t* words, int width, int height, double dots_per_inch, bool grey,
                      const std::string& copyright) {
  const std::string dots_per_metre = big_endian(std::lround(std::max(std::round(dots_per_inch), 1.0) / 0.0254));
  return "\x89PNG\r\n\x1a\n" + chunk("IHDR", big_endian(width) + big_endian(height) + "\x08\x02\0\0\0"s) +
         chunk("pHYs", dots_per_metre + dots_per_metre + '\1') +
         (copyright.empty() ? "" : chunk("iTXt", "Copyright\0\0\0\0\0"s + copyright)) +
         chunk("IDAT", deflated_runs(filtered_rows(words, width, height, grey))) + chunk("IEND", "");
}

}  // namespace mazebook::render
