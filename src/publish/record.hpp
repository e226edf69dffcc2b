#pragma once

#include "publish/printing.hpp"

namespace mazebook::publish {

// The manifest as a whole: the record of one PDF and of all that made it. docs/formats.md describes it.

std::string_view program_version();

/// This program's version, and those of its libraries.
Json generator_versions();

/// Its paths are from the folder that it `lies_in`.
Json make_manifest(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                   const PrintedPdf& pdf, const std::filesystem::path& lies_in);

/// NAME.manifest.json for NAME.pdf.
std::filesystem::path manifest_beside(std::filesystem::path pdf);

/// What the manifest's PDF holds.
Extract extract_of(const Json& manifest);

/// From a manifest's `avoided`. Throws an InputError if it is damaged.
std::vector<Fingerprint> restore_fingerprints(const Json& stored);

}  // namespace mazebook::publish
