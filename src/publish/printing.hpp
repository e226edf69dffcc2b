#pragma once

#include "layout/interior/composer.hpp"
#include "publish/project.hpp"
#include "render/colour_model.hpp"
#include "render/painter.hpp"
#include "render/pdf.hpp"

namespace mazebook::publish {

struct PrintedPdf {
  std::string bytes;
  Pagination pagination;  ///< Of the interior.
  std::vector<Diagnostic> warnings;
};

/// Of the interior.
ColourModel colour_model_of(const Book& book);

PdfOptions pdf_options_for(const Book& book, ColourModel ink);

void check_file_size(const Book& book, const std::string& bytes, Diagnostics& diagnostics);

/// Throws if `diagnostics` hold an error, and otherwise makes them the PDF's warnings.
void conclude(PrintedPdf& pdf, const Diagnostics& diagnostics);

/// The pages of one PDF, before they are drawn.
struct Composition {
  std::vector<Page> pages;
  Pagination pagination;
  std::vector<Book> books;  ///< As they were laid out. The pages point to their fonts.

  /// Leaves the places of their mazes to the caller.
  void add_pages(Composition more);
};

Painter painter_for(const Book& book, const Extract& extract);

/// Throws an InputError that names the page and the rule if one is broken.
Composition compose_interior(const Contents& contents, const Extract& extract, Painter& painter,
                             Diagnostics& diagnostics);

PrintedPdf print_composition(Composition composition, const Extract& extract, Painter& painter,
                             Diagnostics& diagnostics, const Tick& page_done = {});

/// The interior or a part of it. Throws an InputError that names the page and the rule if one is broken.
/// `page_done` is called once for each page.
PrintedPdf print_interior(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                          Painter& painter, const Tick& page_done = {});
PrintedPdf print_interior(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                          const Tick& page_done = {});

/// The difficulty curve and each maze's figures.
std::string print_proof(const Project& project, const std::vector<Puzzle>& puzzles);

}  // namespace mazebook::publish
