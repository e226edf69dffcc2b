#include "pages/book_folder.hpp"

#include <fmt/format.h>

#include <sstream>
#include <stdexcept>

#include "base/text.hpp"
#include "input/folder_source.hpp"

namespace mazebook::testing {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  std::vector<std::string> words;
  std::istringstream in(text);
  for (std::string word; in >> word;) words.push_back(word);
  return words;
}

std::string spaced(const std::string& text) { return " " + joined(words_of(text), " ") + " "; }

std::string attribute(const std::string& tag, const std::string& name) {
  const std::size_t found = tag.find(" " + name + "=\"");
  if (found == std::string::npos) return "";
  const std::size_t first = found + name.size() + 3;
  return tag.substr(first, tag.find('"', first) - first);
}

double scale_of(const std::string& matrix) {
  const std::vector<std::string> terms = words_of(matrix);
  return length({std::stod(terms.at(0)), std::stod(terms.at(1))});
}

void list_bookmarks(const Json& items, const std::string& indent, std::vector<std::string>& lines) {
  for (const Json& item : items.items) {
    lines.push_back(fmt::format("{}{} > {}", indent, item["title"].text, item["destpageposfrom1"].whole()));
    list_bookmarks(item["kids"], indent + "  ", lines);
  }
}

}  // namespace

Json Pdf::manifest() const { return read_json_file(folder->path(name + ".manifest.json")); }

std::vector<Boxes> Pdf::boxes() const {
  std::vector<Boxes> pages;
  for (const std::string& line : split(folder->ok("pdfinfo -box -l 9999 " + file()), '\n')) {
    const std::vector<std::string> words = words_of(line);
    if (words.size() != 7 || !words[2].ends_with("Box:")) continue;
    const Rect box =
        Rect::between({std::stod(words[3]), std::stod(words[4])}, {std::stod(words[5]), std::stod(words[6])});
    if (words[2] == "MediaBox:") pages.push_back({box});
    if (words[2] == "BleedBox:") pages.back().bleed = box;
    if (words[2] == "TrimBox:") pages.back().trim = box;
  }
  return pages;
}

std::vector<std::string> Pdf::text() const {
  const std::string all = folder->ok(fmt::format("pdftotext -raw {} -", file()));
  std::vector<std::string> pages{""};
  for (std::size_t first = 0, end = 0; (end = all.find('\f', first)) != std::string::npos; first = end + 1)
    pages.push_back(spaced(all.substr(first, end - first)));
  return pages;
}

std::string Pdf::text_in(int page, const Rect& area) const {
  return spaced(folder->ok(fmt::format("pdftotext -raw -f {0} -l {0} -x {1:.0f} -y {2:.0f} -W {3:.0f} -H {4:.0f} {5} -",
                                       page, area.x, area.y, area.width, area.height, file())));
}

Image Pdf::draw(int page, int dots_per_inch, Viewer viewer) const {
  constexpr std::array kCommands{
      "pdftoppm -r {0} -f {1} -l {1} {2}", "mutool draw -q -r {0} -F ppm -o - {2} {1}",
      "gs -q -sDEVICE=ppmraw -dGraphicsAlphaBits=4 -r{0} -dFirstPage={1} -dLastPage={1} -o - {2}"};
  const std::string command =
      fmt::format(fmt::runtime(kCommands[static_cast<int>(viewer)]), dots_per_inch, page, file());
  return read_images(folder->ok(command), dots_per_inch).at(0);
}

std::vector<Image> Pdf::draw_all(int dots_per_inch, bool in_colour) const {
  return read_images(
      folder->ok(fmt::format("mutool draw -q -r {} -F {} -o - {}", dots_per_inch, in_colour ? "ppm" : "pgm", file())),
      dots_per_inch);
}

std::string Pdf::objects() const { return folder->ok("qpdf --json --json-key=qpdf " + file()); }

std::vector<std::string> Pdf::bookmarks() const {
  std::vector<std::string> lines;
  list_bookmarks(parse_json({}, folder->ok("qpdf --json --json-key=outlines " + file()))["outlines"], "", lines);
  return lines;
}

Paint Pdf::paint() const {
  Paint paint;
  double text_scale = 1;
  const std::string trace = folder->ok(fmt::format("mutool trace {} | grep -E '<(fill_|stroke_|span)'", file()));
  for (const std::string& tag : split(trace, '\n')) {
    if (contains(tag, " colorspace=")) paint.colour_spaces.insert(attribute(tag, "colorspace"));
    if (contains(tag, "<fill_text")) text_scale = scale_of(attribute(tag, "transform"));
    if (contains(tag, "<span"))
      paint.smallest_type = std::min(paint.smallest_type, scale_of(attribute(tag, "trm")) * text_scale);
    if (contains(tag, "<stroke_path")) {
      const double width = std::stod(attribute(tag, "linewidth")) * scale_of(attribute(tag, "transform"));
      paint.thinnest_line = std::min(paint.thinnest_line, width);
    }
  }
  return paint;
}

std::set<std::string> Pdf::fonts() const {
  std::set<std::string> names;
  for (const std::string& line : split(folder->ok(fmt::format("pdffonts {} | tail -n +3", file())), '\n')) {
    const std::vector<std::string> words = words_of(line);
    if (words.empty()) continue;
    const bool embedded = words.at(words.size() - 5) == "yes";
    names.insert((embedded ? "" : "missing ") + words[0].substr(words[0].find('+') + 1));
  }
  return names;
}

