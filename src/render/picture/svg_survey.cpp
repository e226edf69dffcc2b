#include "render/picture/svg_survey.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "art/pieces.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "render/handles.hpp"
#include "render/picture/raster_picture.hpp"
#include "render/picture/stored_picture.hpp"
#include "render/picture/svg_styles.hpp"
#include "render/picture/svg_tree.hpp"
#include "render/platform/pixbuf.hpp"
#include "render/platform/rsvg.hpp"

// Style sheets, <use>, patterns, clips and transforms all decide whether an element shows, and how large. So librsvg is
// asked: the element gives way to a coloured marker, and the picture is drawn with the marker and without.

namespace mazebook::render {
namespace {

constexpr double kSurveySide = 800;
constexpr std::size_t kMostPhotosMeasured = 12;
constexpr const char* kMarkerStyle = "fill:#fe01fd;fill-opacity:1;stroke:none";
// A photo's marker is a grid of tiles, so that one is seen whole however the photo is cropped.
constexpr int kMarkerTiles = 8;
constexpr double kTileShare = 0.8 / kMarkerTiles;

/// An element of interest, whose marker shows while its `width` is set.
struct Marker {
  SvgElement shape;
  std::string width;
  Message subject;  ///< Its words, or the file that it links to.
};

struct PhotoMarker {
  SvgElement tiles;
  double pixels = 0;
};

std::string first_of(const std::string& list) { return list.substr(0, list.find_first_of(" ,")); }
std::string or_else(const std::string& value, const std::string& otherwise) {
  return value.empty() ? otherwise : value;
}

std::string brief(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string start;
  const std::u32string characters = characters_of(trimmed(text));
  for (const char32_t character : characters.substr(0, kLongest)) start += utf8(character);
  return characters.size() > kLongest ? start + "…" : start;
}

/// The element becomes a rectangle of no width. It keeps its id, class and transform, so the same rules hide it or move
/// it. `box` is x, y, width and height, as the file spells them.
Marker mark(const SvgElement& element, Message subject, const std::array<std::string, 4>& box) {
  element.become("rect");
  element.set("style", fmt::format("{};{}", element.attribute("style"), kMarkerStyle));
  element.set("x", box[0]);
  element.set("y", box[1]);
  element.set("width", "0");
  element.set("height", box[3]);
  return {element, box[2], std::move(subject)};
}

/// The element's own box, or else everywhere.
std::array<std::string, 4> box_of(const SvgElement& element) {
  if (element.attribute("width").empty()) return {"-5000", "-5000", "10000", "10000"};
  return {or_else(element.attribute("x"), "0"), or_else(element.attribute("y"), "0"), element.attribute("width"),
          or_else(element.attribute("height"), "100%")};
}

/// Without fonts, the words' place is a guess: the box that they flow in, or else half an em a letter from their first
/// x.
Marker mark_words(const SvgElement& element) {
  const std::string words = trimmed(element.text());
  for (const SvgElement& part : element.elements()) {
    if (!part.attribute("width").empty())
      return mark(element, verbatim(brief(words)), box_of(part));  // What the words flow in.
  }
  for (const SvgElement& part : element.elements()) {
    const std::string x = first_of(trimmed(part.attribute("x")));
    if (x.empty()) continue;
    const std::string y = or_else(first_of(trimmed(part.attribute("y"))), "0");
    Marker marker = mark(element, verbatim(brief(words)), {x, y, fmt::format("{}em", words.size() / 2 + 1), "0.1em"});
    // Text stands above its y, and may end at its x.
    element.set("style", element.attribute("style") + ";stroke:#fe01fd;stroke-opacity:1;stroke-width:1em");
    return marker;
  }
  return mark(element, verbatim(brief(words)), box_of(element));
}

/// White where the photo was, since it may be a mask for something else.
PhotoMarker mark_photo(const SvgElement& image, int width, int height) {
  image.become("g");
  const SvgElement view = image.add_child("svg");
  for (const char* key : {"x", "y", "preserveAspectRatio"}) {
    if (!image.attribute(key).empty()) view.set(key, image.attribute(key));
  }
  view.set("width", or_else(image.attribute("width"), std::to_string(width)));
  view.set("height", or_else(image.attribute("height"), std::to_string(height)));
  view.set("viewBox", fmt::format("0 0 {} {}", width, height));
  const SvgElement ground = view.add_child("path");
  ground.set("style", "fill:#fff;fill-opacity:1;stroke:none");
  ground.set("d", fmt::format("M0 0H{}V{}H0Z", width, height));
  const SvgElement tiles = view.add_child("path");
  std::string outline;
  for (int tile = 0; tile < kMarkerTiles * kMarkerTiles; ++tile) {
    const int row = tile / kMarkerTiles;
    outline += fmt::format("M{0:f} {1:f}h{2:f}v{3:f}h-{2:f}z", 1.0 * width * (tile % kMarkerTiles) / kMarkerTiles,
                           1.0 * height * row / kMarkerTiles, width * kTileShare, height * kTileShare);
  }
  tiles.set("d", outline);
  tiles.set("style", "display:none");
  return {tiles, 1.0 * width * height};
}

std::optional<std::string> embedded_bytes(const std::string& address) {
  const std::size_t start = address.find(";base64,");
  if (start == std::string::npos) return std::nullopt;
  gsize size = 0;
  const Handle<guchar, g_free> bytes(g_base64_decode(address.c_str() + address.find(',', start) + 1, &size));
  return std::string(bytes_at(bytes.get(), size));
}

std::string data_address(const Pixels& pixels) {
  const std::string png = encode_png(pixels);
  const Handle<gchar, g_free> encoded(g_base64_encode(unsigned_bytes(png), png.size()));
  return std::string("data:image/png;base64,") + encoded.get();
}

/// Inkscape's "compressed SVG" is often given the plain extension. Its last four bytes are its unpacked size.
std::string unpacked(std::string_view gzip, const std::string& name) {
  std::size_t size = 0;
  for (std::size_t i = 1; i <= 4 && i <= gzip.size(); ++i) size = size << 8 | unsigned_bytes(gzip)[gzip.size() - i];
  std::string text(std::min(size, kLargestPictureFile), '\0');
  const Handle<libdeflate_decompressor, libdeflate_free_decompressor> engine(libdeflate_alloc_decompressor());
  if (libdeflate_gzip_decompress(engine.get(), gzip.data(), gzip.size(), text.data(), text.size(), nullptr) != 0)
    throw unreadable_picture(name,
                             phrase("render.unpacks_too_large", {{"megabytes", kLargestPictureFile / kMegabyte}}));
  return text;
}

class Surveyor {
 public:
  Surveyor(std::string_view text, const std::string& name, Viewing viewing, bool packed)
      : tree_(text, name), name_(name), viewing_(viewing), packed_(packed) {
    if (viewing != Viewing::faithful || text.find("var(") == std::string_view::npos) return;
    corrected_ = resolve_css_variables(tree_.root());
    if (has_variables_on_use(tree_.root()))
      lose(phrase("render.variables_on_use", {{"file", as_file(name)}}), phrase("render.unlink_clones"));
  }

