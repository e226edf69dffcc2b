
#include "layout/cover/back.hpp"
#include "layout/cover/words.hpp"

namespace mazebook::layout {

void warn_of_blank_spine(const CoverFrame& frame, Diagnostics& diagnostics) {
  diagnostics.warn({}, phrase("layout.blank_spine", {{"width", as_length(frame.spine.width)}}));
}

void draw_spine(Canvas& canvas, const CoverFrame& frame, bool on_picture) {
  const Book& book = canvas.book();
  const Palette& colours = canvas.colours;
  Pen& pen = canvas.pen;
  if (canvas.brief.contents.pagination.page_count() < book.rules().spine_text_from_pages) return;

  // A point is left over for rounding in the printer's own check.
  const double depth = frame.spine_safe.width - 1;
  // A fold may miss its place by a sixteenth of an inch, which would show beside a spine of another colour.
  const Colour ground = on_picture ? colours.deep : colours.ground;
  const Colour ink = legible_on(ground, is_dark(ground) ? kWhite : colours.deep);
  const Colour bright = contrast(colours.bright[0], ground) >= kTextContrast ? colours.bright[0] : ink;
  Rect room = frame.spine.inset(0, inches(0.6));
  const auto style_of = [&](Face face, const std::string& text, double share, Colour colour) {
    return lettering_for(face, text, book, canvas.type)
        .sized(std::clamp(1.25 * share * depth, 7.0, 30 * share))
        .coloured(colour);
  };
  const auto put = [&](const std::string& text, const Lettering& style, double middle, double longest) {
    pen.turned_line(text, style, {room.centre().x, middle}, 1, {longest, depth});
  };
  // At the foot, and upward from there. What does not fit is left out.
  const auto put_at_foot = [&](const std::string& text, const Lettering& style, double longest) {
    const double length = text.empty() ? 0 : pen.turned_line_size(text, style, {longest, depth}).width;
    if (length == 0) return;
    put(text, style, room.bottom() - length / 2, longest);
    room = room.without_bottom(length + inches(0.3));
  };
  const auto attempt = [&](Face face, bool with_author) {
    room = frame.spine.inset(0, inches(0.6));
    return pen.record([&] {
      const std::string& volume = canvas.brief.volume;
      put_at_foot(volume, style_of(face, volume, 1, bright), 0.2 * room.height);
      const Lettering style = style_of(face, book.title, 1, volume.empty() ? bright : ink);
      // The author gives way to a title that would otherwise be the smaller.
      if (with_author && pen.turned_line_size(book.title, style, {frame.spine.height, depth}).width < 0.9 * room.height)
        put_at_foot(book.author, style_of(canvas.look.small_face, book.author, 0.75, ink), 0.28 * room.height);
      const double length = pen.turned_line_size(book.title, style, {room.height, depth}).width;
      put(book.title, style, room.y + length / 2, room.height);
    });
  };
  // A face of capitals alone has no descenders, and so fits the narrowest spines.
  for (const auto& [face, with_author] :
       {std::pair(canvas.look.face, true), {canvas.look.face, false}, {Face::condensed, false}}) {
    try {
      Group words = attempt(face, with_author);
      const Rect strip{frame.spine.x, 0, frame.spine.width, frame.media.height};
      pen.fill(on_picture ? Path::rectangle(frame.spine.inset(0, inches(0.4)), std::min(strip.width / 2, 8.0))
                          : Path::rectangle(strip),
               ground);
      pen.add(std::move(words));
      return;
    } catch (const InputError&) {
      continue;
    }
  }
  warn_of_blank_spine(frame, canvas.diagnostics);
}

}  // namespace mazebook::layout
