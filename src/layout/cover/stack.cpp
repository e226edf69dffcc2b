#include "layout/cover/stack.hpp"

#include <limits>
#include <map>
#include <span>

#include "base/text.hpp"
#include "layout/cover/phrases.hpp"

namespace mazebook::layout {
namespace {

// Every way of breaking this many phrases is tried.
constexpr int kMostPhrases = 12;
constexpr double kMeasuringSize = 100;
// Among more lines than this, the main one stands out only if the others are much smaller.
constexpr std::size_t kFewLines = 3;
constexpr double kShareAmongMany = 0.44;

std::string in_capitals(const std::string& text) {
  std::string capitals;
  for (const char32_t character : decomposed_capitals(text)) capitals += utf8(character);
  return composed(capitals);
}

/// Some phrases in a row, measured at a size of 1.
struct Span {
  std::string text;
  Rect ink;
  double descent = 0;
  bool leads = false;
  bool aside = false;
};

/// One way of breaking the words.
struct Breaking {
  std::vector<const Span*> spans;
  std::vector<double> sizes;
  std::size_t main = 0;
  double cost = 0;
};

class Stacker {
 public:
  Stacker(const std::string& text, const StackStyle& style, Extent room, TextMeasurer& measurer)
      : phrases_(phrases_of(text, kMostPhrases)), style_(style), room_(room), measurer_(measurer) {}

  Stack best() && {
    if (phrases_.empty()) return {};
    std::optional<Breaking> best;
    for (unsigned breaks = 0; breaks < 1U << (phrases_.size() - 1); ++breaks) {
      std::optional<Breaking> tried = broken_at(breaks);
      if (!tried) continue;
      size_lines(*tried);
      if (!best || merit(*tried) > merit(*best)) best = std::move(tried);
    }
    return stacked(best.value());
  }

 private:
  [[nodiscard]] TextRun run_of(const std::string& text, double size) const {
    return {style_.capitals ? in_capitals(text) : text, style_.type.font, size, style_.type.tracking,
            style_.type.leading};
  }

  const Span& span(std::size_t first, std::size_t end) {
    const auto [found, is_new] = spans_.try_emplace({first, end});
    Span& made = found->second;
    if (!is_new) return made;
    for (std::size_t at = first; at < end; ++at) {
      made.text += (at == first ? "" : phrases_[at].gap) + phrases_[at].text;
      made.leads = made.leads || phrases_[at].names_mazes;
    }
    if (style_.leads_with_number) made.leads = has_digit(made.text);
    made.aside = phrases_[first].qualifies && !made.leads;
    const TextMetrics metrics = measurer_.measure(run_of(made.text, kMeasuringSize));
    const Rect& ink = metrics.ink;
    // A line may be all invisible characters.
    made.ink = {ink.x / kMeasuringSize, ink.y / kMeasuringSize, std::max(ink.width, 1.0) / kMeasuringSize,
                std::max(ink.height, 1.0) / kMeasuringSize};
    made.descent = (ink.bottom() - metrics.baseline) / kMeasuringSize;
    return made;
  }

  /// Each bit of `breaks` is a place between phrases. Nothing if it runs over a break of the user's.
  std::optional<Breaking> broken_at(unsigned breaks) {
    Breaking breaking;
    std::size_t first = 0;
    for (std::size_t at = 1; at <= phrases_.size(); ++at) {
      if (at < phrases_.size() && (breaks >> (at - 1) & 1) == 0) {
        if (phrases_[at].starts_line) return std::nullopt;
        continue;
      }
      breaking.spans.push_back(&span(first, at));
      // Other things being equal, "Rainy Day / Mazes" beats "Rainy / Day Mazes".
      breaking.cost += phrases_[first].break_cost - (first > 0 && phrases_[first].names_mazes ? 0.03 : 0);
      first = at;
    }
    const auto rank = [](const Span* line) { return line->leads ? 2 : (line->aside ? 0 : 1); };
    for (std::size_t i = 1; i < breaking.spans.size(); ++i) {
      if (rank(breaking.spans[i]) > rank(breaking.spans[breaking.main])) breaking.main = i;
    }
    return breaking;
  }

  /// Descenders already hold lines apart.
  [[nodiscard]] double gap_after(const Breaking& breaking, std::size_t i) const {
    const double full = style_.gap * (breaking.sizes[i] + breaking.sizes[i + 1]) / 2;
    return std::max(full - 0.7 * breaking.spans[i]->descent * breaking.sizes[i], 0.5 * full);
  }