  /// All suspects are turned into hidden markers before anything is drawn, so that no drawing needs a font or decodes a
  /// photo. Each sort is then shown by itself. Plain text stops the survey; anything else that shows is a flaw.
  SvgSurvey survey() {
    find(tree_.root());
    if (corrected_) survey_.corrected = tree_.text();
    // Only now may the tree be spoilt.
    std::vector<Marker> typed;
    std::vector<Marker> other_words;
    for (const SvgElement& element : words_) {
      const bool is_typed = element.name() == "text" && !element.has_prefix() && !packed_;
      (is_typed ? typed : other_words).push_back(mark_words(element));
    }
    const std::vector<Marker> links = mark_all(links_);
    const std::vector<Marker> broken = mark_all(broken_);
    std::vector<PhotoMarker> photos;
    photos.reserve(photos_.size());
    for (const auto& [image, width, height] : photos_) photos.push_back(mark_photo(image, width, height));

    const Message outline = phrase("render.convert_text");
    if (const auto words = first_shown(typed)) {
      throw InputError(phrase("render.text_needs_fonts", {{"file", as_file(name_)}, {"text", *words}}), outline);
    }
    if (const auto words = first_shown(other_words))
      lose(phrase("render.text_not_drawn", {{"file", as_file(name_)}, {"text", *words}}), outline);
    if (const auto file = first_shown(links)) {
      lose(phrase("render.link_left_out", {{"file", as_file(name_)}, {"link", *file}}), phrase("render.embed_link"));
    }
    if (tree_.links_style_sheet()) {
      lose(phrase("render.style_sheet_left_out", {{"file", as_file(name_)}}), phrase("render.embed_style_sheet"));
    }
    if (const auto sheet = imported_style_sheet(tree_.root())) {
      lose(phrase("render.imported_styles", {{"file", as_file(name_)}, {"sheet", *sheet}}),
           phrase("render.paste_styles"));
    }
    if (const auto reason = first_shown(broken)) lose(*reason, phrase("render.embed_again"));
    photos.erase(photos.begin() + static_cast<std::ptrdiff_t>(std::min(photos.size(), kMostPhotosMeasured)),
                 photos.end());
    for (const PhotoMarker& photo : photos) measure(photo);
    return std::move(survey_);
  }

 private:
  struct Photo {
    SvgElement image;
    int width = 0;
    int height = 0;
  };
  using Subjects = std::vector<std::pair<SvgElement, Message>>;

  /// Gathers the suspects: words, links to other files, and embedded photos. Whether they show is asked later.
  void find(const SvgElement& element) {
    const std::string_view kind = element.name();
    if (kind == "text" || kind == "flowRoot" || kind == "foreignObject" || kind == "textArea") {
      if (!trimmed(element.text()).empty()) words_.push_back(element);
    } else if (kind == "image" || kind == "use") {
      const std::string address = trimmed(element.attribute("href"));
      if (address.starts_with("data:")) return read_photo(element, address);
      if (!address.empty() && !address.starts_with('#')) links_.emplace_back(element, verbatim(brief(address)));
    } else {
      for (const SvgElement& child : element.children()) find(child);
    }
  }

