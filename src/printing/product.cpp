#include "printing/product.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <span>

#include "base/text.hpp"

namespace mazebook::printing {
namespace {

// Trims here are in inches.

constexpr Extent kA4{8.27, 11.69};
constexpr std::array<Extent, 5> kKdpHardcoverTrims{{{5.5, 8.5}, {6, 9}, {6.14, 9.21}, {7, 10}, {8.25, 11}}};
constexpr std::array<Extent, 5> kKdpUsualTrims{{{5, 8}, {6, 9}, {8.25, 6}, {8.5, 8.5}, {8.5, 11}}};
constexpr std::array<Extent, 16> kLuluTrims{{{4.25, 6.875},
                                             {5, 8},
                                             {5.5, 8.5},
                                             {5.83, 8.27},
                                             {6, 9},
                                             {6.14, 9.21},
                                             {6.625, 10.25},
                                             {7, 10},
                                             {7.44, 9.68},
                                             {7.5, 7.5},
                                             kA4,
                                             {8.5, 8.5},
                                             {8.5, 11},
                                             {9, 7},
                                             {11, 8.5},
                                             {11.69, 8.27}}};

struct KdpTrim {
  Extent inches;
  std::array<int, 3> most_pages;  // White, cream and premium colour.
};

/// The trims whose limits differ from those of 6x9.
constexpr std::array<KdpTrim, 5> kKdpExceptions{{
    {{8.25, 6}, {800, 750, 800}},
    {{8.25, 8.25}, {800, 750, 800}},
    {{8.5, 8.5}, {590, 550, 590}},
    {{8.5, 11}, {590, 550, 590}},
    {kA4, {780, 730, 590}},
}};

// Lets A4, which is 8.268 by 11.693 in, be the printers' 8.27 by 11.69.
constexpr double kTrimTolerance = 0.01;

bool is_trim(Extent trim, Extent listed) {
  return std::abs(listed.width - in_inches(trim.width)) < kTrimTolerance &&
         std::abs(listed.height - in_inches(trim.height)) < kTrimTolerance;
}

std::optional<PageRange> kdp_paperback_range(Extent trim, Paper paper) {
  const auto within = [&](Extent least, Extent most) {
    const Rect bounds = Rect::between({least.width, least.height}, {most.width, most.height});
    return bounds.inset(-kTrimTolerance).contains({in_inches(trim.width), in_inches(trim.height)});
  };
  if (!within({4, 6}, {8.5, 11.69})) return std::nullopt;
  if (paper == Paper::standard_colour) return PageRange{72, 600};
  const auto column = static_cast<int>(paper);
  for (const KdpTrim& known : kKdpExceptions) {
    if (is_trim(trim, known.inches)) return PageRange{24, known.most_pages[column]};
  }
  // Custom trims have no published page limit. One larger than 8x10 is given the lowest of its neighbours'.
  return PageRange{24, (within({4, 6}, {8, 10}) ? std::array{828, 776, 828} : std::array{590, 550, 590})[column]};
}

std::vector<Binding> bindings_of(Printer printer) {
  if (printer == Printer::kdp) return {Binding::paperback, Binding::hardcover};
  if (printer == Printer::lulu) return {Binding::paperback, Binding::hardcover, Binding::coil};
  return {Binding::paperback};
}

std::optional<Refusal> refuse_binding(const Product& product) {
  std::vector<std::string> offered;
  for (const Binding binding : bindings_of(product.printer)) {
    if (binding == product.binding) return std::nullopt;
    offered.emplace_back(kBindingNames[static_cast<int>(binding)]);
  }
  return Refusal{
      "binding",
      phrase("printing.no_binding", {{"binding", as_choice(kBindingNames[static_cast<int>(product.binding)])},
                                     {"printer", rules_of(product.printer).named()}}),
      phrase("printing.bindings_are", {{"bindings", as_each(as_choice, offered)}}), offered.front()};
}

std::optional<Refusal> refuse_paper(const Product& product) {
  if (product.printer != Printer::kdp || product.paper != Paper::standard_colour) return std::nullopt;
  const bool cased = product.binding == Binding::hardcover;
  if (!cased && !is_trim(product.trim, kA4)) return std::nullopt;
  return Refusal{"paper", phrase(cased ? "printing.no_standard_colour_hardcover" : "printing.no_standard_colour_a4"),
                 phrase("printing.papers_are"), "colour"};
}

/// As a spec spells it.
std::string nearest_trim(Extent trim, std::span<const Extent> trims) {
  const Extent nearest = std::ranges::min(trims, {}, [&](Extent listed) {
    return std::abs(listed.width - in_inches(trim.width)) + std::abs(listed.height - in_inches(trim.height));
  });
  return fmt::format("{}x{}", nearest.width, nearest.height);
}

std::optional<Refusal> refuse_trim(const Product& product) {
  const bool kdp_case = product.printer == Printer::kdp && product.binding == Binding::hardcover;
  const Message message = phrase(kdp_case ? "printing.no_hardcover_trim" : "printing.no_trim",
                                 {{"printer", rules_of(product.printer).named()}, {"trim", as_extent(product.trim)}});
  const auto trims = kdp_case ? std::span<const Extent>(kKdpHardcoverTrims) : kLuluTrims;
  if (!page_range(product.printer, product.trim, product.paper, product.binding))
    return Refusal{"trim", message, phrase("printing.trim_range"), nearest_trim(product.trim, kKdpUsualTrims)};
  if (!kdp_case && product.printer != Printer::lulu) return std::nullopt;

  std::vector<std::string> names;
  for (const Extent listed : trims) {
    if (is_trim(product.trim, listed)) return std::nullopt;
    names.push_back(fmt::format("{}x{}", listed.width, listed.height));
  }
  return Refusal{"trim", message, phrase("printing.trims_are", {{"trims", names}}), nearest_trim(product.trim, trims)};
}

}  // namespace

std::optional<PageRange> page_range(Printer printer, Extent trim, Paper paper, Binding binding) {
  constexpr std::array<PageRange, 3> kLuluByBinding{{{32, 800}, {24, 800}, {2, 470}}};
  switch (printer) {
    case Printer::kdp: return binding == Binding::hardcover ? PageRange{76, 550} : kdp_paperback_range(trim, paper);
    case Printer::ingram: return PageRange{18, paper == Paper::cream ? 1050 : 1200};
    case Printer::lulu: return kLuluByBinding[static_cast<int>(binding)];
    case Printer::home: break;
  }
  return PageRange{1, INT_MAX};
}

std::optional<Refusal> find_refusal(const Product& product) {
  if (auto refusal = refuse_binding(product)) return refusal;
  if (auto refusal = refuse_trim(product)) return refusal;
  return refuse_paper(product);
}

}  // namespace mazebook::printing
