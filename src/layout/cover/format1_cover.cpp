#include "layout/cover/format1_cover.hpp"

#include <fmt/format.h>

#include "layout/cover/back.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/scene/credit.hpp"

namespace mazebook::layout {
namespace {

constexpr double kSafeMargin = inches(0.5);
constexpr double kBarcodeMargin = inches(0.25);
constexpr Colour kDefaultColour{0.07, 0.2, 0.33};
constexpr Colour kGold{1, 0.78, 0.25};
constexpr Colour kTrail{0.92, 0.33, 0.2};

/// Format 1 left words as they were unless they could hardly be read.
constexpr double kUnreadable = 2.5;

class Format1Cover {
 public:
  Format1Cover(const Contents& contents, const CoverFrame& frame, const std::optional<CoverPicture>& picture,
               TextMeasurer& measurer)
      : contents_(contents),
        book_(contents.book),
        look_(*book_.look),
        frame_(frame),
        picture_(picture),
        page_{{frame_.media, Rect{0, 0, frame_.media.width, frame_.media.height}.inset(kBleed)}},
        pen_(page_, measurer, book_.rules(), page_.sheet.trim.inset(kBarcodeMargin)),
        ground_(book_.cover.colour.value_or(look_.heading_colour.is_grey() ? kDefaultColour : look_.heading_colour)),
        dark_(ground_.luma() < 0.58 && contrast(kWhite, ground_) >= kUnreadable),
        ink_(dark_ ? kWhite : Colour::grey(0.08)),
        highlight_(dark_ && contrast(kGold, ground_) >= kUnreadable ? kGold : ink_),
        scale_(scale_to_fit({inches(8.5), inches(10)}, book_.trim)) {}

  Page compose(Diagnostics& diagnostics) && {
    const Rect media{0, 0, frame_.media.width, frame_.media.height};
    const bool wrapped = picture_ && picture_place(book_, frame_, *picture_) == PicturePlace::wrap;
    const Rect picture_box = wrapped ? media : Rect{frame_.front.x, 0, media.width - frame_.front.x, media.height};
    pen_.fill(Path::rectangle(media), ground_, true);
    if (!wrapped) {
      draw_maze_pattern(pen_, media, inches(0.42) * scale_, fmt::format("cover {} {}", book_.seed, book_.volume),
                        ground_.mixed(kWhite, dark_ ? 0.11 : 0.3));
    }
    if (picture_) pen_.picture(*book_.cover.picture, picture_box, true);

    draw_front(!picture_);
    draw_back(!wrapped);
    draw_spine(!wrapped, diagnostics);
    if (owes_credit(page_.items)) draw_back_credit(pen_, frame_.back.inset(kBarcodeMargin), frame_.barcode, ground_);
    if (frame_.barcode.width > 0) pen_.fill(Path::rectangle(frame_.barcode), kWhite);
    return std::move(page_);
  }

 private:
  [[nodiscard]] int maze_count() const { return static_cast<int>(mazes_in(contents_).size()); }

  void draw_plate(const Rect& text, double padding) {
    pen_.fill(Path::rectangle(text.inset(-padding), 14 * scale_), ground_);
  }

  /// Draws text over a plate of plain colour that is just large enough for it.
  template <typename Draw>
  void on_plate(Draw draw) {
    Rect taken;
    Group text = pen_.record([&] { taken = draw(); });
    if (text.items.empty()) return;
    draw_plate(taken, 14 * scale_);
    pen_.add(std::move(text));
  }

  /// One of the book's mazes on a white card, with the first `solved` share of its route drawn in.
  void draw_card(int index, const Rect& room, double solved) {
    const PlannedMaze& planned = contents_.plan[index];
    const Puzzle& puzzle = contents_.puzzles[index];
    Template look = *book_.sections[planned.section].look;
    look.walls.colour = dark_ ? ground_ : ink_;
    look.answer.colour = look.accent = kTrail;
    const double padding = 0.05 * std::min(room.width, room.height);
    const MarkSizes marks =
        solved > 0 && !look.pictures.empty() ? puzzle_marks(look, room.extent()) : MarkSizes{0.7 * padding, 0};
    const MazeFit fit = fit_maze(planned, look, room.inset(padding), marks);
    const Extent used = area_for_scale(planned, look, fit.scale, marks);
    const Rect area = Rect::around(room.centre(), used);

    const std::vector<int>& route = puzzle.assessment.route;
    const std::vector<int> start(route.begin(),
                                 route.begin() + std::lround(solved * static_cast<double>(route.size())));
    pen_.fill(Path::rectangle(area.inset(-padding), 0.8 * padding), kWhite);
    draw_marked_maze(pen_, puzzle.maze, trace_maze(puzzle.maze, start, look), look, book_.labels,
                     {area, marks, fit.box, fit.scale, fit.cell}, planned.index, true);
  }

