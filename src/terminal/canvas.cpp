#include "terminal/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace mazebook::terminal {
namespace {

/// Turns glyphs into bytes, and names a colour only when it changes.
class Printer {
 public:
  explicit Printer(bool colour) : colour_(colour) {}

  [[nodiscard]] bool look_alike(const Glyph& a, const Glyph& b) const {
    return colour_ ? a == b : a.character == b.character;
  }

  void print(const Glyph& glyph) {
    if (colour_) set_colours(glyph.character == U' ' ? ink_ : glyph.ink, glyph.paper);
    bytes_ += utf8(glyph.character);
  }

  void move_to(int column, int row) { bytes_ += fmt::format("\x1b[{};{}H", row + 1, column + 1); }

  void end_line() {
    set_colours(kOwnColour, kOwnColour);
    bytes_ += '\n';
  }

  std::string finish() && {
    set_colours(kOwnColour, kOwnColour);
    return std::move(bytes_);
  }

 private:
  void set_colours(TerminalColour ink, TerminalColour paper) {
    if (ink != ink_) bytes_ += ink == kOwnColour ? "\x1b[39m" : fmt::format("\x1b[38;5;{}m", ink);
    if (paper != paper_) bytes_ += paper == kOwnColour ? "\x1b[49m" : fmt::format("\x1b[48;5;{}m", paper);
    ink_ = ink;
    paper_ = paper;
  }

  bool colour_;
  TerminalColour ink_ = kOwnColour;
  TerminalColour paper_ = kOwnColour;
  std::string bytes_;
};

}  // namespace

void Canvas::paste(const Canvas& picture, int left, int top) {
  for (int row = std::max(top, 0); row < std::min(top + picture.rows_, rows_); ++row) {
    for (int column = std::max(left, 0); column < std::min(left + picture.columns_, columns_); ++column) {
      at(column, row) = picture.at(column - left, row - top);
    }
  }
}

void Canvas::write(std::string_view text, int left, int row, TerminalColour ink) {
  const std::u32string characters = characters_of(printable(text));
  Canvas line(static_cast<int>(characters.size()), 1);
  for (int column = 0; column < line.columns_; ++column) line.at(column, 0) = {characters[column], ink};
  paste(line, left, row);
}

std::string Canvas::to_text(bool colour) const {
  Printer printer(colour);
  for (int row = 0; row < rows_; ++row) {
    int end = columns_;
    while (end > 0 && at(end - 1, row).character == U' ') --end;
    for (int column = 0; column < end; ++column) printer.print(at(column, row));
    printer.end_line();
  }
  return std::move(printer).finish();
}

std::string Canvas::changes_since(const Canvas& before, bool colour) const {
  Printer printer(colour);
  for (int row = 0; row < rows_; ++row) {
    int cursor = -1;
    for (int column = 0; column < columns_; ++column) {
      if (printer.look_alike(at(column, row), before.at(column, row))) continue;
      if (column != cursor) printer.move_to(column, row);
      printer.print(at(column, row));
      cursor = column + 1;
    }
  }
  return std::move(printer).finish();
}

}  // namespace mazebook::terminal