  /// A photo is read as one in a file would be. If that turns it or converts its colours, the result takes its place,
  /// since the SVG's renderer would do neither.
  void read_photo(const SvgElement& image, const std::string& address) {
    const std::optional<std::string> bytes = embedded_bytes(address);
    if (!bytes || address.starts_with("data:image/svg")) return;
    try {
      const RasterPicture photo = read_raster(*bytes, name_, Viewing::faithful);
      if (!photo.flaws.empty()) throw InputError(photo.flaws);
      photos_.push_back({image, photo.pixels.width, photo.pixels.height});
      if (!photo.corrected || viewing_ != Viewing::faithful) return;
      image.set("href", data_address(photo.pixels));
      corrected_ = true;
    } catch (const InputError& error) {
      Message fault = error.first().message;
      for (Argument& argument : fault.arguments) {
        if (argument.name == "file") argument = {"file", phrase("render.embedded_in", {{"file", as_file(name_)}})};
      }
      broken_.emplace_back(image, std::move(fault));
    }
  }

  static std::vector<Marker> mark_all(const Subjects& subjects) {
    std::vector<Marker> markers;
    for (const auto& [element, subject] : subjects) markers.push_back(mark(element, subject, box_of(element)));
    return markers;
  }

  void lose(Message message, Message remedy) {
    survey_.flaws.push_back({Severity::error, {}, std::move(message), std::move(remedy)});
  }

  Surface draw() {
    const SvgDocument svg(tree_.text(), name_);
    scale_ = scale_to_fit(svg.size(), {kSurveySide, kSurveySide});
    Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                               static_cast<int>(std::ceil(svg.size().width * scale_)),
                                               static_cast<int>(std::ceil(svg.size().height * scale_))));
    const Context context(cairo_create(surface.get()));
    cairo_scale(context.get(), scale_, scale_);
    svg.draw(context.get());
    cairo_surface_flush(surface.get());
    return surface;
  }

  /// The area, in the SVG's units, of the largest patch that changes while `show` is true.
  template <typename Show>
  double largest_change(Show show) {
    if (!unmarked_) unmarked_ = draw();
    show(true);
    const Surface marked = draw();
    show(false);
    const int width = cairo_image_surface_get_width(marked.get());
    const unsigned char* before = cairo_image_surface_get_data(unmarked_.get());
    const unsigned char* after = cairo_image_surface_get_data(marked.get());
    std::vector<int> change(static_cast<std::size_t>(width) * cairo_image_surface_get_height(marked.get()));
    for (std::size_t i = 0; i < 4 * change.size(); ++i) change[i / 4] += std::abs(after[i] - before[i]);
    // Counting the pixels that are over half covered gives a patch its true area.
    const int half = *std::max_element(change.begin(), change.end()) / 2;
    std::vector<std::uint8_t> covered(change.size());
    std::ranges::transform(change, covered.begin(), [&](int by) { return by > half; });
    int largest = 0;
    for (const Piece& piece : pieces_of(covered, width).all) largest = std::max(largest, piece.label * piece.area);
    return largest / (scale_ * scale_);
  }

  /// The subject of the first marker that shows, found by halving: a sound file costs one drawing, however many
  /// suspects it has.
  std::optional<Message> first_shown(std::span<const Marker> markers) {
    const auto show = [&](bool shown) {
      for (const Marker& marker : markers) marker.shape.set("width", shown ? marker.width : "0");
    };
    if (markers.empty() || largest_change(show) == 0) return std::nullopt;
    if (markers.size() == 1) return markers.front().subject;
    const std::optional<Message> found = first_shown(markers.first(markers.size() / 2));
    return found ? found : first_shown(markers.subspan(markers.size() / 2));
  }

  /// A whole tile holds a known number of the photo's pixels, so its area on the canvas gives their density, whatever
  /// transforms lie between.
  void measure(const PhotoMarker& photo) {
    const double area =
        largest_change([&](bool shown) { photo.tiles.set("style", shown ? kMarkerStyle : "display:none"); });
    if (area == 0 || photo.pixels <= 1) return;
    const double density = kTileShare * std::sqrt(photo.pixels / area);
    survey_.pixels_a_unit = std::min(survey_.pixels_a_unit.value_or(density), density);
  }

  SvgTree tree_;
  const std::string& name_;
  Viewing viewing_;
  bool packed_;
  std::vector<SvgElement> words_;
  Subjects links_;
  Subjects broken_;
  std::vector<Photo> photos_;
  bool corrected_ = false;
  Surface unmarked_;
  double scale_ = 1;
  SvgSurvey survey_;
};

}  // namespace

SvgSurvey survey_svg(std::string_view bytes, const std::string& name, Viewing viewing) {
  if (!bytes.starts_with("\x1F\x8B")) return Surveyor(bytes, name, viewing, false).survey();
  std::string text = unpacked(bytes, name);
  SvgSurvey survey = Surveyor(text, name, viewing, true).survey();
  if (!survey.corrected) survey.corrected = std::move(text);
  return survey;
}

}  // namespace mazebook::render
