#pragma once

#include <string>
#include <vector>

#include "spec/book.hpp"
#include "spec/class_list.hpp"

namespace mazebook::spec {

/// A class list: one book for each row. Its columns fill the `{fields}` in the spec's texts.
struct Roster {
  struct Pupil {
    Json cells;    ///< By heading. Only the name and the columns that the spec prints: a list may hold private things.
    int rank = 1;  ///< Among the rows with that `seed`.
    Place place;
    std::string seed;     ///< The name as it is listed, which decides their mazes: "Okafor, Emma".
    std::string owner;    ///< Whose book it is, unlike any other's: "Emma O." or "Emma (2)".
    std::string in_maze;  ///< As a text mask or a secret word spells it: "Emma".

    /// One whose name is all that is known, and is printed as it is.
    static Pupil plain(Json cells, int rank = 1, Place place = {});

    [[nodiscard]] const std::string& name() const { return cells["name"].text; }
  };

  std::vector<Pupil> pupils;
  bool merged = false;      ///< Into one PDF.
  std::string name_column;  ///< As `ListOptions` names it, if the list had others.
};

/// Adds the list's warnings. Throws an InputError for its mistakes, or if it lacks a column that `typed` prints.
Roster roster_of(const ClassList& list, const Json& typed, Diagnostics& diagnostics);

/// A list of only what the books use. With the same spec, and no options, it gives the same books.
std::string to_csv(const Roster& roster);

/// For a manifest, and back from one. A manifest without rows gives no pupils.
void store_roster(const Roster& roster, Json& manifest);
Roster restore_roster(const Json& manifest);

/// For a book that is made with no list.
void warn_of_unfilled_name(const Json& typed, Diagnostics& diagnostics);

/// Gives each text that has a field a place of its own, by which `unfilled` knows it again.
void mark_fields(Json& typed);
/// The spec with a pupil's cells in its texts, and as the value of each key that is one whole field. A path is never
/// filled.
Json filled(Json typed, const Roster::Pupil& pupil);
/// The clean keys of a filled spec, with the fields of `typed` back in them.
Json unfilled(Json keys, const Json& typed);
/// Whether a field stands in a maze itself, as in a text mask, so that each pupil needs a plan of their own.
bool fields_shape_mazes(const Json& typed);

/// With no key left to a column.
Json without_whole_fields(Json typed);

/// Makes a book, once it is planned, that pupil's own: with their name on it and mazes that no other has.
void give_to(const Roster::Pupil& pupil, Book& book);

}  // namespace mazebook::spec
