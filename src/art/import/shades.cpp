#include "art/import/shades.hpp"

#include <algorithm>
#include <cmath>

namespace mazebook::art {

Shades Shades::of(const Pixels& picture) {
  Shades shades{picture.width, picture.height, std::vector<Shade>(picture.count())};
  for (std::size_t i = 0; i < picture.count(); ++i) {
    const std::uint8_t* const rgba = &picture.rgba[4 * i];
    for (int channel = 0; channel < 3; ++channel)
      shades.pixels[i][channel] = static_cast<std::uint8_t>(255 - (255 - rgba[channel]) * rgba[3] / 255);
    shades.pixels[i][3] = rgba[3];
  }
  return shades;
}

Shades Shades::enlarged(const Block& block, double scale, int margin, Shade ground) const {
  Shades result{static_cast<int>(block.width() * scale) + 2 * margin,
                static_cast<int>(block.height() * scale) + 2 * margin};
  result.pixels.reserve(static_cast<std::size_t>(result.width) * result.height);
  const auto source = [&](int x, int y) {
    return x < block.left || y < block.top || x >= block.right || y >= block.bottom ? ground : at(x, y);
  };
  // In 256ths of a pixel of the source, from the middle of its first.
  const auto place = [&](int pixel, int origin) {
    return static_cast<int>(std::floor(((pixel - margin + 0.5) / scale - 0.5 + origin) * 256));
  };
  std::vector<int> columns(result.width);
  for (int x = 0; x < result.width; ++x) columns[x] = place(x, block.left);
  for (int y = 0; y < result.height; ++y) {
    const int row = place(y, block.top);
    const int down = row & 255;
    for (const int column : columns) {
      const int across = column & 255;
      const std::array four{source(column >> 8, row >> 8), source((column >> 8) + 1, row >> 8),
                            source(column >> 8, (row >> 8) + 1), source((column >> 8) + 1, (row >> 8) + 1)};
      Shade& shade = result.pixels.emplace_back();
      for (int i = 0; i < 4; ++i) {
        const int upper = four[0][i] * (256 - across) + four[1][i] * across;
        const int lower = four[2][i] * (256 - across) + four[3][i] * across;
        shade[i] = static_cast<std::uint8_t>((upper * (256 - down) + lower * down + 32768) >> 16);
      }
    }
  }
  return result;
}

void Shades::soften(int reach) {
  for (const int step : {1, width}) {
    const std::vector<Shade> sharp = pixels;
    for (int pixel = reach * step; pixel + reach * step < std::ssize(sharp); ++pixel) {
      std::array<int, 4> sums{};
      for (int other = pixel - reach * step; other <= pixel + reach * step; other += step) {
        for (int i = 0; i < 4; ++i) sums[i] += sharp[other][i];
      }
      for (int i = 0; i < 4; ++i) pixels[pixel][i] = static_cast<std::uint8_t>(sums[i] / (2 * reach + 1));
    }
  }
}

}  // namespace mazebook::art
