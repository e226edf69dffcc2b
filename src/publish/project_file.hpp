#pragma once

#include "input/memory_source.hpp"
#include "publish/class_set.hpp"

namespace mazebook::publish {

constexpr std::string_view kProjectExtension = ".mazebook";
/// Packed or unpacked.
constexpr std::size_t kLargestProject = 256 * kMegabyte;
constexpr std::size_t kMostProjectFiles = 2000;

constexpr std::string_view kProjectSpec = "book.json";
constexpr std::string_view kProjectClassList = "class.csv";
constexpr std::string_view kProjectManifest = "last.manifest.json";

/// What NAME.mazebook holds. It is a zip of these.
struct ProjectFile {
  std::string spec;
  std::string class_list;         ///< Or empty.
  Json manifest;                  ///< Or null.
  std::vector<OutputFile> files;  ///< Those that the spec names, by their paths from it.
};

bool is_project_name(const std::filesystem::path& file);

/// Throws an InputError if it is past a limit, or one of its files has the name of its spec, list or manifest.
std::string pack_project(ProjectFile project);
/// Throws an InputError if it is damaged or past a limit, or a path leaves it.
ProjectFile unpack_project(const std::string& name, std::string_view bytes);

/// Every file that the book is made from, named as in a project, but for those that are missing or that a manifest
/// stands in for. Throws an InputError if one lies outside the spec's folder.
std::vector<OutputFile> files_to_pack(const Book& book);

/// `files`, with the outlines and texts that `manifest` stores standing in for those that are missing. An outline also
/// stands in for the very picture that it was made from, so that no other library's rendering can change it.
Files with_stand_ins(Files files, const Json& manifest);

/// With a manifest of the book as it is now. `as_written` keeps the spec's own text, with its comments.
ProjectFile project_file_of(const Project& project, bool as_written, const Advance& advance);

/// NAME.class.csv, where the studio keeps the class list of a spec that is no project.
std::filesystem::path class_list_beside(std::filesystem::path spec);

/// The disk, on which a project is a folder of its own name. That is how its books' manifests name its files.
Files disk_source(const std::filesystem::path& folder);

/// Of a spec, a manifest or a project.
Document read_document(const std::filesystem::path& file);

}  // namespace mazebook::publish
