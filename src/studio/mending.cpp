#include "studio/mending.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "layout/interior/checks.hpp"
#include "publish/fitting.hpp"
#include "spec/maze_keys.hpp"
#include "spec/overrides.hpp"
#include "studio/opener.hpp"

namespace mazebook::studio {
namespace {

// Each round follows a remedy for every mistake, and few mistakes hide behind more than one other.
constexpr int kMostMendingRounds = 8;

bool is_of_page_count(const Diagnostic& fault) {
  return fault.place.key == Book::name_of(&Book::printer) || fault.place.key == Book::name_of(&Book::total_pages);
}

class Mender {
 public:
  Mender(Amended& book, const Mending& mending, const OpenSpec& open, const Advance& advance)
      : book_(book), mending_(mending), open_(open), advance_(advance) {}

  Project run() {
    std::vector<Diagnostic> first;
    for (int round = 0; round < kMostMendingRounds; ++round) {
      Diagnostics found;
      std::optional<Project> project = open(found);
      if (first.empty() && found.failed()) first = found.all();
      if (follow_remedies(found.all(), project)) continue;
      if (!found.failed()) return *std::move(project);
      if (!remove_clash(found.all())) break;
    }
    throw InputError(first);
  }

 private:
  std::optional<Project> open(Diagnostics& found) const {
    std::optional<Project> project;
    found.attempt({}, [&] {
      project = open_(book_.spec);
      for (const Diagnostic& warning : project->warnings) found.add(warning);
      Diagnostics of_pages;
      check_pagination(project->book, project->plan, {}, project->inserts,
                       paginate(project->book, project->plan, {}, project->inserts), of_pages);
      for (const Diagnostic& fault : of_pages.all()) {
        if (mending_.counts_pages || !is_of_page_count(fault)) found.add(fault);
      }
    });
    return project;
  }

  [[nodiscard]] bool may_follow(const Remedy& remedy) const {
    const auto is_same = [&](const Remedy& made) { return made.key == remedy.key && made.value == remedy.value; };
    const auto is_touched = [&](const std::string& key) { return (remedy.key + '.').starts_with(key + '.'); };
    return remedy.action == Remedy::Action::set && std::ranges::none_of(book_.settings, is_same) &&
           std::ranges::none_of(mending_.fixed, is_touched);
  }

  /// Of warnings, only those about levels that the mazes do not have.
  bool follow_remedies(const std::vector<Diagnostic>& faults, const std::optional<Project>& project) {
    const std::size_t before = book_.settings.size();
    int total = 0;
    for (const Diagnostic& fault : faults) {
      const bool is_error = fault.severity == Severity::error;
      const auto remedy = std::ranges::find_if(fault.remedies, [&](const Remedy& one) {
        const bool sets_new_level = one.key.ends_with(Section::name_of(&Section::difficulty)) &&
                                    std::ranges::count(book_.settings, one.key, &Remedy::key) == 0;
        return (is_error && one.action == Remedy::Action::fit_pages) ||
               ((is_error || sets_new_level) && may_follow(one));
      });
      if (remedy == fault.remedies.end()) continue;
      if (remedy->action == Remedy::Action::fit_pages) {
        total = std::stoi(remedy->value);
      } else {
        book_.set(remedy->key, parse_json({}, remedy->value));
      }
    }
    // Any other change may move the count of pages.
    if (total > 0 && project && book_.settings.size() == before) fit_sections(book_, *project, total, advance_);
    return book_.settings.size() > before;
  }

  /// A maze key beside the fixed ones, at which a mistake is, or without which there are fewer.
  bool remove_clash(const std::vector<Diagnostic>& faults) {
    if (mending_.fixed.empty()) return false;
    const std::string beside = mending_.fixed.front().substr(0, mending_.fixed.front().rfind('.') + 1);
    const auto errors = std::ranges::count(faults, Severity::error, &Diagnostic::severity);
    for (const MazeKey& maze_key : maze_keys()) {
      const std::string key = beside + maze_key.row.key.name;
      if (value_at(book_.spec, key).is_null() || !may_follow(setting({key}, {}))) continue;
      Amended without = book_;
      without.set(key, {});
      Diagnostics left;
      left.attempt({}, [&] { open_(without.spec); });
      if (std::ranges::count(left.all(), Severity::error, &Diagnostic::severity) >= errors) continue;
      book_ = std::move(without);
      return true;
    }
    return false;
  }

  Amended& book_;
  const Mending& mending_;
  const OpenSpec& open_;
  const Advance& advance_;
};

}  // namespace

const Json& value_at(const Json& spec, const std::string& key) {
  const Json* value = &spec;
  for (const std::string& name : split(key, '.')) {
    const auto position = static_cast<std::size_t>(value->is(Json::Kind::list) ? parse_number(name).value_or(0) : 0);
    value = position > 0 && position <= value->items.size() ? &value->items[position - 1] : &(*value)[name];
  }
  return *value;
}

void Amended::set(const std::string& key, const Json& value) {
  override_key(spec, key, value, Place(spec.place));
  settings.push_back(setting({key}, value));
}

void fit_sections(Amended& book, const Project& project, int total, const Advance& advance) {
  limit_scaling(project, total);
  const Json fitted = fit_to_pages(project, total, advance);
  const auto take = [&](const std::string& key) {
    const Json& value = value_at(fitted, key);
    if (to_compact_text(value) != to_compact_text(value_at(book.spec, key))) book.set(key, value);
  };
  for (std::size_t number = 1; number <= project.book.sections.size(); ++number) {
    const std::string section = section_key(project.book, number - 1);
    take(section + Section::name_of(&Section::pages));
    take(section + Section::name_of(&Section::rerolls));
  }
  take(Book::name_of(&Book::total_pages));
  if (fitted[Book::name_of(&Book::solutions)].is(Json::Kind::object)) take(Book::name_of(&Book::solutions));
}

std::string section_key(const Book& book, std::size_t index) {
  return book.has(&Book::sections) ? fmt::format("{}.{}.", Book::name_of(&Book::sections), index + 1) : "";
}

Project mend(Amended& book, const Mending& mending, const OpenSpec& open, const Advance& advance) {
  return Mender(book, mending, open, advance).run();
}

}  // namespace mazebook::studio
