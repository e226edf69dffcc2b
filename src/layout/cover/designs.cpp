#include "layout/cover/design.hpp"

namespace mazebook::layout {
namespace {

/// A stream that every volume of a series shares.
Random series_stream(const Book& book, std::string_view name) { return {book.seed, name}; }

std::vector<CoverDesign> designs_to_suit(const Book& book, Audience audience) {
  using enum CoverDesign;
  const bool themed = std::any_of(book.sections.begin(), book.sections.end(),
                                  [](const Section& section) { return section.theme != nullptr; });
  const auto has_scenes = [](const Section& section) {
    return section.is_journey() && section.theme->staging != StagingName::plain;
  };
  if (std::ranges::any_of(book.sections, has_scenes) && audience <= Audience::children)
    return {adventure, postcards, porthole, banner};
  if (themed && audience <= Audience::children) return {scene};
  switch (audience) {
    case Audience::toddlers: return {scene};
    case Audience::children: return {scene, letters, fan};
    case Audience::adults: return {route, mosaic, fan, letters};
    case Audience::large_print: return {calm};
    case Audience::experts: return {midnight, midnight, route};
  }
  return {classic};
}

}  // namespace

const Design& design_of(CoverDesign name) {
  static const std::array designs{classic_design(),   scene_design(),     letters_design(),  route_design(),
                                  fan_design(),       calm_design(),      midnight_design(), mosaic_design(),
                                  adventure_design(), postcards_design(), porthole_design(), banner_design()};
  static_assert(std::tuple_size_v<decltype(designs)> == kCoverDesignNames.size());
  return designs[static_cast<int>(name)];
}

CoverDesign design_for(const Book& book, const MazePlan& plan) {
  if (book.cover.design) return *book.cover.design;
  if (!book.format.designed_covers) return CoverDesign::classic;
  return series_stream(book, "cover design").pick(designs_to_suit(book, audience_of(book, plan)));
}

namespace {

/// The volumes of a series take a design's palettes in turn, unless the spec names one.
Palette palette_for(const Design& design, const Brief& brief) {
  const Book& book = brief.book();
  const std::vector<Palette> palettes = design.palettes(brief);
  if (book.cover.palette && !book.cover.colour) return palettes[(*book.cover.palette - 1) % palettes.size()];
  if (!book.cover.colour)
    return palettes[(series_stream(book, "cover palette").below(palettes.size()) + book.volume - 1) % palettes.size()];

  // The palette of the nearest ground is the likeliest to suit the user's.
  const Colour ground = *book.cover.colour;
  const auto miss = [&](const Palette& other) {
    return std::abs(other.ground.red - ground.red) + std::abs(other.ground.green - ground.green) +
           std::abs(other.ground.blue - ground.blue);
  };
  Palette colours = book.cover.palette
                        ? palettes[(*book.cover.palette - 1) % palettes.size()]
                        : *std::min_element(palettes.begin(), palettes.end(),
                                            [&](const auto& a, const auto& b) { return miss(a) < miss(b); });
  colours.ground = ground;
  return colours;
}

}  // namespace

CoverStyle::CoverStyle(const Contents& contents)
    : brief(brief_of(contents)),
      design(design_of(design_for(contents.book, contents.plan))),
      colours(palette_for(design, brief)),
      look(design.title(colours)) {}

Canvas CoverStyle::canvas(std::string_view name, const Panel& panel, Pen& pen, TextMeasurer& type,
                          Diagnostics& diagnostics) {
  const double unit = scale_to_fit({inches(8.5), inches(10)}, panel.face.extent());
  return {pen,        type,  brief, colours,
          look,       panel, unit,  Random(brief.book().seed, name).branch(brief.book().volume),
          diagnostics};
}

}  // namespace mazebook::layout
