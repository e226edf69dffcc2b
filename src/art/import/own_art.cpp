#include "art/import/own_art.hpp"

#include <numeric>

#include "art/import/body.hpp"
#include "art/import/ground.hpp"
#include "art/import/poster.hpp"
#include "art/import/sheet.hpp"
#include "art/outline.hpp"
#include "art/svg.hpp"
#include "art/trace.hpp"
#include "base/diagnostic.hpp"

namespace mazebook::art {
namespace {

constexpr double kTracedSide = 900;
constexpr int kSmallestSubject = 12;
// They bound a stored drawing to about half a megabyte.
constexpr std::size_t kMostOwnLayers = 1500;
constexpr std::size_t kMostOwnPoints = 40'000;
constexpr std::size_t kMostTracedPatches = 250;
// With less of it in flat colours, a picture is a photo.
constexpr double kFlatArt = 0.6;
// In pixels at that side. A thinner line may fall between them.
constexpr double kThinnestCut = 1;
constexpr double kPenWidth = 3;
// A black silhouette would make a grey floor.
constexpr Colour kSilhouetteFill{1, 0.85, 0.45};

Path traced(const Stencil& stencil) { return path_of(trace_contours(stencil)); }

/// Gives a colour to a solid shape that has none.
Drawing brightened(Drawing drawing) {
  const auto is_dark = [](const std::optional<Colour>& colour) {
    return !colour || std::max({colour->red, colour->green, colour->blue}) < 0.25;
  };
  if (!std::ranges::all_of(drawing.layers,
                           [&](const Layer& layer) { return is_dark(layer.fill) && is_dark(layer.stroke); }))
    return drawing;
  for (Layer& layer : drawing.layers) {
    if (layer.fill) layer.fill = kSilhouetteFill;
    if (layer.stroke) layer.stroke = kSilhouetteFill;
  }
  return drawing;
}

/// How many of nine points, at the view's corners, sides and middle, the layer fills.
int points_filled(const Layer& layer, const Rect& view) {
  const Rect inner = view.inset(0.015 * view.width, 0.015 * view.height);
  int count = 0;
  for (const double down : {0.0, 0.5, 1.0}) {
    for (const double across : {0.0, 0.5, 1.0})
      count += layer.fill && covers(layer, inner.origin() + Point{across * inner.width, down * inner.height}) ? 1 : 0;
  }
  return count;
}

/// Leaves out what is off the page, and the ground. False if that cannot be done by leaving out whole shapes.
bool keep_subject(Drawing& drawing, const Rect& view) {
  std::vector<Layer>& layers = drawing.layers;
  std::erase_if(layers, [&](const Layer& layer) { return !Drawing{{layer}}.bounds().overlaps(view); });
  const auto is_ground = [&](const Layer& layer) {
    return points_filled(layer, view) == 9 && flattened(layer.path).size() == 1;
  };
  const auto ground = std::find_if(layers.rbegin(), layers.rend(), is_ground);
  if (ground != layers.rend() && ground != layers.rbegin()) {
    const Colour colour = *ground->fill;
    layers.erase(layers.begin(), ground.base());
    // A shape in the ground's colour may be meant as a bite out of the subject.
    if (colour != kWhite && std::ranges::any_of(layers, [&](const Layer& layer) { return layer.fill == colour; }))
      return false;
  }
  if (layers.empty()) return false;
  const Rect own = drawing.bounds();
  const Rect page = view.inset(-0.03 * view.width, -0.03 * view.height);
  // What fills the page's corners, or frames it, is a scene.
  const Rect frame = Drawing{{layers.front()}}.bounds();
  const bool framed = layers.size() > 1 && layers.front().path.points.size() <= 5 &&
                      frame.width * frame.height > 0.8 * view.width * view.height &&
                      layers.front().path.points.size() > 3;
  return page.contains(own.origin()) && page.contains(own.far_corner()) && !framed &&
         (points_filled(layers.front(), view) < 8 || (layers.size() == 1 && flattened(layers[0].path).size() == 1));
}

/// A file for a cutting machine marks its cuts with lines too thin to see. Nothing if it has none.
std::optional<Drawing> with_hairlines_drawn(Drawing drawing) {
  bool found = false;
  for (Layer& layer : drawing.layers) {
    if (!layer.stroke || layer.stroke_width >= kThinnestCut) continue;
    layer.stroke_width = kPenWidth;
    found = true;
  }
  return found ? std::optional(std::move(drawing)) : std::nullopt;
}

/// Likewise once they are pixels, when nearly all the ink is too faint to count.
Pixels with_hairlines_drawn(const Pixels& pixels) {
  std::size_t faint = 0;
  std::size_t solid = 0;
  for (std::size_t i = 3; i < pixels.rgba.size(); i += 4) {
    if (pixels.rgba[i] > 0) ++(pixels.rgba[i] < 128 ? faint : solid);
  }
  if (faint <= 20 * solid) return pixels;
  Pixels bold = Pixels::blank(pixels.width, pixels.height);
  for (int pixel = 0; pixel < pixels.width * pixels.height; ++pixel) {
    const int x = pixel % pixels.width;
    const int y = pixel / pixels.width;
    for (int near = 0; near < 25 && pixels.at(x, y)[3] > 0; ++near) {
      std::uint8_t* const ink = bold.at(std::clamp(x + near % 5 - 2, 0, pixels.width - 1),
                                        std::clamp(y + near / 5 - 2, 0, pixels.height - 1));
      ink[3] = 255;
    }
  }
  return bold;
}

bool reaches_edge(const Block& subject, const Block& whole, int margin) {
  return subject.left <= whole.left + margin || subject.top <= whole.top + margin ||
         subject.right >= whole.right - margin || subject.bottom >= whole.bottom - margin;
}

/// As `level_ground`. But where that takes a photographed sheet, or a shadow on it, for the subject, the picture
/// becomes a scan of the sheet.
std::optional<Ground> level_paper_or_ground(Shades& picture) {
  std::optional<Scan> scan = scan_of_sheet(picture);
  const std::optional<Ground> ground = level_ground(picture);
  if (!scan || (ground && !reaches_edge(ground->subject, scan->sheet, 0))) return ground;
  const std::optional<Ground> paper = level_ground(scan->picture);
  const int least = std::max(scan->sheet.width(), scan->sheet.height()) / 8;
  if (!paper || std::max(paper->subject.width(), paper->subject.height()) < least) return ground;
  // A subject that is only cropped close has no table round it.
  if (ground && scan->fills_picture && reaches_edge(paper->subject, scan->sheet, 1)) return ground;
  picture = std::move(scan->picture);
  return paper;
}

/// Puts white under a line drawing, for the maze to lie on.
Drawing with_body(const Drawing& drawing) {
  const Rect box = drawing.bounds();
  const double scale = kTracedSide / std::max({box.width, box.height, 1e-9});
  Drawing placed = drawing.placed(Point{kBodyMargin, kBodyMargin} - box.origin() * scale, scale);
  const auto inked = [&](const Drawing& of) {
    return ink_of(of, static_cast<int>(box.width * scale) + 2 * kBodyMargin + 1,
                  static_cast<int>(box.height * scale) + 2 * kBodyMargin + 1);
  };
  Stencil ink = inked(placed);
  Stencil body = body_of(ink, true);
  if (std::optional<Drawing> bold = with_hairlines_drawn(placed)) {
    Stencil bold_ink = inked(*bold);
    // Only if they are the drawing, and not a line to cut along round it.
    if (Stencil whole = body_of(bold_ink, true); whole.area() > 2 * body.area() && whole.area() > 10 * ink.area()) {
      placed = *std::move(bold);
      ink = std::move(bold_ink);
      body = std::move(whole);
    }
  }
  if (body.without(ink).area() <= ink.area() / 50) return brightened(std::move(placed));
  // It stops just short of the lines' outer edge.
  if (Path inside = traced(body.opened(1).shrunk(1)); !inside.empty())
    placed.layers.insert(placed.layers.begin(), {std::move(inside), kWhite});
  return placed;
}

InputError no_plain_ground(const std::string& name) {
  return InputError(phrase("art.no_plain_background", {{"file", as_file(name)}}), phrase("art.use_clip_art"));
}

/// The whole body in its commonest colour, and on it each patch. A patch reaches a little way under those after it, so
/// that no crack shows between them.
Drawing traced_poster(Poster poster, const Stencil& body) {
  const int width = poster.width;
  const auto inner_ground = static_cast<std::uint8_t>(poster.palette.size());
  poster.palette.push_back(poster.palette.front());
  for (int pixel = 0; pixel < std::ssize(poster.labels); ++pixel) {
    if (poster.labels[pixel] == 0 && body.inside(pixel % width, pixel / width)) poster.labels[pixel] = inner_ground;
  }
  const Pieces pieces = pieces_of(poster.labels, width);
  std::vector<int> order(pieces.all.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](int piece) { return pieces.all[piece].label == 0; });
  if (order.empty()) return {};
  std::ranges::stable_sort(order, std::greater(), [&](int piece) { return pieces.all[piece].area; });
  order.resize(std::min(order.size(), kMostTracedPatches));
  const auto colour = [&](int piece) { return colour_of(poster.palette[pieces.all[piece].label]); };
  Drawing drawing{{{traced(body), colour(order.front())}}};

