#pragma once

#include "layout/interior/composer.hpp"
#include "publish/project.hpp"
#include "render/painter.hpp"

namespace mazebook::publish {

// Pictures of the very pages that are printed. A Painter keeps its fonts and pictures loaded between calls.

std::string preview_page(const Contents& contents, int number, Painter& painter, double dots_per_inch,
                         bool guides = false);
std::string preview_all_pages(const Contents& contents, Painter& painter, const Advance& advance);

enum class ImageFormat : std::uint8_t { pdf, svg, png };
constexpr std::array<std::string_view, 3> kImageFormatNames{"pdf", "svg", "png"};
constexpr double kPrintDotsPerInch = 300;

/// A page that stands alone, as a file's bytes, in the book's ink, and with any credit that it owes.
std::string render_loose_page(Page page, const Book& book, ImageFormat format, Painter& painter,
                              double dots_per_inch = kPrintDotsPerInch);

}  // namespace mazebook::publish
