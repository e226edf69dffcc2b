#include "publish/class_set.hpp"

#include <fmt/format.h>

#include <map>

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "base/text.hpp"
#include "book/manifest.hpp"
#include "input/table.hpp"
#include "layout/edition/restyle.hpp"
#include "layout/sheets/marking.hpp"
#include "publish/build.hpp"
#include "publish/editions.hpp"
#include "publish/project_file.hpp"
#include "publish/record.hpp"
#include "spec/keys.hpp"

namespace mazebook::publish {
namespace {

struct PupilsBook {
  Project project;
  std::vector<Puzzle> puzzles;
};

/// Runs `work`, and says whose book it was if it fails.
template <typename Work>
auto on_behalf_of(const Roster::Pupil& pupil, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      fault.message = phrase("publish.for_pupil", {{"name", pupil.name()}, {"fault", fault.message}});
      if (!fault.place.source) fault.place = pupil.place;
    }
    throw InputError(std::move(faults));
  }
}

/// Each pupil's mazes are chosen as if there were no other, so that no change to the list can move them.
std::vector<PupilsBook> make_pupils_books(const Project& project, const Advance& advance) {
  const std::vector<Roster::Pupil>& pupils = project.roster.pupils;
  const std::size_t mazes = pupils.size() * project.plan.size();
  const std::size_t limit = project.roster.merged ? kMostMazesInBook : 10 * kMostMazesInBook;
  if (mazes > limit) {
    throw InputError(
        phrase(project.roster.merged ? "publish.class_too_large_for_pdf" : "publish.class_too_large",
               {{"books", pupils.size()}, {"each", project.plan.size()}, {"mazes", mazes}, {"limit", limit}}),
        phrase("publish.split_list"));
  }
  std::vector<PupilsBook> books(pupils.size());
  parallel_for(books.size(), [&](std::size_t i) {
    on_behalf_of(pupils[i], [&] {
      books[i].project = as_pupil(project, i);
      books[i].puzzles = make_puzzles(books[i].project);
    });
    if (advance) advance(0.5 / static_cast<double>(books.size()));
  });
  return books;
}

void warn_of_shared_mazes(const std::vector<PupilsBook>& books, Diagnostics& diagnostics) {
  std::map<std::pair<Fingerprint, std::size_t>, const Book*> owners;
  for (const PupilsBook& one : books) {
    const Book& book = one.project.book;
    for (std::size_t i = 0; i < one.puzzles.size(); ++i) {
      const Book* first = owners.try_emplace({one.puzzles[i].fingerprint, i}, &book).first->second;
      if (first == &book) continue;
      diagnostics.warn(
          {},
          phrase("publish.same_maze",
                 {{"first", first->owner}, {"second", book.owner}, {"number", one.project.plan[i].number}}),
          one.project.plan[i].reused ? phrase("publish.reused_for_all") : phrase("publish.few_small_mazes"));
      return;
    }
  }
}

/// All the pupils' mazes as those of one book, whose sections are each pupil's in turn.
PupilsBook as_one_book(const Project& project, const std::vector<PupilsBook>& books) {
  PupilsBook all{project};
  Book& book = all.project.book;
  book.sections.clear();
  book.owner.clear();
  all.project.plan.clear();
  for (const PupilsBook& one : books) {
    for (PlannedMaze maze : one.project.plan) {
      maze.section += static_cast<int>(book.sections.size());
      all.project.plan.push_back(std::move(maze));
    }
    all.puzzles.insert(all.puzzles.end(), one.puzzles.begin(), one.puzzles.end());
    book.sections.insert(book.sections.end(), one.project.book.sections.begin(), one.project.book.sections.end());
    book.section_owners.resize(book.sections.size(), one.project.book.owner);
    if (one.project.book.title != project.book.title) book.title = book.labels("untitled");
  }
  return all;
}

/// On a printer that does both sides, each book must start on a sheet of its own. Worksheets are loose.
bool needs_blank_back(const Book& book, int pages) { return !book.look->name_line && pages > 1 && pages % 2 == 1; }

Composition compose_books(const std::vector<PupilsBook>& books, const Extract& extract, Painter& painter,
                          Diagnostics& diagnostics) {
  Composition all;
  for (const PupilsBook& one : books) {
    const Book& book = one.project.book;
    Composition own = on_behalf_of(one.project.roster.pupils.front(), [&] {
      return compose_edition(one.project, one.puzzles, extract, painter, diagnostics);
    });
    if (extract.edition.kind == Edition::Kind::ordinary && needs_blank_back(book, own.pagination.page_count())) {
      own.pages.push_back({own.pages[1].sheet});
      own.pagination.pages.emplace_back();
    }
    for (Page& page : own.pages) page.bookmarks.clear();
    own.pages.front().bookmarks.push_back({book.owner});

    const int before = all.pagination.page_count();
    for (std::optional<Position>& position : own.pagination.puzzles) {
      if (position) position->page += before;
      all.pagination.puzzles.push_back(position);
    }
    std::ranges::copy(own.pagination.episodes, std::back_inserter(all.pagination.episodes));
    all.add_pages(std::move(own));
  }
  all.pagination.answers.resize(all.pagination.puzzles.size());
  return all;
}