  std::vector<int> rank(pieces.all.size(), -1);
  for (int i = 0; i < std::ssize(order); ++i) rank[order[i]] = i;
  std::size_t points = 0;
  for (int i = 1; i < std::ssize(order) && points < kMostOwnPoints; ++i) {
    const Block& own = pieces.all[order[i]].block;
    const Block block{own.left - 3, own.top - 3, own.right + 3, own.bottom + 3};
    const auto rank_at = [&](int x, int y) { return rank[pieces.at[y * width + x]]; };
    const Stencil patch = stencil_where(block, [&](int x, int y) { return rank_at(x, y) == i; });
    const Stencil earlier = stencil_where(block, [&](int x, int y) { return rank_at(x, y) < i; });
    const Path path = traced(patch.grown(2).without(earlier)).placed({1.0 * block.left, 1.0 * block.top}, 1);
    points += path.points.size();
    if (!path.empty()) drawing.layers.push_back({path, colour(order[i])});
  }
  return drawing.layers.front().path.empty() ? Drawing() : drawing;
}

}  // namespace

std::optional<Drawing> subject_of_svg(std::string_view text) {
  SvgReading reading;
  try {
    reading = read_svg(text);
  } catch (const InputError&) {
    return std::nullopt;  // A full SVG reader takes more, and says what is wrong with the rest.
  }
  std::size_t points = 0;
  for (const Layer& layer : reading.drawing.layers) points += layer.path.points.size();
  if (!reading.beyond_plain.empty() || points == 0 || points > kMostOwnPoints ||
      reading.drawing.layers.size() > kMostOwnLayers)
    return std::nullopt;
  if (reading.view.width > 0 && !keep_subject(reading.drawing, reading.view)) return std::nullopt;
  return with_body(reading.drawing);
}

