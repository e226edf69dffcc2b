#include "render/pdf_line_art.hpp"

#include <fmt/format.h>

#include "layout/page/walk.hpp"
#include "render/pdf_numbers.hpp"

namespace mazebook::render {
namespace {

// To a point, which is finer than any printer's dots.
constexpr int kInlineUnits = 50;

/// The coarsest lattice that the points lie on; failing that, one finer than any printer's dots.
int units_for(const Path& path) {
  constexpr int kFinest = 500;
  for (const int units : {1, 2, 4}) {
    const auto whole = [&](double value) {
      return static_cast<double>(static_cast<long>(value * units)) == value * units;
    };
    if (std::all_of(path.points.begin(), path.points.end(),
                    [&](Point point) { return whole(point.x) && whole(point.y); }))
      return units;
  }
  return kFinest;
}

std::string_view painting_of(const LineArt& art) {
  if (std::holds_alternative<Stroke>(art.paint)) return "S\n";
  return art.even_odd ? "f*\n" : "f\n";
}

}  // namespace

void LineArtXObjects::XObject::encode() {
  units = is_inline() ? kInlineUnits : units_for(*path);
  const Rect box = path->bounds().inset(-widest - 1);
  bounds = {box.x * units, box.y * units, box.width * units, box.height * units};

  std::string operations;
  operations.reserve(path->points.size() * 10);
  const Point* point = path->points.data();
  for (const Path::Verb verb : path->verbs) {
    for (int i = 0; i < Path::point_count(verb); ++i, ++point) {
      for (const double value : {point->x, point->y}) {
        const fmt::format_int digits(std::lrint(value * units));
        operations.append(digits.data(), digits.size()) += ' ';
      }
    }
    operations += pdf_operator(verb);
  }
  operations += painting;
  content = is_inline() ? std::move(operations) : deflated(operations);
}

LineArtXObjects::LineArtXObjects(const std::vector<Page>& pages) {
  for (const Page& page : pages) {
    for_each_leaf(page, [&](const Item& leaf, const Placing& /*placing*/) {
      const auto* art = std::get_if<LineArt>(&leaf);
      if (art == nullptr) return;
      const auto entry = indices_.try_emplace({art->path.get(), painting_of(*art)}, static_cast<int>(forms_.size()));
      if (entry.second) forms_.push_back({art->path.get(), painting_of(*art)});
      XObject& form = forms_[entry.first->second];
      ++form.uses;
      form.in_points = form.in_points && art->scale == 1 && art->origin == Point{};
      if (const Stroke* stroke = stroke_of(leaf)) form.widest = std::max(form.widest, stroke->width / art->scale);
    });
  }
}

int LineArtXObjects::index_of(const LineArt& art) const { return indices_.at({art.path.get(), painting_of(art)}); }

std::string LineArtXObjects::name_of(int index) { return "/M" + std::to_string(index); }

std::string LineArtXObjects::content_for(const LineArt& art, const Page& page, ColourModel ink) const {
  const int index = index_of(art);
  const double scale = art.scale / forms_[index].units;
  std::string content = "q ";
  add_operands(content, {scale}, 9) += "0 0 -";
  add_operands(content, {scale}, 9);
  add_operands(content, {art.origin.x, page.sheet.media.height - art.origin.y}, 3) += "cm ";
  if (const auto* stroke = std::get_if<Stroke>(&art.paint)) {
    content += colour_operator(stroke->colour, ink, true) + ' ';
    // Rounded up, so that a line at a printer's limit stays within it.
    add_operands(content, {stroke->width / scale + 1e-4}, 4) +=
        fmt::format("w {} J {} j", static_cast<int>(stroke->ends), stroke->ends == Stroke::Ends::round ? 1 : 0);
  } else {
    content += colour_operator(std::get<Colour>(art.paint), ink, false);
  }
  if (forms_[index].is_inline()) return std::move(content) + ' ' + forms_[index].content + "Q\n";
  return std::move(content) + ' ' + name_of(index) + " Do Q\n";
}

}  // namespace mazebook::render
