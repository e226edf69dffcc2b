#include "layout/interior/page_order.hpp"

#include "layout/interior/examples.hpp"
#include "layout/journey/episode.hpp"

namespace mazebook::layout {
namespace {

class PageOrder {
 public:
  PageOrder(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts)
      : book_(book),
        plan_(plan),
        extract_(extract),
        inserts_(inserts),
        has_matter_(extract.part != Part::key && extract.numbers.empty()) {}

  std::vector<PlannedPage> run(std::vector<PlannedPage> answers) {
    if (has_matter_) add_front_matter();
    if (extract_.part != Part::key) add_puzzles();
    if (prints_answers(book_, extract_)) add_answers(std::move(answers));
    const std::size_t before_back_matter = pages_.size();
    if (has_matter_) add_back_matter();
    pad(before_back_matter);
    fill_excess_blanks();
    return std::move(pages_);
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(pages_.size()); }
  [[nodiscard]] bool bound() const { return book_.rules().press || book_.one_sided; }

  void add(PageKind kind) { pages_.push_back({kind}); }

  void turn_to_right_hand() {
    if (count() % 2 == 1) add(PageKind::blank);
  }

  void add_inserted(const std::vector<InsertedPage>& inserted) {
    for (const InsertedPage& page : inserted) pages_.push_back({.kind = PageKind::inserted, .inserted = page});
  }

  void add_divider(int section) {
    if (!has_matter_ || !book_.front.dividers) return;
    turn_to_right_hand();
    pages_.push_back({PageKind::divider, section});
  }

  void add_front_matter() {
    const FrontMatter& front = book_.front;
    if (front.title_page) add(PageKind::title);
    if (!front.copyright.empty()) add(PageKind::copyright);
    if (!front.dedication.empty()) {
      if (bound()) turn_to_right_hand();
      add(PageKind::dedication);
    }
    if (!front.belongs_to.empty()) add(PageKind::belongs_to);
    if (front.contents) {
      // The line for the solutions is counted even in an extract without them, so that its puzzles keep their pages.
      const int lines = static_cast<int>(book_.sections.size()) + 1;
      for (int index = 0; index * contents_lines_per_page(book_) < lines; ++index)
        pages_.push_back({.kind = PageKind::contents, .index = index});
    }
    for (int index = 0; !front.how_to_play.empty() && index < std::max(example_page_count(book_, plan_), 1); ++index)
      pages_.push_back({.kind = PageKind::how_to_play, .index = index});
    if (front.map && std::ranges::any_of(plan_, [&](const PlannedMaze& maze) {
          return is_episode(book_.sections[maze.section], maze);
        }))
      add(PageKind::map);
    add_inserted(inserts_.front);
    if (bound()) turn_to_right_hand();
  }

  void add_puzzles() {
    int first = 0;
    for (int position = 0; position < std::ssize(book_.sections); ++position) {
      const Section& section = book_.sections[position];
      add_divider(position);
      int index = 0;
      for (std::vector<int>& mazes : in_groups(first, first + section.maze_count(), section.per_page)) {
        if (book_.one_sided) turn_to_right_hand();
        pages_.push_back({PageKind::puzzles, position, std::move(mazes), index++});
        // Printers limit blank pages, so their books get a page to draw on.
        if (book_.one_sided) add(book_.rules().press ? PageKind::doodle : PageKind::blank);
      }
      first += section.maze_count();
    }
  }

  void add_answers(std::vector<PlannedPage> answers) {
    add_divider(kNone);
    for (int index = 0; index < std::ssize(answers); ++index)
      pages_.emplace_back(std::move(answers[index])).index = index;
  }

  void add_back_matter() {
    if (!book_.back.certificate.empty()) {
      // It is cut out, so no answer should be on its back.
      if (bound()) turn_to_right_hand();
      add(PageKind::certificate);
    }
    add_inserted(inserts_.back);
    if (!book_.back.text.empty() || !book_.back.title.empty()) add(PageKind::closing);
  }

  /// Notes pages go before the back matter, so that the user's last page stays last.
  void pad(std::size_t position) {
    const PrinterRules& rules = book_.rules();
    if (rules.last_page_blank) add(PageKind::blank);
    const int wanted = extract_.whole_book() ? book_.total_pages.value_or(0) - count() : 0;
    if (wanted > 0 && wanted <= kMostPaddingPages) pages_.insert(pages_.begin() + position, wanted, {PageKind::notes});
    if (rules.press && count() % 2 == 1) add(PageKind::blank);
  }

  void fill_excess_blanks() {
    const double share = book_.rules().largest_blank_share;
    if (share == 0) return;
    auto blanks = std::count_if(pages_.begin(), pages_.end(),
                                [](const PlannedPage& page) { return page.kind == PageKind::blank; });
    for (int i = count() - 2; i >= 0 && static_cast<double>(blanks) > share * count(); --i) {
      if (pages_[i].kind != PageKind::blank) continue;
      pages_[i].kind = PageKind::notes;
      --blanks;
    }
  }

  /// The extract's mazes from `first` up to `end`, `size` at a time.
  [[nodiscard]] std::vector<std::vector<int>> in_groups(int first, int end, int size) const {
    std::vector<std::vector<int>> groups;
    for (int i = first; i < end; ++i) {
      if (!extract_.includes(plan_[i])) continue;
      if (groups.empty() || std::ssize(groups.back()) == size) groups.emplace_back();
      groups.back().push_back(i);
    }
    return groups;
  }

  const Book& book_;
  const MazePlan& plan_;
  const Extract& extract_;
  const Inserts& inserts_;
  bool has_matter_;
  std::vector<PlannedPage> pages_;
};

}  // namespace

int contents_lines_per_page(const Book& book) {
  return std::max(static_cast<int>(0.62 * book.trim.height / (2.2 * book.look->type.body)), 1);
}

bool prints_answers(const Book& book, const Extract& extract) {
  const bool at_the_back = book.has_answers() && !(book.look->separate_key && extract.numbers.empty());
  return extract.part == Part::key || (extract.part == Part::book && at_the_back);
}

std::vector<PlannedPage> order_pages(const Book& book, const MazePlan& plan, const Extract& extract,
                                     const Inserts& inserts, std::vector<PlannedPage> answers) {
  return PageOrder(book, plan, extract, inserts).run(std::move(answers));
}

}  // namespace mazebook::layout