  [[nodiscard]] double height_of(const Breaking& breaking) const {
    double height = 0;
    for (std::size_t i = 0; i < breaking.spans.size(); ++i)
      height += breaking.spans[i]->ink.height * breaking.sizes[i] + (i > 0 ? gap_after(breaking, i - 1) : 0);
    return height;
  }

  /// "of Easy" must not tower over its neighbours merely because it is short.
  static void level_lesser_lines(Breaking& breaking) {
    std::vector<double>& sizes = breaking.sizes;
    const double most = 1.3 * *std::min_element(sizes.begin(), sizes.end());
    const auto main = sizes.begin() + static_cast<std::ptrdiff_t>(breaking.main);
    for (const std::span<double> side : {std::span(sizes.begin(), main), std::span(main + 1, sizes.end())}) {
      if (side.empty()) continue;
      const double size = std::min(most, *std::min_element(side.begin(), side.end()));
      std::fill(side.begin(), side.end(), size);
    }
  }

  void size_lines(Breaking& breaking) const {
    const auto filling = [&](std::size_t i) { return room_.width / breaking.spans[i]->ink.width; };
    const std::size_t count = breaking.spans.size();
    double main = std::min(style_.type.size, filling(breaking.main));
    for (std::size_t i = 0; style_.even && i < count; ++i) main = std::min(main, filling(i));
    breaking.sizes.resize(count);
    while (true) {
      for (std::size_t i = 0; i < count; ++i) {
        const double share =
            count > kFewLines ? kShareAmongMany : (breaking.spans[i]->aside ? style_.aside : style_.plain);
        breaking.sizes[i] = style_.even || i == breaking.main ? main : std::min(filling(i), main * share);
      }
      level_lesser_lines(breaking);
      const double height = height_of(breaking);
      if (height <= room_.height || main < 1) return;
      main *= std::min(room_.height / height, 0.995);
    }
  }

  /// A large main line, no tiny one, and breaks that make sense.
  [[nodiscard]] double merit(const Breaking& breaking) const {
    const double smallest = *std::min_element(breaking.sizes.begin(), breaking.sizes.end());
    const auto lines = static_cast<double>(breaking.spans.size());
    if (!style_.even) return 1.4 * (std::log(breaking.sizes[breaking.main]) + std::log(smallest)) - breaking.cost;
    double widest = 0;
    for (const Span* line : breaking.spans) widest = std::max(widest, line->ink.width);
    return 2 * std::log(smallest) - 0.4 * breaking.cost - 0.3 * lines - 0.25 * std::log(widest);
  }

  [[nodiscard]] Stack stacked(const Breaking& breaking) const {
    Stack stack;
    for (std::size_t i = 0; i < breaking.spans.size(); ++i) {
      const Span& line = *breaking.spans[i];
      const double size = breaking.sizes[i];
      const Rect ink{0, stack.size.height + (i > 0 ? gap_after(breaking, i - 1) : 0), line.ink.width * size,
                     line.ink.height * size};
      stack.lines.push_back({run_of(line.text, size), line.text, ink, ink.origin() - line.ink.origin() * size,
                             ink.bottom() - line.descent * size, i == breaking.main, line.aside});
      stack.size = {std::max(stack.size.width, ink.width), ink.bottom()};
    }
    return stack;
  }

  std::vector<Phrase> phrases_;
  const StackStyle& style_;
  Extent room_;
  TextMeasurer& measurer_;
  std::map<std::pair<std::size_t, std::size_t>, Span> spans_;
};

}  // namespace

Stack Stack::placed(const Rect& box, Align align) const {
  Stack moved = *this;
  for (StackLine& line : moved.lines) {
    const Point by{box.x + (box.width - line.ink.width) * static_cast<int>(align) / 2, box.y};
    line.ink = line.ink.moved(by);
    line.origin = line.origin + by;
  }
  return moved;
}

Rect Stack::ink() const {
  Rect all = lines.empty() ? Rect{} : lines.front().ink;
  for (const StackLine& line : lines) all = all.joined_to(line.ink);
  return all;
}

double Stack::smallest_type() const {
  double smallest = std::numeric_limits<double>::infinity();
  for (const StackLine& line : lines) smallest = std::min(smallest, line.run.size);
  return smallest;
}

Stack stack_words(const std::string& text, const StackStyle& style, Extent room, TextMeasurer& measurer) {
  return Stacker(text, style, room, measurer).best();
}

}  // namespace mazebook::layout
