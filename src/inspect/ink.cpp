#include "inspect/ink.hpp"

#include <numeric>

namespace mazebook::inspect {
namespace {

constexpr int kPaper = 250;  // Anything lighter is bare paper.
// The last row and column may be only partly on the page, so an edge is two pixels deep.
constexpr int kEdgeDepth = 2;
constexpr double kPlainShare = 0.9;
constexpr int kLeap = 4;  // In pixels.
constexpr int kDarkestTint = 110;
constexpr int kSameTint = 10;

/// Finds ink outside a page's safe area, in pixels.
class MarginSearch {
 public:
  /// `trim` and `safe` are in pixels too.
  MarginSearch(const Raster& raster, const Rect& trim, const Rect& safe, bool bleed)
      : raster_(raster), trim_(trim), allowed_(safe.inset(-1)), bleed_(bleed) {}  // A pixel is left for antialiasing.

  /// The box round the safe area's centre and all stray ink.
  [[nodiscard]] Rect reach() const {
    Rect box = Rect::around(allowed_.centre(), {});
    include_stray(kPaper, box);
    if (bleed_) include_stray(plain_tone() / 2, box);
    return box;
  }

 private:
  template <typename Visit>
  void each_margin_pixel(Visit visit) const {
    for (int y = 0; y < raster_.height; ++y) {
      for (int x = 0; x < raster_.width; ++x) {
        const Point centre{x + 0.5, y + 0.5};
        if (!allowed_.contains(centre)) visit(y * raster_.width + x, centre);
      }
    }
  }

  void include_stray(int threshold, Rect& box) const {
    const std::vector<std::uint8_t> art = bleed_ ? bleeding_art(threshold) : std::vector<std::uint8_t>{};
    each_margin_pixel([&](int index, Point centre) {
      if (raster_.pixels[index] >= threshold || (bleed_ && art[index] != 0)) return;
      // Only the sides that the pixel is beyond are to blame.
      const Point middle = allowed_.centre();
      box = box.including({allowed_.contains({centre.x, middle.y}) ? middle.x : centre.x,
                           allowed_.contains({middle.x, centre.y}) ? middle.y : centre.y});
    });
  }

  /// Marks the pixels darker than `threshold` that join up with an edge which is to be cut off.
  [[nodiscard]] std::vector<std::uint8_t> bleeding_art(int threshold) const {
    const int width = raster_.width;
    const int height = raster_.height;
    std::vector<std::uint8_t> art(raster_.pixels.size());
    std::vector<std::pair<int, int>> frontier;
    const auto is_inside = [&](int x, int y) { return x >= 0 && y >= 0 && x < width && y < height; };
    const auto spread_to = [&](int x, int y) {
      const int index = y * width + x;
      if (!is_inside(x, y) || art[index] != 0 || raster_.pixels[index] >= threshold) return;
      art[index] = 1;
      frontier.emplace_back(x, y);
    };
    each_margin_pixel([&](int index, Point centre) {
      const int x = index % width;
      const int y = index / width;
      const bool on_edge = std::min({x, y, width - 1 - x, height - 1 - y}) < kEdgeDepth;
      if (on_edge && !trim_.inset(-1).contains(centre)) spread_to(x, y);
    });
    while (!frontier.empty()) {
      const auto [x, y] = frontier.back();
      frontier.pop_back();
      for (int step = 0; step < 9; ++step) spread_to(x + step % 3 - 1, y + step / 3 - 1);
      // A fine white line on a tint, such as a bubble's, does not part what it rings from the rest.
      const int tone = raster_.pixels[y * width + x];
      if (tone < kDarkestTint) continue;
      const auto has_tone = [&](int far_x, int far_y) {
        return is_inside(far_x, far_y) && std::abs(raster_.pixels[far_y * width + far_x] - tone) <= kSameTint;
      };
      for (const auto& [right, down] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
        // One pixel alone might be the soft edge of a dark mark.
        const int far_x = x + kLeap * right;
        const int far_y = y + kLeap * down;
        if (has_tone(far_x, far_y) && has_tone(far_x + right, far_y + down)) spread_to(far_x, far_y);
      }
    }
    return art;
  }

  /// The tone of the margins if they hold little but one flat tint and paper, and otherwise 0. Much darker marks on
  /// such a tint are not part of it; on a picture there is no telling.
  [[nodiscard]] int plain_tone() const {
    std::array<int, 256> counts{};
    each_margin_pixel([&](int index, Point) { ++counts[raster_.pixels[index]]; });
    const auto paper = counts.begin() + kPaper;
    const auto commonest = std::max_element(counts.begin(), paper);
    const int plain = std::accumulate(paper, counts.end(), *commonest);
    const bool is_plain = plain >= kPlainShare * std::accumulate(counts.begin(), counts.end(), 0);
    return is_plain ? static_cast<int>(commonest - counts.begin()) : 0;
  }

