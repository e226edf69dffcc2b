#include "buildings/walker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>

// The disc spreads from all the landings at once, and two are joined where their floods meet. A kerb with a gap in it,
// a hidden walkway or a pinched one would each give other joins than the maze has.
namespace mazebook::testing {
namespace {

bool is_like(Rgb seen, Rgb colour) {
  return std::abs(seen[0] - colour[0]) + std::abs(seen[1] - colour[1]) + std::abs(seen[2] - colour[2]) < 12;
}

bool is_bridge(Rgb seen) { return is_like(seen, {255, 223, 133}) || is_like(seen, {234, 191, 94}); }
bool is_walkway(Rgb seen) { return is_like(seen, {255, 251, 234}) || is_like(seen, {227, 207, 164}); }
bool is_line(Rgb seen) { return seen[0] + seen[1] + seen[2] < 380; }

class Flood {
 public:
  Flood(const Image& page, double wide)
      : page_(page), owner_(static_cast<std::size_t>(page.width) * page.height, kFree) {
    const double radius = wide / 2 * page.scale;
    const int reach = static_cast<int>(radius) + 1;
    for (int y = 0; y < page.height; ++y) {
      for (int x = 0; x < page.width; ++x) {
        if (std::min({x, y, page.width - 1 - x, page.height - 1 - y}) < reach) {
          owner_[y * page.width + x] = kBarred;
          continue;
        }
        if (!is_line(page.pixel(x, y))) continue;
        for (int down = -reach; down <= reach; ++down) {
          if (std::abs(down) > radius) continue;
          const auto across = static_cast<int>(std::sqrt(radius * radius - down * down));
          std::fill_n(&owner_[(y + down) * page.width + x - across], 2 * across + 1, kBarred);
        }
      }
    }
  }

  Joins spread(const std::vector<Point>& landings, double pitch) {
    for (int landing = 0; landing < std::ssize(landings); ++landing)
      meet(landing, index_of(landings[landing] * page_.scale));
    for (std::size_t next = 0; next < reached_.size(); ++next) {
      const int from = reached_[next];
      for (const int step : {1, -1, page_.width, -page_.width}) meet(owner_[from], from + step);
    }
    for (int landing = 0; landing < std::ssize(landings); ++landing) {
      for (const double hand : {-1, 1})
        duck(landing, landings[landing] * page_.scale, {hand * std::sqrt(0.75), 0.5}, pitch);
    }
    return joins_;
  }

 private:
  static constexpr std::int16_t kFree = -1;
  static constexpr std::int16_t kBarred = -2;

  [[nodiscard]] int index_of(Point at) const { return static_cast<int>(at.y) * page_.width + static_cast<int>(at.x); }

  void meet(int landing, int pixel) {
    const int owner = owner_[pixel];
    if (owner >= 0 && owner != landing) joins_.emplace(std::min(owner, landing), std::max(owner, landing));
    if (owner != kFree) return;
    owner_[pixel] = static_cast<std::int16_t>(landing);
    reached_.push_back(pixel);
  }

  /// Straight on from a landing: over walkway, then a line, a bridge and a line, and out on a walkway again.
  void duck(int landing, Point from, Point way, double pitch) {
    enum class Seen : std::uint8_t { walkway, line, bridge };
    constexpr std::array kCrossing{Seen::walkway, Seen::line, Seen::bridge, Seen::line, Seen::walkway};
    std::size_t stage = 0;
    int blurred = 0;
    for (int step = 0; step < 1.5 * pitch * page_.scale && blurred < 3; ++step) {
      const int pixel = index_of(from + way * step);
      const Rgb colour = page_.pixel(pixel % page_.width, pixel / page_.width);
      blurred = is_line(colour) || is_bridge(colour) || is_walkway(colour) ? 0 : blurred + 1;
      if (blurred > 0) continue;
      const Seen seen = is_line(colour) ? Seen::line : (is_bridge(colour) ? Seen::bridge : Seen::walkway);
      if (seen != kCrossing[stage] && (++stage == kCrossing.size() || seen != kCrossing[stage])) return;
      if (stage + 1 == kCrossing.size() && owner_[pixel] >= 0) return meet(landing, pixel);
    }
  }

  const Image& page_;
  std::vector<std::int16_t> owner_;
  std::vector<int> reached_;
  Joins joins_;
};

}  // namespace

Joins walk_building(const Image& page, const std::vector<Point>& landings, double pitch, double wide) {
  return Flood(page, wide).spread(landings, pitch);
}

}  // namespace mazebook::testing
