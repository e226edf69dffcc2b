#pragma once

#include "publish/project.hpp"

namespace mazebook::studio {

/// Opens a spec, or throws an InputError.
using OpenSpec = std::function<Project(const Json&)>;

/// A spec with the settings that have been made in it, in order.
struct Amended {
  Json spec;
  std::vector<Remedy> settings;

  /// Null removes the key.
  void set(const std::string& key, const Json& value);
};

/// What the keys of a section start with: "sections.2.", or nothing if the book is one section.
std::string section_key(const Book& book, std::size_t index);

/// Scales the sections of `project`, which is the open spec, to fill exactly `total` pages.
void fit_sections(Amended& book, const Project& project, int total, const Advance& advance);

/// Null if there is none.
const Json& value_at(const Json& spec, const std::string& key);

struct Mending {
  std::vector<std::string> fixed;  ///< Keys that must stay as they are.
  bool counts_pages = true;        ///< Whether the number of pages must be right too.
};

/// Follows the remedies of its mistakes, and takes out keys that clash with the fixed ones, until the book is sound.
/// Throws its first mistakes if that cannot be done.
Project mend(Amended& book, const Mending& mending, const OpenSpec& open, const Advance& advance);

}  // namespace mazebook::studio
