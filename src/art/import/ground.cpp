#include "art/import/ground.hpp"

#include <algorithm>
#include <functional>

namespace mazebook::art {
namespace {

// Paper's grain and a JPEG's noise stay within this.
constexpr int kGroundNoise = 20;
// Shares of the edge that are ground: nearly all of it, or what a tightly cropped subject leaves.
constexpr double kWholeEdge = 0.85;
constexpr double kHalfEdge = 0.5;
constexpr double kCornersOfEdge = 0.15;
// A subject that fills this much of the edge of its own block may be a photo with a border.
constexpr double kOblongEdge = 0.8;

/// The ground's shade at each corner of a block, in reading order.
struct Shading {
  Block block;
  std::array<Shade, 4> corners;

  [[nodiscard]] Shade at(int x, int y) const {
    if (corners[0] == corners[1] && corners[0] == corners[2] && corners[0] == corners[3]) return corners[0];
    const int across = (x - block.left) * 256 / block.width();
    const int down = (y - block.top) * 256 / block.height();
    Shade shade{};
    for (int i = 0; i < 4; ++i) {
      const int upper = corners[0][i] * (256 - across) + corners[1][i] * across;
      const int lower = corners[2][i] * (256 - across) + corners[3][i] * across;
      shade[i] = static_cast<std::uint8_t>((upper * (256 - down) + lower * down) >> 16);
    }
    return shade;
  }
};

void walk_edge(const Block& block, const std::function<void(int x, int y)>& visit) {
  for (int x = block.left; x < block.right; ++x) {
    visit(x, block.top);
    visit(x, block.bottom - 1);
  }
  for (int y = block.top; y < block.bottom; ++y) {
    visit(block.left, y);
    visit(block.right - 1, y);
  }
}

Shade median_of(std::vector<Shade> shades) {
  Shade median{};
  for (int i = 0; i < 4; ++i) {
    const auto middle = shades.begin() + std::ssize(shades) / 2;
    std::nth_element(shades.begin(), middle, shades.end(), [&](Shade a, Shade b) { return a[i] < b[i]; });
    median[i] = (*middle)[i];
  }
  return median;
}

Shading shading_between_corners(const Shades& picture, const Block& block) {
  const int side = std::max(std::min(block.width(), block.height()) / 60, 1);
  Shading shading{block};
  for (int corner = 0; corner < 4; ++corner) {
    const int left = corner % 2 == 0 ? block.left : block.right - side;
    const int top = corner < 2 ? block.top : block.bottom - side;
    std::vector<Shade> shades(side * side);
    for (int i = 0; i < side * side; ++i) shades[i] = picture.at(left + i % side, top + i / side);
    shading.corners[corner] = median_of(std::move(shades));
  }
  return shading;
}

double share_of_edge(const Shades& picture, const Shading& shading) {
  int count = 0;
  walk_edge(shading.block,
            [&](int x, int y) { count += is_within(kGroundNoise, picture.at(x, y), shading.at(x, y)) ? 1 : 0; });
  return count / (2.0 * (shading.block.width() + shading.block.height()));
}

struct GroundGuess {
  Shading shading;
  double share = 0;
};

std::optional<GroundGuess> guess_ground(const Shades& picture, const Block& block) {
  const auto flat = [&](Shade shade) {
    const Shading shading{block, {shade, shade, shade, shade}};
    return GroundGuess{shading, share_of_edge(picture, shading)};
  };
  if (const GroundGuess clear = flat(kClearShade); clear.share >= kCornersOfEdge) return GroundGuess{clear.shading, 1};

  std::vector<Shade> edge;
  walk_edge(block, [&](int x, int y) { edge.push_back(picture.at(x, y)); });
  const GroundGuess usual = flat(median_of(std::move(edge)));
  const Shading shading = shading_between_corners(picture, block);
  const GroundGuess graded{shading, share_of_edge(picture, shading)};
  const auto corners_like = [&](Shade shade) {
    return std::ranges::count_if(shading.corners,
                                 [&](Shade other) { return is_within(kGroundNoise / 2, shade, other); });
  };
  if (graded.share >= kWholeEdge && corners_like(usual.shading.corners[0]) < 4 && graded.share >= usual.share)
    return graded;
  if (usual.share >= kWholeEdge) return usual;
  for (const Shade corner : shading.corners) {
    if (corners_like(corner) >= 3 && flat(corner).share >= kCornersOfEdge) return flat(corner);
  }
  return usual.share >= kHalfEdge ? std::optional(usual) : std::nullopt;
}

/// What stands out from a ground.
struct Foreground {
  Block block;
  int largest = 0;        ///< The area of the block round its largest piece.
  double solid_edge = 0;  ///< The share of its block's edge, or just inside, that it fills.
};

Foreground foreground_on(const Shades& picture, const Shading& shading) {
  const Block& block = shading.block;
  std::vector<std::uint8_t> ink;
  ink.reserve(block.area());
  for (int y = block.top; y < block.bottom; ++y) {
    for (int x = block.left; x < block.right; ++x)
      ink.push_back(is_within(kGroundNoise, picture.at(x, y), shading.at(x, y)) ? 0 : 1);
  }
  std::vector<Piece> pieces = pieces_of(ink, block.width()).all;
  std::erase_if(pieces, [](const Piece& piece) { return piece.label == 0; });
  Foreground foreground;
  for (const Piece& piece : pieces)
    foreground.largest = std::max(foreground.largest, static_cast<int>(piece.block.area()));
  for (const Piece& piece : pieces) {
    if (piece.area < foreground.largest / 1500) continue;  // Dust.
    foreground.block.include(block.left + piece.block.left, block.top + piece.block.top);
    foreground.block.include(block.left + piece.block.right - 1, block.top + piece.block.bottom - 1);
  }
  const Block& own = foreground.block;
  if (std::min(own.width(), own.height()) < 8) return foreground;
  const auto inked = [&](int x, int y) { return ink[(y - block.top) * block.width() + x - block.left] != 0; };
  int solid = 0;
  walk_edge(own, [&](int x, int y) {
    const int inner_x = std::clamp(x, own.left + 3, own.right - 4);
    const int inner_y = std::clamp(y, own.top + 3, own.bottom - 4);
    solid += inked(x, y) || inked((x + inner_x) / 2, (y + inner_y) / 2) || inked(inner_x, inner_y) ? 1 : 0;
  });
  foreground.solid_edge = solid / (2.0 * (own.width() + own.height()));
  return foreground;
}

Block within_frame(const Block& block) {
  const int frame = std::min(block.width(), block.height()) / 25;
  return {block.left + frame, block.top + frame, block.right - frame, block.bottom - frame};
}

}  // namespace

std::optional<Ground> level_ground(Shades& picture) {
  const Block whole{0, 0, picture.width, picture.height};
  std::optional<GroundGuess> guess = guess_ground(picture, whole);
  if (!guess) return std::nullopt;
  Foreground foreground = foreground_on(picture, guess->shading);
  // An oblong that nearly fills the picture is a card or a frame, if something large stands clear inside it.
  if (foreground.solid_edge > 0.95 && foreground.block.area() > whole.area() * 7 / 10) {
    const std::optional<GroundGuess> inner = guess_ground(picture, within_frame(foreground.block));
    if (!inner) return std::nullopt;
    const Foreground inside = foreground_on(picture, inner->shading);
    if (inner->share >= kWholeEdge && inside.largest > foreground.block.area() / 5) {
      guess = inner;
      foreground = inside;
    }
  }

  const Shading& shading = guess->shading;
  const Ground ground{shading.at(picture.width / 2, picture.height / 2), foreground.block,
                      guess->share >= kWholeEdge && foreground.solid_edge < kOblongEdge};
  for (int y = ground.subject.top; y < ground.subject.bottom; ++y) {
    for (int x = ground.subject.left; x < ground.subject.right; ++x) {
      Shade& shade = picture.pixels[y * picture.width + x];
      if (is_within(kGroundNoise, shade, shading.at(x, y))) shade = ground.shade;
    }
  }
  return ground;
}

}  // namespace mazebook::art
