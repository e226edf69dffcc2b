#include "art/import/shades.hpp"

#include <algorithm>
#include <cmath>

namespace mazebook::art {

void Block::include(int x, int y) {
  *this = area() == 0 ? Block{x, y, x + 1, y + 1}
                      : Block{std::min(left, x), std::min(top, y), std::max(right, x + 1), std::max(bottom, y + 1)};
}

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

Pieces pieces_of(const std::vector<std::uint8_t>& labels, int width) {
  const int count = static_cast<int>(labels.size());
  Pieces pieces{std::vector<int>(count, -1)};
  std::vector<int> waiting;
  for (int first = 0; first < count; ++first) {
    if (pieces.at[first] >= 0) continue;
    const int number = static_cast<int>(pieces.all.size());
    Pieces::Piece piece{labels[first]};
    const auto is_new = [&](int pixel) { return pieces.at[pixel] < 0 && labels[pixel] == piece.label; };
    // A whole run of a row is taken at once.
    for (waiting = {first}; !waiting.empty();) {
      int left = waiting.back();
      waiting.pop_back();
      if (!is_new(left)) continue;
      const int row = left - left % width;
      while (left > row && is_new(left - 1)) --left;
      int right = left;
      for (; right < row + width && is_new(right); ++right) {
        pieces.at[right] = number;
        for (const int other : {right - width, right + width}) {
          if (other >= 0 && other < count && is_new(other) && (right == left || !is_new(other - 1)))
            waiting.push_back(other);
        }
      }
      piece.area += right - left;
      piece.block.include(left - row, row / width);
      piece.block.include(right - 1 - row, row / width);
    }
    pieces.all.push_back(piece);
  }
  return pieces;
}

}  // namespace mazebook::art
