#pragma once

#include <memory>

#include "layout/page/page.hpp"

using cairo_t = struct _cairo;

namespace mazebook::render {

/// Measures and draws text with the built-in fonts and a template's own files, and never with the system's.
/// Threads may share it, and then take turns.
class Typesetter : public TextMeasurer {
 public:
  explicit Typesetter(Files source);
  Typesetter(const Typesetter&) = delete;
  ~Typesetter() override;

  TextMetrics measure(const TextRun& run) override;
  Path outline(const TextRun& run) override;
  bool has_every_character(const Font& font, const std::string& text) override;
  /// With the top left of its first line at the origin.
  void draw(cairo_t* context, const TextRun& run);
  /// Frees what it has shaped. That is most of the memory of a long book's text.
  void forget_texts();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Keeps Pango, and librsvg through it, from reading the system's fonts and font rules. Call it before either is used.
void shut_out_system_fonts();

}  // namespace mazebook::render
