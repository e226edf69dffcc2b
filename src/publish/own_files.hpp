#pragma once

#include <filesystem>

#include "spec/book.hpp"

namespace mazebook::publish {

// The user's templates, fonts, pictures and PDFs: all that makes a book's look and decides none of its mazes.

/// Reports a font that may not be embedded, and a file of the interior that is not the one that a manifest recorded.
void check_own_files(const Book& book, Diagnostics& diagnostics);

/// The latter, for one file.
void check_unchanged(const Book& book, const std::filesystem::path& file, Diagnostics& diagnostics);

/// Gives a manifest its `files` and its `cover_picture`. `masks` are those that it stores whole.
void record_own_files(const Book& book, const Json& masks, Json& manifest);

}  // namespace mazebook::publish