  const Raster& raster_;
  Rect trim_;
  Rect allowed_;
  bool bleed_;
};

bool has_ink_between(const Raster& raster, double left, double width) {
  const int end = std::min(static_cast<int>(left + width), raster.width);
  for (int y = 0; y < raster.height; ++y) {
    for (int x = std::max(static_cast<int>(left), 0); x < end; ++x) {
      if (raster.pixels[y * raster.width + x] < kPaper) return true;
    }
  }
  return false;
}

}  // namespace

bool is_blank(const Raster& raster) {
  return std::all_of(raster.pixels.begin(), raster.pixels.end(), [](int tone) { return tone >= kPaper; });
}

void check_margins(const Raster& raster, int page, const BookShape& book, const InspectionRequest& request,
                   Findings& findings) {
  const PrinterRules& rules = rules_of(request.printer, request.binding);
  const PageShape& shape = book.pages[page - 1];
  const int page_count = static_cast<int>(book.pages.size());
  const double scale = kRasterDpi / inches(1) / shape.unit;  // pdftoppm takes every unit to be a point.
  const auto in_pixels = [&](const Rect& r) {
    return Rect{r.x * scale, r.y * scale, r.width * scale, r.height * scale};
  };
  const Rect trim = in_pixels(shape.sheet.trim);
  const int turned = as_left_bound(page, book.binds_right);
  const Rect safe = in_pixels(safe_area(request.printer, shape.sheet, turned, page_count, request.binding));
  const Rect ink = MarginSearch(raster, trim, safe, book.bleed).reach();

  const auto side = [&](std::string_view edge, bool is_gutter, double wanted, double clear) {
    if (clear >= wanted - 1) return;
    const Message fault =
        clear < 1 ? phrase("inspect.ink_reaches", {{"edge", phrase(edge)}, {"page", page}})
                  : phrase("inspect.ink_near",
                           {{"distance", as_length(clear / scale)}, {"edge", phrase(edge)}, {"page", page}});
    Message advice = phrase(is_gutter ? "inspect.keep_from_spine" : "inspect.keep_from_edges",
                            {{"distance", as_length(wanted / scale)}});
    if (is_gutter && rules.gutters.size() > 1)
      advice = phrase("inspect.in_book_of", {{"advice", advice}, {"pages", page_count}});
    advice = phrase(book.bleed ? "inspect.advice_with_bleed" : "inspect.advice", {{"advice", advice}});
    findings.fault(page, {is_gutter ? "gutter" : "margin", fault, advice, -clear});
  };
  const bool bound = rules.press;
  side("inspect.top_edge", false, safe.y - trim.y, ink.y - trim.y);
  side("inspect.bottom_edge", false, trim.bottom() - safe.bottom(), trim.bottom() - ink.bottom());
  side("inspect.left_edge", bound && turned % 2 == 1, safe.x - trim.x, ink.x - trim.x);
  side("inspect.right_edge", bound && turned % 2 == 0, trim.right() - safe.right(), trim.right() - ink.right());

  // Without bleed, the gutter's rule has the strip in it.
  const double strip = book.bleed ? rules.glue_strip * scale - kEdgeDepth : 0;
  if (strip <= 0 || !has_ink_between(raster, turned % 2 == 1 ? trim.x : trim.right() - strip, strip)) return;
  findings.fault(page, {"glue", phrase("inspect.ink_in_glue", {{"width", as_length(rules.glue_strip)}}),
                        phrase("inspect.leave_glue_strip", {{"printer", rules.named()}})});
}

std::size_t end_of_run(const std::vector<int>& pages, std::size_t first) {
  std::size_t end = first + 1;
  while (end < pages.size() && pages[end] == pages[end - 1] + 1) ++end;
  return end;
}

void check_blank_pages(const std::vector<int>& blank, int pages, const PrinterRules& rules, Findings& findings) {
  if (rules.last_page_blank && (blank.empty() || blank.back() != pages)) {
    findings.fault(
        pages, {"last-page", phrase("inspect.last_page", {{"printer", rules.named()}}), phrase("inspect.end_blank")});
  }
  for (std::size_t first = 0, end = 0; first < blank.size(); first = end) {
    end = end_of_run(blank, first);
    const auto run = static_cast<double>(end - first);
    const int limit = blank[end - 1] == pages ? rules.longest_blank_run_at_end : rules.longest_blank_run;
    for (std::size_t i = first; limit > 0 && run > limit && i < end; ++i) {
      findings.fault(blank[i], {"blank-run",
                                phrase("inspect.blank_run", {{"count", run},
                                                             {"printer", rules.named()},
                                                             {"most", rules.longest_blank_run},
                                                             {"most_at_end", rules.longest_blank_run_at_end}}),
                                phrase("inspect.remove_blanks"), run});
    }
  }
  const double share = static_cast<double>(blank.size()) / pages;
  if (rules.largest_blank_share == 0 || share <= rules.largest_blank_share) return;
  for (const int page : blank) {
    findings.fault(page, {"blank-share",
                          phrase("inspect.blank_share", {{"count", blank.size()},
                                                         {"pages", pages},
                                                         {"printer", rules.named()},
                                                         {"percent", rules.largest_blank_share * 100}}),
                          phrase("inspect.remove_blanks")});
  }
}

}  // namespace mazebook::inspect
