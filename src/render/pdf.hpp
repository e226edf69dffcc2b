#pragma once

#include <functional>
#include <string>
#include <vector>

#include "layout/edition/edition.hpp"
#include "render/colour_model.hpp"
#include "render/painter.hpp"

namespace mazebook::render {

struct PdfOptions {
  std::string title;
  std::string author;
  ColourModel ink = ColourModel::rgb;
  bool metadata = true;
  bool bookmarks = true;  ///< And links.
  bool pdf_x = false;
  std::string language;
  Edition::Kind edition = Edition::Kind::ordinary;  ///< It presets the dialogue of a viewer that prints it.
  bool binds_right = false;
};

/// The same pages and libraries give the same bytes: nothing in them comes from the clock, the locale or the threads.
std::string render_pdf(std::vector<Page> pages, Painter& painter, const PdfOptions& options,
                       const std::function<void()>& page_done = {});

struct LibraryVersion {
  std::string name;
  std::string version;
};

/// Everything outside this program that has a say in a PDF's bytes.
std::vector<LibraryVersion> library_versions();

}  // namespace mazebook::render