RecordedPdf merge(const Project& project, const std::vector<PupilsBook>& books, const Extract& extract,
                  const std::filesystem::path& folder, const Advance& advance) {
  PupilsBook all = as_one_book(project, books);
  Book& book = all.project.book;
  const bool is_key = extract.part == Part::key;
  // The teacher's key is plain sheets, whatever the pupils get.
  const Extract printed =
      is_key ? Extract{Part::key, extract.numbers} : Extract{Part::puzzles, extract.numbers, extract.edition};
  if (is_key)
    book =
        restyled(book, extract.edition.kind == Edition::Kind::ordinary ? book.trim : extract.edition.sheet(book.trim));

  Painter painter = painter_for(book, printed);
  Diagnostics diagnostics;
  Composition pages = is_key ? compose_edition(all.project, all.puzzles, printed, painter, diagnostics)
                             : compose_books(books, printed, painter, diagnostics);
  pages.books.front().title = book.title;
  const Tick page_done = ticks_of(advance, 4.0 * pages.pagination.page_count());
  RecordedPdf merged{print_composition(std::move(pages), printed, painter, diagnostics, page_done)};

  for (PlannedMaze& maze : all.project.plan) maze.section %= static_cast<int>(project.book.sections.size());
  merged.manifest = make_manifest(all.project, all.puzzles, extract, merged.pdf, folder);
  std::vector<Json>& mazes = merged.manifest.member("mazes").items;
  auto next = mazes.begin();
  for (std::size_t row = 0; row < books.size(); ++row) {
    for (const PlannedMaze& maze : books[row].project.plan) {
      if (extract.includes(maze)) (next++)->set("row", row + 1);
    }
  }
  return merged;
}

std::string marking_pdf(const Project& project, const std::vector<PupilsBook>& books, const Extract& extract) {
  std::vector<MarkingRow> rows;
  rows.reserve(books.size());
  Book book = project.book;
  for (const PupilsBook& one : books) {
    const MazePlan& plan = one.project.plan;
    std::vector<std::string> answers;
    for (std::size_t i = 0; i < plan.size(); ++i) {
      const std::string answer = extract.includes(plan[i]) ? answer_in_words(one.puzzles[i]) : "";
      if (answer.empty()) continue;
      answers.push_back((plan.size() == 1 ? "" : fmt::format("({})\u00A0", plan[i].number)) +
                        in_direction_of(book.labels("solutions"), answer));
    }
    rows.push_back({one.project.book.owner, joined(answers, "    ")});
    if (one.project.book.title != project.book.title) book.title = book.labels("untitled");
  }
  if (std::ranges::all_of(rows, &std::string::empty, &MarkingRow::answers)) return {};
  book.trim = extract.edition.sheet(book.trim);
  Painter painter(book.source);
  return render_pdf(compose_marking(book, rows, painter.type), painter, {.title = book.title, .bookmarks = false});
}

/// A pupil's files are numbered, since a name is text and never a path.
std::vector<PlannedPdf> class_pdfs(const Project& project, BuildRequest request, std::string suffix) {
  const Extract extract = request.extract.value_or(project.extract);
  const bool from_list = !request.for_each.empty() || is_project_name(project.file);
  if (from_list) {
    const bool named =
        request.merge && request.specs.size() == 1 && ascii_lowercase(request.output.extension().string()) == ".pdf";
    if (!named) request.output /= "";
    if (named) suffix.clear();
  }
  std::vector<PlannedPdf> pdfs = pdfs_of(project, request, from_list ? suffix : "");
  if (project.roster.merged && pdfs.size() == 1 && extract.part == Part::book && project.book.has_answers())
    pdfs.push_back(key_beside(pdfs.front()));
  return pdfs;
}

}  // namespace

Project open_for_each(const std::filesystem::path& file, const std::vector<Override>& overrides,
                      const std::filesystem::path& list, const ListOptions& options, bool merged) {
  Document document = read_document(file);
  document.class_list = read_class_list(list, read_file(list, kLargestTableFile), options);
  Project project = open_document(std::move(document), overrides, {});
  project.roster.merged = merged;
  return project;
}

