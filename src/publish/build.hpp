#pragma once

#include "publish/catalogue.hpp"

namespace mazebook::publish {

/// One PDF to write, with its manifest beside it.
struct PlannedPdf {
  Extract extract;
  std::filesystem::path pdf;
};

/// Whether a build of the whole book writes its answers to a PDF of their own.
bool has_separate_key(const Book& book);

/// The PDFs of one volume of a project, or of the project as it is if `volume` is 0.
std::vector<PlannedPdf> pdfs_of(const Project& project, const BuildRequest& request, int volume);

/// Builds one of the request's specs into `result`, which keeps what was written if a later volume throws.
void build_spec(const BuildRequest& request, const Advance& advance, BuildResult& result);

/// False for nothing, and for what can only be a folder, as "out/".
bool names_a_file(const std::filesystem::path& output);

/// `name` with `extension` added, unless it ends in that already.
std::filesystem::path with_extension(std::filesystem::path name, std::string_view extension);

}  // namespace mazebook::publish