Drawing subject_of_pixels(const Pixels& pixels, const std::string& name) {
  Shades picture = Shades::of(with_hairlines_drawn(pixels));
  const std::optional<Ground> ground = level_paper_or_ground(picture);
  if (!ground) throw no_plain_ground(name);
  const int side = std::max(ground->subject.width(), ground->subject.height());
  const auto blank = [&] {
    return InputError(phrase("art.nothing_stands_out", {{"file", as_file(name)}}),
                      phrase("art.subject_too_small", {{"pixels", kSmallestSubject}}));
  };
  if (side < kSmallestSubject) throw blank();

  const double scale = kTracedSide / side;
  const int blur = std::clamp(static_cast<int>(scale + 0.7), 1, 8);
  picture = picture.enlarged(ground->subject, scale, kBodyMargin + 4 * blur + static_cast<int>(scale), ground->shade);
  if (blur > 2) picture.soften(blur / 2);  // Or a small picture's pixels would show as steps.
  Poster poster = poster_of(picture, ground->shade, blur);
  if (!ground->is_whole && poster.flat_share < kFlatArt) throw no_plain_ground(name);
  const Stencil ink = stencil_where({0, 0, picture.width, picture.height},
                                    [&](int x, int y) { return poster.labels[y * picture.width + x] != 0; });
  // In a picture of several colours, the ground's may be one of them, as white is of a panda's.
  const Stencil body = body_of(ink, ground->shade == kClearShade || poster.palette.size() <= 2);
  Drawing drawing = traced_poster(std::move(poster), body);
  if (drawing.layers.empty()) throw blank();
  return brightened(std::move(drawing));
}

}  // namespace mazebook::art
