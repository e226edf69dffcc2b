#include "render/pdf_splice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/handles.hpp"
#include "render/pdf_line_art.hpp"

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

std::string operators_of(const Placing& placing) {
  std::string content;
  for (const Path& clip : placing.clips) {
    const Point* point = clip.points.data();
    for (const Path::Verb verb : clip.verbs) {
      for (int i = 0; i < Path::point_count(verb); ++i, ++point)
        content += fmt::format("{:.3f} {:.3f} ", point->x, point->y);
      content += pdf_operator(verb);
    }
    content += "W* n\n";
  }
  const auto [across, down, origin] = placing.transform;
  return content + fmt::format("{:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm\n", across.x, across.y, down.x, down.y,
                               origin.x, origin.y);
}

}  // namespace

Splices draw_with_markers(cairo_t* context, const Page& page, Painter& painter) {
  Splices splices(1);
  std::vector<Rect> waiting;  // The ink of the last splice, as far as it has been needed.
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
    if (std::holds_alternative<LineArt>(leaf) || std::holds_alternative<Insert>(leaf)) {
      splices.back().push_back({&leaf, placing});
      return;
    }
    while (waiting.size() < splices.back().size()) {
      const PlacedLeaf& under = splices.back()[waiting.size()];
      waiting.push_back(ink_bounds(*under.leaf, under.placing).value_or(Rect{}));
    }
    const std::optional<Rect> ink = waiting.empty() ? std::nullopt : ink_bounds(leaf, placing);
    if (ink && std::any_of(waiting.begin(), waiting.end(), [&](const Rect& under) { return under.overlaps(*ink); })) {
      draw_marker(context);
      splices.emplace_back();
      waiting.clear();
    }
    painter.draw(context, page, leaf, placing);
  });
  return splices;
}

std::string spliced(const std::string& content, const Page& page, const Splices& splices,
                    const std::function<std::string(const Item&)>& show) {
  const auto operators = [&](const std::vector<PlacedLeaf>& leaves) {
    std::string text;
    for (const auto& [leaf, placing] : leaves) {
      text += placing.is_plain() ? show(*leaf)
                                 : fmt::format("q {0}{1}{0}{2}Q\n", flip(page), operators_of(placing), show(*leaf));
    }
    return text;
  };
  std::string result = "q\n";
  std::size_t done = 0;
  for (std::size_t i = 0; i + 1 < splices.size(); ++i) {
    const std::size_t marker = content.find(kMarkerAsWritten, done);
    if (marker == std::string::npos) throw std::runtime_error("Cairo left a maze's place out of its page");
    result.append(content, done, marker - done) += fmt::format("q [] 0 d {}{}Q\n", flip(page), operators(splices[i]));
    done = marker + kMarkerAsWritten.size();
  }
  return result.append(content, done) + "\nQ\n" + operators(splices.back());
}

}  // namespace mazebook::render
