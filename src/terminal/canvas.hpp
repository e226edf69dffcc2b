#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::terminal {

/// An index into xterm's 256 colours, except that 0 is the terminal's own.
using TerminalColour = std::uint8_t;
constexpr TerminalColour kOwnColour = 0;
constexpr TerminalColour kFaintGrey = 242;

struct Glyph {
  char32_t character = U' ';
  TerminalColour ink = kOwnColour;
  TerminalColour paper = kOwnColour;

  bool operator==(const Glyph&) const = default;
};

/// A rectangle of characters, each one column wide.
class Canvas {
 public:
  Canvas() = default;
  Canvas(int columns, int rows) : columns_(columns), rows_(rows), glyphs_(static_cast<std::size_t>(columns) * rows) {}

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] const Glyph& at(int column, int row) const { return glyphs_[row * columns_ + column]; }
  Glyph& at(int column, int row) { return glyphs_[row * columns_ + column]; }

  // Both cut off whatever falls outside.
  void paste(const Canvas& picture, int left, int top);
  void write(std::string_view text, int left, int row, TerminalColour ink = kOwnColour);

  /// Lines that end in a newline, with no spaces before it.
  [[nodiscard]] std::string to_text(bool colour) const;

  /// What to send to a terminal that shows `before`, which is of the same size, so that it shows this.
  [[nodiscard]] std::string changes_since(const Canvas& before, bool colour) const;

 private:
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Glyph> glyphs_;
};

}  // namespace mazebook::terminal