RecordedPdf print_merged(const Project& project, const Extract& extract, const std::filesystem::path& folder,
                         const Advance& advance) {
  return merge(project, make_pupils_books(project, advance), extract, folder, advance);
}

RecordedPdf print_recorded(const Project& project, const Extract& extract, const std::filesystem::path& folder,
                           const Advance& advance) {
  if (project.roster.merged) return print_merged(project, extract, folder, advance);
  const std::vector<Puzzle> puzzles = make_puzzles(
      project, [&](double share) { advance(share / 2); }, extract);
  check_maze_numbers(project, extract);
  const int pages = paginate(project.book, project.plan, extract, project.inserts).page_count();
  RecordedPdf printed{print_interior(project, puzzles, extract, ticks_of(advance, 2.0 * pages))};
  printed.manifest = make_manifest(project, puzzles, extract, printed.pdf, folder);
  return printed;
}

std::string print_marking(const Project& project, const Advance& advance) {
  return marking_pdf(project, make_pupils_books(project, advance), {});
}

int pages_for_each_pupil(const Project& project) {
  const Part part = project.roster.merged ? Part::puzzles : Part::book;
  const int pages = paginate(project.book, project.plan, {part}, project.inserts).page_count();
  return project.roster.merged && needs_blank_back(project.book, pages) ? pages + 1 : pages;
}

void build_class_set(const Project& project, const BuildRequest& request, const Advance& advance, BuildResult& result) {
  if (request.volumes > 0) throw InputError(phrase("cli.class_as_series"), phrase("cli.set_volume"));
  std::vector<std::filesystem::path> inputs = project.inputs();
  inputs.insert(inputs.end(), request.specs.begin(), request.specs.end());
  if (!request.for_each.empty()) inputs.push_back(request.for_each);
  require_writable(class_pdfs(project, request, project.roster.merged ? "-all" : "-01").front().pdf, inputs);

  result.name_column = project.roster.name_column;
  const std::vector<PupilsBook> books = make_pupils_books(project, advance);
  warn_of_shared_mazes(books, result.diagnostics);
  for (const PupilsBook& own : books) {
    for (const Diagnostic& warning : own.project.warnings) result.diagnostics.add(warning);
  }

  // Each list is one pupil's PDFs, or all the merged ones. Nothing is written unless every pupil's book can be made.
  std::vector<Outputs> outputs(project.roster.merged ? 1 : books.size());
  if (project.roster.merged) {
    for (const PlannedPdf& planned : class_pdfs(project, request, "-all")) {
      RecordedPdf merged = merge(project, books, planned.extract, planned.pdf.parent_path(), advance);
      outputs[0].add(project, planned, std::move(merged.pdf), merged.manifest);
    }
  } else {
    // Loading fonts costs more than a sheet does, so each thread keeps its painter.
    const std::size_t threads = std::min<std::size_t>(thread_count(), books.size());
    const std::size_t digits = std::max<std::size_t>(std::to_string(books.size()).size(), 2);
    parallel_for(threads, [&](std::size_t thread) {
      Painter painter = painter_for(project.book, request.extract.value_or(project.extract));
      for (std::size_t i = thread; i < books.size(); i += threads) {
        const Project& own = books[i].project;
        on_behalf_of(own.roster.pupils.front(), [&] {
          for (const PlannedPdf& planned : class_pdfs(own, request, fmt::format("-{:0{}}", i + 1, digits))) {
            PrintedPdf pdf = print_interior(own, books[i].puzzles, planned.extract, painter);
            const Json manifest = make_manifest(own, books[i].puzzles, planned.extract, pdf, planned.pdf.parent_path());
            outputs[i].add(own, planned, std::move(pdf), manifest);
          }
        });
        advance(0.5 / static_cast<double>(books.size()));
      }
    });
  }

  std::vector<OutputFile> files;
  for (Outputs& own : outputs) std::ranges::move(own.files, std::back_inserter(files));
  const Extract extract = request.extract.value_or(project.extract);
  std::string marking = books.size() > 1 && extract.part != Part::puzzles ? marking_pdf(project, books, extract) : "";
  if (!marking.empty()) {
    const std::filesystem::path first = outputs.front().pdfs.front().path;
    const bool is_named = project.roster.merged && first == request.output;
    result.marking = first.parent_path() / ((is_named ? first.stem().string() : project.name()) + "-marking.pdf");
    files.push_back({result.marking, std::move(marking)});
  }
  write_files(files, inputs);
  for (const Outputs& own : outputs) own.report(result);
}

}  // namespace mazebook::publish
