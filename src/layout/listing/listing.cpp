#include "layout/listing/listing.hpp"

#include "layout/cover/back.hpp"
#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/listing/mock_up.hpp"

namespace mazebook::layout {
namespace {

constexpr Extent kShopSheet{960, 720};
constexpr int kShopPixels = 2880;
constexpr Extent kHeaderSheet{970, 600};  // Amazon's A+ header, in pixels.

class ShopWindow {
 public:
  ShopWindow(const Contents& contents, const ListingStock& stock, TextMeasurer& type)
      : book_(contents.book), stock_(stock), type_(type), style_(contents) {}

  std::vector<ShopPicture> compose() && {
    add("book", [&](Canvas& canvas) { draw_book_and_pages(canvas, canvas.panel.safe); });
    add("front", [&](Canvas& canvas) { draw_sheet(canvas, stock_.front, canvas.panel.safe, 0, false); });
    add("inside", [&](Canvas& canvas) { draw_inside(canvas); });
    if (!stock_.levels.empty())
      add("levels", [&](Canvas& canvas) { draw_pair(canvas, level_heading(), stock_.levels); });
    if (!stock_.answers.empty())
      add("answer", [&](Canvas& canvas) { draw_pair(canvas, book_.labels("badge_solutions"), stock_.answers); });
    add("page", [&](Canvas& canvas) { draw_close_up(canvas); });
    add("facts", [&](Canvas& canvas) { draw_facts(canvas); });
    pictures_.push_back({"a-plus-header", sheet(kHeaderSheet, [&](Canvas& canvas) { draw_header(canvas); }),
                         static_cast<int>(kHeaderSheet.width)});
    return std::move(pictures_);
  }

 private:
  template <typename Draw>
  Page sheet(Extent size, Draw draw) {
    Page page = plain_page(size);
    const Rect whole = page.sheet.trim;
    const Rect square = Rect::around(whole.centre(), {size.height, size.height});
    Pen pen(page, type_, rules_of(Printer::home), whole);
    Diagnostics reported_with_the_cover;
    Canvas canvas = style_.canvas("listing", {whole, square, square.inset(30)}, pen, type_, reported_with_the_cover);
    // Paler than the cover, which must stand out from it.
    const Palette& colours = style_.colours;
    const Colour hue = colours.ground.luma() > 0.9 ? colours.bright[3] : colours.ground;
    const Colour wall = hue.mixed(kWhite, hue.luma() < 0.12 ? 0.86 : 0.76);
    pen.fill(Path::rectangle(whole), wall);
    draw_maze_pattern(pen, whole, 48, book_.seed, wall.mixed(kWhite, 0.3));
    wall_ = wall;
    draw(canvas);
    return page;
  }

  template <typename Draw>
  void add(const std::string& name, Draw draw) {
    pictures_.push_back({std::to_string(pictures_.size() + 1) + '-' + name, sheet(kShopSheet, draw), kShopPixels});
  }

  void draw_sheet(Canvas& canvas, const Page& page, const Rect& room, double turns, bool interior = true) const {
    draw_lying_page(canvas.pen, page, room, turns, wall_, interior && book_.black_ink());
  }

  /// On a band across the top. Returns the room under it.
  Rect draw_banner(Canvas& canvas, const std::string& text) const {
    const Rect& safe = canvas.panel.safe;
    const Rect band{0, 0, canvas.panel.bleed.width, 104};
    const Palette& colours = style_.colours;
    canvas.pen.fill(Path::rectangle(band.inset(0, -6)),
                    colours.bright[0] == kWhite ? colours.ground : colours.bright[0]);
    canvas.pen.fill(Path::rectangle(band), colours.deep);
    const Lettering type = lettering_for(canvas.look.face, text, book_, type_).sized(60);
    const Stack words = fit_words(canvas, text, {.type = type, .even = true}, {safe.width, 62});
    draw_words(canvas, words.placed(Rect::around(band.centre(), words.size), Align::centre), kWhite);
    return safe.without_top(band.bottom() + 28 - safe.y);
  }

  void draw_caption(Canvas& canvas, const std::string& text, const Rect& room) const {
    const Stack words = fit_small_words(canvas, text, 28, {room.width - 50, 32});
    const Rect pill = Rect::around(room.centre(), {words.size.width + 48, 48});
    canvas.pen.fill(Path::rectangle(pill, 24), style_.colours.deep);
    draw_words(canvas, words.placed(Rect::around(room.centre(), words.size), Align::centre), kWhite);
  }

  void draw_book_and_pages(Canvas& canvas, const Rect& room) const {
    const int count = std::min(static_cast<int>(stock_.pages.size()), 2);
    for (int i = 0; i < count; ++i) {
      const Extent size{0.31 * room.width, 0.42 * room.height};
      draw_sheet(canvas, stock_.pages[i],
                 Rect::around(point_in(room, 0.855, 0.5 + 0.465 * (i - (count - 1) / 2.0)), size),
                 i == 0 ? 0.011 : -0.009);
    }
    draw_book(canvas, {room.x - 14, room.y, 0.69 * room.width, room.height});
  }

