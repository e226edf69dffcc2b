#include <limits>

#include "art/lettering/name_art.hpp"
#include "art/lettering/setting.hpp"
#include "art/raster.hpp"
#include "base/diagnostic.hpp"
#include "base/regions.hpp"

namespace mazebook::art {
namespace {

constexpr Hand kFatHand{28, 11, 1.25, 1.9};
// A bridge is this share of the pen wide: too narrow to be taken for a stroke.
constexpr double kBridgeWeight = 0.56;
constexpr Colour kBridgeColour = Colour::grey(0.96);
// Bridges keep near the baseline, where handwriting joins its letters.
constexpr double kBaselinePull = 0.12;
constexpr int kBarePixels = 320;
constexpr Extent kUsualRoom{4, 5};

struct Bridge {
  double cost = std::numeric_limits<double>::max();
  int from_stroke = 0;
  int to_stroke = 0;
  Point from;
  Point to;
};

struct FloorStroke {
  std::vector<Point> points;
  const SetLetter* letter = nullptr;
};

std::vector<FloorStroke> floor_strokes(const SetText& text) {
  std::vector<FloorStroke> strokes;
  for (const SetLetter& letter : text) {
    for (const PenStroke& stroke : letter.glyph) {
      if (!stroke.is_mark) strokes.push_back({dabs_along({stroke}), &letter});
    }
  }
  return strokes;
}

/// The cheapest that make one piece of all the strokes. Those between strokes that touch lie hidden under them.
std::vector<Layer> bridges_between(const std::vector<FloorStroke>& strokes) {
  std::vector<Bridge> bridges;
  for (int a = 0; a < std::ssize(strokes); ++a) {
    for (int b = 0; b < a; ++b) {
      const SetLetter& letter = *strokes[a].letter;
      const double pull = letter.line == strokes[b].letter->line && &letter != strokes[b].letter ? kBaselinePull : 0;
      Bridge best;
      for (const Point from : strokes[a].points) {
        for (const Point to : strokes[b].points) {
          const double cost = distance(from, to) + pull * std::abs(2 * letter.baseline - from.y - to.y);
          if (cost < best.cost) best = {cost, a, b, from, to};
        }
      }
      bridges.push_back(best);
    }
  }
  std::stable_sort(bridges.begin(), bridges.end(), [](const Bridge& a, const Bridge& b) { return a.cost < b.cost; });
  Regions pieces(static_cast<int>(strokes.size()));
  std::vector<Layer> layers;
  for (const Bridge& bridge : bridges) {
    if (pieces.join(bridge.from_stroke, bridge.to_stroke) && distance(bridge.from, bridge.to) > kFatHand.pen / 2)
      layers.push_back({inked({{{bridge.from, bridge.to}, kBridgeWeight}}, kFatHand.pen), kBridgeColour});
  }
  return layers;
}

}  // namespace

LetterFloor letter_floor_of(std::string_view text) {
  const SetText letters = set_text(text, kFatHand, kUsualRoom);
  const std::vector<FloorStroke> strokes = floor_strokes(letters);
  if (strokes.empty()) throw InputError(phrase("art.no_letters"));
  Drawing drawing{bridges_between(strokes)};
  const std::ptrdiff_t bridge_count = std::ssize(drawing.layers);
  std::vector<bool> floor(bridge_count, true);
  for (const bool marks : {true, false}) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
      Glyph part = letters[i].glyph;
      std::erase_if(part, [&](const PenStroke& stroke) { return stroke.is_mark != marks; });
      if (part.empty()) continue;
      drawing.layers.push_back({inked(part, kFatHand.pen), kLetterColours[(i + 3) % kLetterColours.size()]});
      floor.push_back(!marks);
    }
  }
  const SubjectCutter cutter(drawing, std::move(floor));
  Subject subject = cutter.cut(cutter.floor_patches(0));
  const double stroke = kFatHand.pen * subject.bounds.width / drawing.bounds().width;
  drawing.layers.erase(drawing.layers.begin(), drawing.layers.begin() + bridge_count);
  return {std::move(subject), cropped(silhouette_of(drawing, kBarePixels, kBarePixels)), stroke};
}

}  // namespace mazebook::art