  /// The maze nearest a number of cells. One of thousands would be a blur in a shop's thumbnail.
  [[nodiscard]] int maze_with_about(int cells, const std::vector<int>& shown) const {
    std::optional<int> best;
    const auto miss = [&](int index) { return std::abs(contents_.plan[index].grid->cell_count() - cells); };
    for (const int index : mazes_in(contents_)) {
      if (std::find(shown.begin(), shown.end(), index) == shown.end() && (!best || miss(index) < miss(*best)))
        best = index;
    }
    return best.value_or(0);
  }

  void draw_front(bool with_maze) {
    const Rect safe = frame_.front.inset(kSafeMargin + 14 * scale_);
    double title_bottom = safe.y;
    if (book_.cover.text) {
      on_plate([&] {
        const Rect title =
            pen_.block(book_.title, heading_style(look_).sized(76 * scale_).coloured(ink_), safe.strip(0, 0.25));
        const Rect subtitle = pen_.block(book_.subtitle, body_style(look_).sized(23 * scale_).coloured(highlight_),
                                         {safe.x, title.bottom() + 8 * scale_, safe.width, 0.1 * safe.height});
        title_bottom = subtitle.bottom();
        return Rect{safe.x, safe.y, safe.width, title_bottom - safe.y};
      });
      on_plate([&] {
        return pen_.block(book_.author, heading_style(look_).sized(26 * scale_).coloured(ink_), safe.strip(0.93, 1),
                          Align::centre, Anchor::bottom);
      });
    }
    if (with_maze)
      draw_card(maze_with_about(320, {}),
                safe.strip(0, book_.author.empty() ? 1 : 0.9).without_top(title_bottom - safe.y + 30 * scale_), 0.4);
  }

  void draw_back(bool with_mazes) {
    Rect safe = frame_.back.inset(kSafeMargin + 14 * scale_);
    if (frame_.barcode.width > 0) safe.height = frame_.barcode.y - kBarcodeMargin - safe.y;
    Rect blurb;
    on_plate([&] {
      const bool has_blurb = !book_.cover.blurb.empty();
      const std::string text = has_blurb ? book_.cover.blurb : book_.labels("maze_count", {{"count", maze_count()}});
      const Lettering style =
          has_blurb ? body_style(look_).sized(std::max(19 * scale_, 11.0)) : heading_style(look_).sized(44 * scale_);
      if (has_blurb || with_mazes)
        blurb = pen_.block(text, style.coloured(ink_),
                           safe.strip(0.04, with_mazes ? 0.58 : 0.95).inset(0.04 * safe.width, 0));
      return blurb;
    });
    if (!with_mazes) return;

    const Rect row = safe.without_top(blurb.bottom() - safe.y + 34 * scale_);
    const int count = std::min(maze_count(), row.height > 0.7 * row.width ? 2 : 3);
    const double pitch = (row.width + 14) / count;
    std::vector<int> shown;
    for (int i = 0; i < count; ++i) {
      shown.push_back(maze_with_about(i + 1 == count ? 900 : 110 + 300 * i, shown));
      draw_card(shown.back(), {row.x + i * pitch, row.y, pitch - 14, row.height}, 0);
    }
  }

  [[nodiscard]] bool shows_on_picture(const Rect& words) const {
    return contrast_with_most(ink_, colours_under(picture_.value(), frame_.sheet(), {0.5, 0.5}, words, ground_)) >=
           kDisplayContrast;
  }

  void draw_spine(bool plain, Diagnostics& diagnostics) {
    const PrinterRules& rules = book_.rules();
    if (contents_.pagination.page_count() < rules.spine_text_from_pages) return;
    // A point is left over for rounding in the printer's own check.
    const Extent most{frame_.spine.height - 4 * kSafeMargin, frame_.spine_safe.width - 1};
    const std::string text = book_.author.empty() ? book_.title : fmt::format("{}   ·   {}", book_.title, book_.author);
    const Lettering style = heading_style(look_).sized(std::clamp(1.1 * most.height, 7.0, 24.0)).coloured(ink_);
    try {
      const Extent ink = pen_.turned_line_size(text, style, most);
      const Extent plate{frame_.spine.width, ink.width + 24};
      if (plain || !shows_on_picture(Rect::around(frame_.spine.centre(), {ink.height, ink.width})))
        pen_.fill(Path::rectangle(Rect::around(frame_.spine.centre(), plate), std::min(plate.width / 2, 8.0)), ground_);
      pen_.turned_line(text, style, frame_.spine.centre(), 1, most);
    } catch (const InputError&) {
      warn_of_blank_spine(frame_, diagnostics);
    }
  }

  const Contents& contents_;
  const Book& book_;
  const Template& look_;
  const CoverFrame& frame_;
  const std::optional<CoverPicture>& picture_;
  Page page_;
  Pen pen_;
  Colour ground_;
  bool dark_;
  Colour ink_;
  Colour highlight_;
  double scale_;
};

}  // namespace

Page compose_format1_cover(const Contents& contents, const CoverFrame& frame,
                           const std::optional<CoverPicture>& picture, TextMeasurer& measurer,
                           Diagnostics& diagnostics) {
  return Format1Cover(contents, frame, picture, measurer).compose(diagnostics);
}

}  // namespace mazebook::layout