bool Pdf::uses_coloured_plates() const {
  const std::vector<std::string> words = words_of(folder->ok("gs -q -sDEVICE=inkcov -r30 -o - " + file()));
  if (words.empty()) throw std::runtime_error("Ghostscript drew no page");
  for (std::size_t i = 0; i < words.size(); i += 6) {  // "C M Y K CMYK OK" for each page.
    if (std::stod(words[i]) + std::stod(words.at(i + 1)) + std::stod(words.at(i + 2)) > 0) return true;
  }
  return false;
}

double Pdf::most_ink() const {
  const std::string picture = folder->ok("gs -q -sDEVICE=pamcmyk32 -r40 -dLastPage=1 -o - " + file());
  const std::string header_end = "ENDHDR\n";
  int most = 0;
  for (std::size_t i = picture.find(header_end) + header_end.size(); i + 3 < picture.size(); i += 4) {
    int sum = 0;
    for (int plate = 0; plate < 4; ++plate) sum += static_cast<unsigned char>(picture[i + plate]);
    most = std::max(most, sum);
  }
  return most / 2.55;
}

std::string Pdf::faults(const std::string& flags) const {
  const Outcome outcome = folder->run(fmt::format("mazebook check {} {}", file(), flags));
  return outcome.status == 0 ? "" : outcome.err + outcome.out.substr(0, outcome.out.find("Not checked"));
}

std::string BookFolder::new_name() { return fmt::format("book{}", ++files_); }

std::string BookFolder::spec(const std::string& keys) {
  std::string file = new_name() + ".json";
  write(file, fmt::format(R"({{"seed": "pages", {}}})", keys));
  return file;
}

Pdf BookFolder::make(const std::string& command, const std::string& keys, const std::string& flags) {
  const std::string file = spec(keys);
  Pdf pdf = open(replaced(file, ".json", ""));
  const Outcome outcome = run(fmt::format("mazebook {} {} -o {} {}", command, file, pdf.file(), flags));
  if (outcome.status != 0) throw std::runtime_error(fmt::format("{{{}}} was refused:\n{}", keys, outcome.err));
  if (contains(outcome.err, "warning")) pdf.warnings = outcome.err;
  return pdf;
}

std::string BookFolder::refusal(const std::string& keys, const std::string& command) {
  const std::string file = new_name() + ".pdf";
  const Outcome outcome = run(fmt::format("mazebook {} {} -o {}", command, spec(keys), file));
  if (outcome.status != 2 || has(file))
    throw std::runtime_error(fmt::format("{{{}}} was not refused:\n{}", keys, outcome.err));
  return outcome.err;
}

void BookFolder::write_pdf(const std::string& file, Extent size, const std::vector<std::string>& contents,
                           const std::string& page_keys) const {
  std::vector<std::string> objects{"<< /Type /Catalog /Pages 2 0 R >>", ""};
  std::string kids;
  for (const std::string& content : contents) {
    objects.push_back(fmt::format("<< /Length {} >>\nstream\n{}\nendstream", content.size(), content));
    objects.push_back(fmt::format("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {} {}] /Contents {} 0 R {} >>",
                                  size.width, size.height, objects.size(), page_keys));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[1] = fmt::format("<< /Type /Pages /Count {} /Kids [{}] >>", contents.size(), kids);

  std::string bytes = "%PDF-1.6\n";
  std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t i = 0; i < objects.size(); ++i) {
    table += fmt::format("{:010} 00000 n \n", bytes.size());
    bytes += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
  }
  write(file, fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", bytes, table,
                          objects.size() + 1, bytes.size()));
}

void BookFolder::write_picture(const std::string& file, Extent units, const std::string& content,
                               int pixels_a_unit) const {
  write_pdf("picture.pdf", units, {content});
  ok(fmt::format("pdftocairo -r {} -singlefile {} picture.pdf - >{}", 72 * pixels_a_unit,
                 file.ends_with(".png") ? "-png -transp" : "-jpeg", file));
}

Pdf BookFolder::patched(const Pdf& pdf, int page, const Rect& area, double grey) {
  const Rect media = pdf.boxes().at(page - 1).media;
  write_pdf(
      "patch.pdf", media.extent(),
      {fmt::format("{} g {} {} {} {} re f", grey, area.x, media.height - area.bottom(), area.width, area.height)});
  Pdf copy = open(new_name());
  ok(fmt::format("qpdf {} --overlay patch.pdf --to={} -- {}", pdf.file(), page, copy.file()));
  return copy;
}

Image BookFolder::view(const std::string& file, int dots_per_inch) const {
  return read_images(ok(fmt::format("mutool draw -q -r {} -F ppm -o - {}", dots_per_inch, file)), dots_per_inch).at(0);
}

Rect rect_of(const Json& box) {
  return {box.items.at(0).number, box.items.at(1).number, box.items.at(2).number, box.items.at(3).number};
}

std::vector<std::string> digests(const Pdf& book) {
  std::vector<std::string> list;
  for (const Json& maze : book.mazes()) list.push_back(maze["digest"].text);
  return list;
}

}  // namespace mazebook::testing
