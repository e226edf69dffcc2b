#pragma once

#include "publish/catalogue.hpp"
#include "publish/printing.hpp"

namespace mazebook::publish {

// A book for each row of a class list.

/// Opens a spec or a manifest as the book of the list's first row, with the whole list as its roster.
Project open_for_each(const std::filesystem::path& file, const std::vector<Override>& overrides,
                      const std::filesystem::path& list, const ListOptions& options, bool merged);

struct RecordedPdf {
  PrintedPdf pdf;
  Json manifest;
};

/// One PDF of all the pupils: their books one after another, or one key labelled by name. The manifest's paths are from
/// `folder`.
RecordedPdf print_merged(const Project& project, const Extract& extract, const std::filesystem::path& folder,
                         const Advance& advance);

/// Likewise for any project: its one book, or the whole class's if that is merged.
RecordedPdf print_recorded(const Project& project, const Extract& extract, const std::filesystem::path& folder,
                           const Advance& advance);

/// One PDF with a line for each pupil: their secret words, right starts or answers. Empty if their mazes have only
/// routes for answers.
std::string print_marking(const Project& project, const Advance& advance);

/// How many pages of the ordinary merged PDF the first pupil has.
int pages_for_each_pupil(const Project& project);

/// Writes the PDFs of a project with a roster, merged or one for each pupil.
void build_class_set(const Project& project, const BuildRequest& request, const Advance& advance, BuildResult& result);

}  // namespace mazebook::publish