  void draw_book(Canvas& canvas, const Rect& room) const {
    draw_standing_book(canvas.pen, stock_.front, stock_.spine, book_.binding, room, wall_);
  }

  void draw_inside(Canvas& canvas) const {
    const Rect room = draw_banner(canvas, book_.labels("cover_inside"));
    const int most = book_.trim.width > 0.9 * book_.trim.height ? 4 : 6;
    int count = std::min(static_cast<int>(stock_.pages.size()), most);
    if (count > 2) count -= count % 2;
    const int rows = count > 2 ? 2 : 1;
    const int columns = count / rows;
    const Extent slot{room.width / columns, room.height / rows};
    for (int i = 0; i < count; ++i) {
      const int row = i / columns;
      draw_sheet(canvas, stock_.pages[i],
                 Rect{room.x + i % columns * slot.width, room.y + row * slot.height, slot.width, slot.height}.inset(7),
                 0);
    }
  }

  [[nodiscard]] std::string level_heading() const {
    const Contents& contents = style_.brief.contents;
    const std::vector<int> ranked = easiest_first(contents);
    const std::string_view first = kLevelNames[tier_of(contents.puzzles[ranked.front()].level)];
    const std::string_view last = kLevelNames[tier_of(contents.puzzles[ranked.back()].level)];
    return first == last ? book_.labels("fact_level", {{"level", book_.labels.levels(first, last, true)}})
                         : book_.labels.levels(first, last);
  }

  void draw_pair(Canvas& canvas, const std::string& heading, const std::vector<Exhibit>& pair) const {
    const Rect room = draw_banner(canvas, heading).inset(-8, 0);
    const Extent most{room.width / 2 - 12, room.height - 76};
    double height = 0;
    for (const Exhibit& one : pair)
      height = std::max(height, one.page.sheet.media.height * scale_to_fit(one.page.sheet.media, most));
    const double top = room.centre().y - (height + 76) / 2;
    for (std::size_t i = 0; i < pair.size(); ++i) {
      const double left = i == 0 ? room.x : room.right() - most.width;
      draw_sheet(canvas, pair[i].page, {left, top, most.width, height}, 0);
      draw_caption(canvas, pair[i].caption, {left, top + height + 28, most.width, 48});
    }
  }

  void draw_close_up(Canvas& canvas) const {
    const Rect room = draw_banner(canvas, book_.labels("listing_closer"));
    draw_sheet(canvas, stock_.pages.front(), room.inset(60, 4), -0.004);
    draw_pencil(canvas, point_in(room, 0.88, 0.93), 0.022, 330, style_.colours.deep);
  }

  /// The first fact, which is the number of mazes, heads the rest.
  void draw_facts(Canvas& canvas) const {
    std::vector<std::string> facts = facts_of(style_.brief.contents);
    const Rect room = draw_banner(canvas, facts.front());
    facts.erase(facts.begin());
    Rect plate;
    Group list = canvas.pen.record(
        [&] { plate = draw_paragraphs(canvas, "", listed(facts), room.without_bottom(0.56 * room.height), 27); });
    const Rect stage = room.without_bottom(plate.height + 12).without_top(-12);
    for (int i = 0; i < std::min(static_cast<int>(stock_.pages.size()), 2); ++i) {
      const double side = 2 * i - 1;
      draw_sheet(canvas, stock_.pages[i],
                 Rect::around(point_in(stage, 0.5 + 0.32 * side, 0.54), {0.31 * stage.width, 0.76 * stage.height}),
                 0.014 * side);
    }
    draw_book(canvas, stage.inset(0.28 * stage.width, 0));
    list.transform = Transform::placing({0, room.height - plate.height});
    canvas.pen.add(std::move(list));
  }

  void draw_header(Canvas& canvas) const {
    const Rect room = canvas.panel.bleed.inset(34);
    draw_book_and_pages(canvas, {room.x, room.y, 0.6 * room.width, room.height});
    const Rect side{point_in(room, 0.63, 0).x, room.y, 0.37 * room.width, room.height};
    Rect plate;
    Group list = canvas.pen.record([&] {
      plate = draw_paragraphs(canvas, book_.labels("cover_inside"), listed(facts_of(style_.brief.contents)), side, 21);
    });
    list.transform = Transform::placing({0, (room.height - plate.height) / 2});
    canvas.pen.add(std::move(list));
  }

  const Book& book_;
  const ListingStock& stock_;
  TextMeasurer& type_;
  CoverStyle style_;
  Colour wall_;
  std::vector<ShopPicture> pictures_;
};

}  // namespace

std::vector<ShopPicture> compose_listing(const Contents& contents, const ListingStock& stock, TextMeasurer& type) {
  return ShopWindow(contents, stock, type).compose();
}

}  // namespace mazebook::layout
