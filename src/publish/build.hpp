#pragma once

#include "base/files.hpp"
#include "publish/catalogue.hpp"
#include "publish/printing.hpp"

namespace mazebook::publish {

/// One PDF to write, with its manifest beside it.
struct PlannedPdf {
  Extract extract;
  std::filesystem::path pdf;
};

/// Whether a build of the whole book writes its answers to a PDF of their own.
bool has_separate_key(const Book& book);

/// The PDFs of one book, with `suffix` after the project's name.
std::vector<PlannedPdf> pdfs_of(const Project& project, const BuildRequest& request, const std::string& suffix);
/// As in "-booklet-key". Nothing for the ordinary book.
std::string suffix_of(const Extract& extract);
/// Nothing for 0, which is a project as it is.
std::string volume_suffix(int volume);
PlannedPdf key_beside(const PlannedPdf& book);

/// PDFs and their manifests, ready to be written.
struct Outputs {
  std::vector<OutputFile> files;
  std::vector<WrittenPdf> pdfs;
  std::vector<Diagnostic> warnings;

  void add(const Project& project, const PlannedPdf& planned, PrintedPdf pdf, const Json& manifest);
  /// Once the files are written.
  void report(BuildResult& result) const;
};

/// Builds one of the request's specs into `result`, which keeps what was written if a later volume throws.
void build_spec(const BuildRequest& request, const Advance& advance, BuildResult& result);

/// False for nothing, and for what can only be a folder, as "out/".
bool names_a_file(const std::filesystem::path& output);

/// `name` with `extension` added, unless it ends in that already.
std::filesystem::path with_extension(std::filesystem::path name, std::string_view extension);

}  // namespace mazebook::publish
