#include "publish/fitting.hpp"

#include <numeric>

#include "layout/interior/checks.hpp"
#include "spec/keys.hpp"
#include "spec/overrides.hpp"

namespace mazebook::publish {
namespace {

/// Shares `total` puzzle pages in proportion, by Sainte-Laguë's method: one more page never takes one from any section.
/// Each gets at least one, and reused mazes stay as they are.
Book with_puzzle_pages(Book book, int total) {
  std::vector<Section*> sections;
  for (Section& section : book.sections) {
    if (!section.reuse) sections.push_back(&section);
  }
  if (sections.empty()) return book;
  std::vector<int> shares(sections.size(), 1);
  for (auto given = std::ssize(sections); given < total; ++given) {
    std::size_t next = 0;
    for (std::size_t i = 1; i < sections.size(); ++i) {
      if (sections[i]->pages * (2 * shares[next] + 1) > sections[next]->pages * (2 * shares[i] + 1)) next = i;
    }
    ++shares[next];
  }
  for (std::size_t i = 0; i < sections.size(); ++i) sections[i]->pages = shares[i];
  return book;
}

/// Only the keys that the user wrote.
Json without_defaults(Json value) {
  if (value.is(Json::Kind::object)) std::erase_if(value.items, [](const Json& item) { return !item.place.source; });
  for (Json& item : value.items) item = without_defaults(std::move(item));
  return value;
}

Json spec_of(const Book& book) {
  Json spec = without_defaults(book.keys);
  const bool has_sections = book.has(&Book::sections);
  const std::string& pages = Section::name_of(&Section::pages);
  const std::string& reroll = Section::name_of(&Section::rerolls);
  if (has_sections) spec.erase(pages);
  for (std::size_t i = 0; i < book.sections.size(); ++i) {
    const Section& section = book.sections[i];
    if (section.reuse) continue;
    Json& keys = has_sections ? spec.member(Book::name_of(&Book::sections)).items[i] : spec;
    keys.set(pages, section.pages);
    if (!keys.has(reroll)) continue;
    Json kept = Json::list(keys[reroll].each());
    std::erase_if(kept.items, [&](const Json& place) { return place.whole() > section.maze_count(); });
    keys.set(reroll, std::move(kept));
  }
  spec.set(Book::name_of(&Book::total_pages), *book.total_pages);
  return spec;
}

using PageCounter = std::function<std::ptrdiff_t(const Book&)>;

/// The book with as many puzzle pages as fit, padded to `total`.
Book fullest(const Project& project, int total, const PageCounter& page_count) {
  const auto candidate = [&](int puzzle_pages) {
    Book book = with_puzzle_pages(project.book, puzzle_pages);
    book.total_pages.reset();
    return book;
  };
  int fits = 1;
  if (const auto least = page_count(candidate(fits)); least > total) {
    throw InputError(phrase("publish.cannot_fit", {{"total", total}, {"least", least}}));
  }
  for (int too_many = std::min(total, kMostMazesInBook) + 1; too_many - fits > 1;) {
    const int middle = std::midpoint(fits, too_many);
    const Book book = candidate(middle);
    (book.maze_count() <= kMostMazesInBook && page_count(book) <= total ? fits : too_many) = middle;
  }
  Book book = candidate(fits);
  book.total_pages = total;
  return book;
}

void check_fit(const Book& book, const MazePlan& plan, const Inserts& inserts, const Pagination& pagination) {
  if (pagination.page_count() != book.total_pages) {
    throw InputError(phrase("publish.no_scaling", {{"total", *book.total_pages}, {"nearest", pagination.page_count()}}),
                     phrase("publish.ask_for_fewer_pages"));
  }
  Diagnostics diagnostics;
  check_pagination(book, plan, {}, inserts, pagination, diagnostics);
  diagnostics.stop_if_failed();
}

using Planner = std::function<MazePlan(const Book&)>;

/// Scaling changes the mazes' sizes, and with them how many answers stay legible, so each layout is tried in turn.
Json fit_with_even_answers(const Project& project, int total, const Planner& plan_of) {
  for (const auto* choice = kAnswersPerPage.begin();; ++choice) {
    const int per_page = project.book.solutions.per_page.value_or(*choice);
    // The order of pages depends on how many mazes there are, and not on what they are.
    const Book book = fullest(project, total, [&](const Book& tried) {
      const MazePlan blank(tried.maze_count());
      return std::ssize(order_pages(tried, blank, {}, project.inserts, even_answer_pages(tried, blank, {}, per_page)));
    });
    const MazePlan plan = plan_of(book);
    const int most_legible = paginate(book, plan, {}, project.inserts).answers_per_page;
    if (most_legible < per_page) continue;
    check_fit(book, plan, project.inserts, paginate(book, plan, {}, project.inserts, per_page));
    Json spec = spec_of(book);
    if (most_legible > per_page)
      spec.set(Book::name_of(&Book::solutions), Json::object({{Solutions::name_of(&Solutions::per_page), per_page}}));
    return spec;
  }
}

Json fit_with_packed_answers(const Project& project, int total, const Planner& plan_of) {
  const Book book = fullest(project, total, [&](const Book& tried) {
    return paginate(tried, plan_of(tried), {}, project.inserts).page_count();
  });
  const MazePlan plan = plan_of(book);
  check_fit(book, plan, project.inserts, paginate(book, plan, {}, project.inserts));
  return spec_of(book);
}

/// Null if they offer no difficulty for a section that has not had one.
const Remedy* untried_difficulty(const std::vector<Diagnostic>& faults, const std::vector<Remedy>& tried) {
  for (const Diagnostic& fault : faults) {
    for (const Remedy& remedy : fault.remedies) {
      if (remedy.key.ends_with(Section::name_of(&Section::difficulty)) &&
          std::ranges::count(tried, remedy.key, &Remedy::key) == 0)
        return &remedy;
    }
  }
  return nullptr;
}

}  // namespace

Reachable open_within_reach(Json spec, const std::function<Project(const Json&)>& open) {
  std::vector<Remedy> changes;
  const auto follow = [&](const std::vector<Diagnostic>& faults) {
    const std::size_t before = changes.size();
    while (const Remedy* remedy = untried_difficulty(faults, changes)) {
      override_key(spec, remedy->key, parse_json({}, remedy->value), Place(spec.place));
      changes.push_back(*remedy);
    }
    return changes.size() > before;
  };
  std::exception_ptr as_typed;
  for (;;) {
    try {
      Project project = open(spec);
      if (!follow(project.warnings)) return {std::move(project), changes};
    } catch (const InputError& error) {
      if (!as_typed) as_typed = std::current_exception();
      if (!follow(error.diagnostics())) std::rethrow_exception(as_typed);
    }
  }
}

Json fit_to_pages(const Project& project, int total, const Advance& advance) {
  const PrinterRules& rules = project.book.rules();
  const PageRange range =
      page_range(project.book.printer, project.book.trim, project.book.paper, project.book.binding).value();
  if (total < range.least || total > range.most || (rules.press && total % 2 == 1)) {
    throw InputError(phrase("publish.total_refused", {{"printer", rules.named()}, {"total", total}}),
                     phrase("publish.even_range", {{"least", range.least}, {"most", range.most}}));
  }

  MaskLibrary masks = project.masks;
  double left = 1;  // How many plans it will take is not known, so each counts for a share of what is left.
  const Planner plan_of = [&](const Book& book) {
    const double share = left / 5;
    left -= share;
    Diagnostics already_reported;
    return model_of(book.format).plan(book, masks, already_reported, ticks_of(advance, book.maze_count() / share));
  };
  return !project.book.format.packed_answers ? fit_with_even_answers(project, total, plan_of)
                                             : fit_with_packed_answers(project, total, plan_of);
}

}  // namespace mazebook::publish
