#pragma once

#include "publish/printing.hpp"

namespace mazebook::publish {

/// Throws an InputError if the edition cannot be made of this extract.
void check_edition(const Project& project, const Extract& extract);

/// The pages of the extract, in its edition. Mistakes and warnings go to `diagnostics`.
Composition compose_edition(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                            Painter& painter, Diagnostics& diagnostics);

/// What to choose in the printer's dialogue, if anything matters.
std::string printing_advice(const Extract& extract);

/// An edition in a manifest, and back from one.
void store_edition(const Edition& edition, Json& manifest);
Edition restore_edition(const Json& manifest);

Form edition_form();
Form sheet_form();
/// "3x2": sheets across and down.
Form tiles_form();
/// From clean values of those forms, or null. Throws an InputError if they do not go together.
Edition edition_of(const Json& kind, const Json& sheet, const Json& tiles);

}  // namespace mazebook::publish
