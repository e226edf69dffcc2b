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

/// A PDF, of the whole class if there is one, and the manifest that would lie beside the spec.
RecordedPdf print_recorded(const Project& project, const Extract& extract, const Advance& advance);

/// What a command is given in place of a spec: a spec, a manifest or a project.
struct Document {
  Json json;
  Files source;
  std::string class_list;  ///< A project's own, or empty.
};

/// A project's files seem to lie in a folder of its name, which is also how its books' manifests name them.
Document read_document(const std::filesystem::path& file);
Document document_in(ProjectFile project, const std::filesystem::path& file);

}  // namespace mazebook::publish
