#include "publish/build.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "base/text.hpp"
#include "publish/class_set.hpp"
#include "publish/earlier.hpp"
#include "publish/editions.hpp"
#include "publish/project_file.hpp"
#include "publish/record.hpp"

namespace mazebook::publish {
namespace {

namespace fs = std::filesystem;

fs::path with_suffix(const fs::path& pdf, const std::string& suffix) {
  return pdf.parent_path() / (pdf.stem().string() + suffix + pdf.extension().string());
}

struct Volume {
  Project project;
  std::vector<PlannedPdf> pdfs;
  std::vector<Puzzle> puzzles;
  Outputs outputs;
};

void print_volume(Volume& volume, const std::vector<fs::path>& inputs, const Advance& advance) {
  for (const PlannedPdf& planned : volume.pdfs) {
    const Project& project = volume.project;
    const double share = 1.0 / paginate(project.book, project.plan, planned.extract, project.inserts).page_count() /
                         static_cast<double>(volume.pdfs.size());
    PrintedPdf pdf = print_interior(project, volume.puzzles, planned.extract, [&] { advance(share); });
    const Json manifest = make_manifest(project, volume.puzzles, planned.extract, pdf, planned.pdf.parent_path());
    volume.outputs.add(project, planned, std::move(pdf), manifest);
  }
  write_files(volume.outputs.files, inputs);
  volume.outputs.files.clear();
}

}  // namespace

std::string suffix_of(const Extract& extract) {
  const std::string part =
      extract.part == Part::book ? "" : fmt::format("-{}", kPartNames[static_cast<int>(extract.part)]);
  const Edition::Kind kind = extract.edition.kind;
  const std::string edition =
      kind == Edition::Kind::ordinary ? "" : fmt::format("-{}", kEditionNames[static_cast<int>(kind)]);
  return (extract.numbers.empty() || kind == Edition::Kind::poster ? "" : "-reprint") + edition + part;
}

bool names_a_file(const fs::path& output) {
  return output.has_filename() && output.filename() != "." && output.filename() != "..";
}

fs::path with_extension(fs::path name, std::string_view extension) {
  // A device keeps its name, and is refused by it: nobody who writes -o /dev/null wants /dev/null.pdf.
  if (std::error_code unknown; fs::is_other(name, unknown)) return name;
  return ascii_lowercase(name.extension().string()) == extension ? name : name += extension;
}

bool has_separate_key(const Book& book) { return book.has_answers() && !prints_answers(book, {}); }

std::vector<PlannedPdf> pdfs_of(const Project& project, const BuildRequest& request, const std::string& suffix) {
  const Extract extract = request.extract.value_or(project.extract);
  const bool named = request.specs.size() == 1 && names_a_file(request.output);
  const fs::path pdf =
      named ? with_suffix(with_extension(request.output, ".pdf"), suffix)
            : request.output / (project.name() + suffix + (request.extract ? suffix_of(extract) : "") + ".pdf");

  std::vector<PlannedPdf> pdfs{{extract, pdf}};
  if (extract.whole_book() && has_separate_key(project.book) && extract.edition.kind != Edition::Kind::poster) {
    pdfs.push_back(key_beside(pdfs.front()));
  }
  return pdfs;
}

std::string volume_suffix(int volume) { return volume > 0 ? fmt::format("-{}", volume) : ""; }

PlannedPdf key_beside(const PlannedPdf& book) {
  return {{Part::key, book.extract.numbers, book.extract.edition}, with_suffix(book.pdf, "-key")};
}

void Outputs::add(const Project& project, const PlannedPdf& planned, PrintedPdf pdf, const Json& manifest) {
  warnings.insert(warnings.end(), pdf.warnings.begin(), pdf.warnings.end());
  pdfs.push_back({planned.pdf, pdf.pagination.page_count(), static_cast<int>(manifest["mazes"].items.size()),
                  pdf.bytes.size(), manifest["sha256"].text, project.roster.merged ? "" : project.book.owner,
                  printing_advice(planned.extract)});
  files.push_back({planned.pdf, std::move(pdf.bytes)});
  OutputFile record{manifest_beside(planned.pdf), to_text(manifest)};
  Diagnostics diagnostics;
  if (!is_own_manifest(project, record, diagnostics)) {
    if (std::optional<Replaced> replaced = keep_replaced(record, project.book, diagnostics)) {
      pdfs.back().changes = replaced->changes;
      if (replaced->kept) {
        pdfs.back().history = replaced->kept->path;
        files.insert(files.begin(), std::move(*replaced->kept));  // So that it is in place before it is replaced.
      }
    }
    files.push_back(std::move(record));
  }
  warnings.insert(warnings.end(), diagnostics.all().begin(), diagnostics.all().end());
}

void Outputs::report(BuildResult& result) const {
  result.pdfs.insert(result.pdfs.end(), pdfs.begin(), pdfs.end());
  for (const Diagnostic& warning : warnings) result.diagnostics.add(warning);
}

void build_spec(const BuildRequest& request, const Advance& advance, BuildResult& result) {
  Project project =
      request.for_each.empty()
          ? open_project(result.spec, request.overrides, [&](double share) { advance(share / 5); })
          : open_for_each(result.spec, request.overrides, request.for_each, request.list_options, request.merge);
  if (request.merge && request.for_each.empty()) {
    if (!is_project_name(result.spec) || project.roster.pupils.empty())
      throw InputError(phrase("cli.merge_needs_list"), phrase("cli.name_class_list"));
    project.roster.merged = true;
  }
  std::vector<Diagnostic> warnings = project.warnings;
  for (const Diagnostic& warning : warnings) result.diagnostics.add(warning);
  if (request.volumes > 0 && project.book.volume > 1) {
    result.diagnostics.warn(project.book.place_of(&Book::volume), phrase("cli.idle_volume"));
  }
  // A book that cannot be printed is refused before any maze is carved.
  for (const PlannedPdf& planned : pdfs_of(project, request, "")) {
    check_edition(project, planned.extract);
    if (planned.extract.edition.kind == Edition::Kind::ordinary && !project.roster.merged)
      checked_pagination(project, planned.extract, warnings);
  }
  if (!project.roster.pupils.empty())
    return build_class_set(
        project, request, [&](double share) { advance(0.8 * share); }, result);

  std::vector<fs::path> inputs = project.inputs();
  inputs.insert(inputs.end(), request.specs.begin(), request.specs.end());
  for (const PlannedPdf& planned : pdfs_of(project, request, volume_suffix(std::min(request.volumes, 1))))
    require_writable(planned.pdf, inputs);
  const int count = std::max(request.volumes, 1);
  const Advance half = [&](double share) { advance(0.4 * share / count); };
  const Tick maze_done = [&] { half(1.0 / static_cast<double>(project.plan.size())); };

  // Volumes are chosen in order, since each avoids those before it, and printed together, a few at a time.
  const int batch_size = 4 * thread_count();
  Series series(project);
  for (int first = 1; first <= count; first += batch_size) {
    std::vector<Volume> batch;
    for (int number = first; number <= count && number < first + batch_size; ++number) {
      if (request.volumes == 0) {
        batch.push_back({project, pdfs_of(project, request, ""),
                         make_puzzles(project, half, request.extract.value_or(project.extract))});
      } else {
        batch.push_back(
            {as_volume(project, number), pdfs_of(project, request, volume_suffix(number)), series.next(maze_done)});
      }
    }
    parallel_for(batch.size(), [&](std::size_t i) { print_volume(batch[i], inputs, half); });
    for (const Volume& volume : batch) volume.outputs.report(result);
    if (request.volumes == 0 && project.book.in_series && request.specs.size() == 1 &&
        batch[0].pdfs[0].extract.whole_book())
      warn_of_repeats_in_series(project.book, batch[0].puzzles, batch[0].pdfs[0].pdf.parent_path(), result.diagnostics);
  }
}

}  // namespace mazebook::publish
