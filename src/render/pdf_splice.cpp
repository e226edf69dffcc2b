#include "render/pdf_splice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "render/handles.hpp"
#include "render/pdf_line_art.hpp"
#include "render/pdf_numbers.hpp"

namespace mazebook::render {
namespace {

// It is drawn twice. Text then cannot pass for it, since Cairo escapes a line break in a string.
constexpr Rect kMarker{0.25, 0.5, 0.125, 0.375};
constexpr std::string_view kMarkerAsWritten = "0.25 0.5 0.125 0.375 re f\n0.25 0.5 0.125 0.375 re f";

void draw_marker(cairo_t* context) {
  cairo_rectangle(context, kMarker.x, kMarker.y, kMarker.width, kMarker.height);
  cairo_fill_preserve(context);
  cairo_fill(context);
}

/// Between our coordinates, which are Cairo's too, and PDF's own, either way.
std::string flip(const Page& page) { return fmt::format("1 0 0 -1 0 {:.4f} cm\n", page.sheet.media.height); }

bool have_same_clips(const Placing& a, const Placing& b) {
  return std::ranges::equal(a.clips, b.clips, [](const Path& one, const Path& other) {
    return one.verbs == other.verbs && one.points == other.points;
  });
}

std::string path_operators(const Path& path) {
  std::string content;
  const Point* point = path.points.data();
  for (const Path::Verb verb : path.verbs) {
    for (int i = 0; i < Path::point_count(verb); ++i, ++point) add_operands(content, {point->x, point->y}, 3);
    content += pdf_operator(verb);
  }
  return content;
}

std::string clip_operators(const std::vector<Path>& clips) {
  std::string content;
  for (const Path& clip : clips) content += path_operators(clip) + "W* n\n";
  return content;
}

/// Arrows and stars. Cairo would take longer to print their corners than all the words on their page.
bool is_mark(const Item& leaf, const Placing& placing) {
  constexpr std::size_t kFewestCorners = 7;
  const auto* figure = std::get_if<Figure>(&leaf);
  return figure != nullptr && figure->fill && !figure->stroke && !figure->greys && placing.is_plain() &&
         figure->path.points.size() >= kFewestCorners && std::ranges::count(figure->path.verbs, Path::Verb::curve) == 0;
}

/// Released pages have its corners where Cairo would put them, on 256ths of a point, and its colour in as many digits.
std::string mark_operators(Figure mark, ColourModel ink) {
  for (Point& point : mark.path.points) point = Point{std::rint(point.x * 256), std::rint(point.y * 256)} * (1.0 / 256);
  const auto [red, green, blue] = *mark.fill;
  const std::string colour = ink == ColourModel::rgb ? fmt::format("{:.6f} {:.6f} {:.6f} rg", red, green, blue)
                                                     : colour_operator(*mark.fill, ink, false);
  return colour + '\n' + path_operators(mark.path) + "f*\n";
}

std::string transform_operator(const Transform& transform) {
  const auto [across, down, origin] = transform;
  std::string content;
  add_operands(content, {across.x, across.y, down.x, down.y}, 6);
  add_operands(content, {origin.x, origin.y}, 3) += "cm\n";
  return content;
}

}  // namespace

Splices draw_with_markers(cairo_t* context, const Page& page, Painter& painter) {
  Splices splices(1);
  std::vector<Rect> waiting;  // The ink of the last splice, as far as it has been needed.
  std::size_t measured = 0;   // The runs that it holds.
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
    std::vector<PlacedLeaves>& runs = splices.back();
    if (std::holds_alternative<LineArt>(leaf) || std::holds_alternative<Insert>(leaf) || is_mark(leaf, placing)) {
      if (runs.size() == measured || runs.back().placing.transform != placing.transform ||
          !have_same_clips(runs.back().placing, placing))
        runs.push_back({placing});
      runs.back().leaves.push_back(&leaf);
      return;
    }
    for (; measured < runs.size(); ++measured) {
      for (const Item* under : runs[measured].leaves)
        waiting.push_back(ink_bounds(*under, runs[measured].placing).value_or(Rect{}));
    }
    const std::optional<Rect> ink = waiting.empty() ? std::nullopt : ink_bounds(leaf, placing);
    if (ink && std::any_of(waiting.begin(), waiting.end(), [&](const Rect& under) { return under.overlaps(*ink); })) {
      draw_marker(context);
      splices.emplace_back();
      waiting.clear();
      measured = 0;
    }
    painter.draw(context, page, leaf, placing);
  });
  return splices;
}

std::vector<std::string> operators_of(const Splices& splices, const Page& page, ColourModel ink,
                                      const std::function<std::string(const Item&)>& show) {
  const std::string flipped = flip(page);
  std::vector<std::string> all;
  all.reserve(splices.size());
  for (const std::vector<PlacedLeaves>& runs : splices) {
    std::string& text = all.emplace_back();
    for (auto run = runs.begin(); run != runs.end();) {
      const Placing& first = run->placing;
      if (!first.clips.empty()) text += fmt::format("q {0}{1}{0}", flipped, clip_operators(first.clips));
      for (; run != runs.end() && have_same_clips(run->placing, first); ++run) {
        const bool moved = run->placing.transform != Transform();
        if (moved) text += fmt::format("q {0}{1}{0}", flipped, transform_operator(run->placing.transform));
        for (const Item* leaf : run->leaves) {
          const auto* mark = std::get_if<Figure>(leaf);
          text += mark != nullptr ? fmt::format("q {}{}Q\n", flipped, mark_operators(*mark, ink)) : show(*leaf);
        }
        if (moved) text += "Q\n";
      }
      if (!first.clips.empty()) text += "Q\n";
    }
  }
  return all;
}

std::string spliced(const std::string& content, const Page& page, const std::vector<std::string>& operators) {
  std::string result = "q\n";
  std::size_t done = 0;
  for (std::size_t i = 0; i + 1 < operators.size(); ++i) {
    const std::size_t marker = content.find(kMarkerAsWritten, done);
    if (marker == std::string::npos) throw std::runtime_error("Cairo left a maze's place out of its page");
    result.append(content, done, marker - done) += fmt::format("q [] 0 d {}{}Q\n", flip(page), operators[i]);
    done = marker + kMarkerAsWritten.size();
  }
  return result.append(content, done) + "\nQ\n" + operators.back();
}

}  // namespace mazebook::render
