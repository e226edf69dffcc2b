#include "spec/book.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "spec/derived_words.hpp"
#include "spec/idle_keys.hpp"
#include "spec/keys.hpp"
#include "spec/question_file.hpp"
#include "spec/scripts.hpp"
#include "spec/spelling_list.hpp"
#include "spec/themed_book.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

void refuse_later_keys(const Book& book, Diagnostics& diagnostics) {
  Book::table().for_each_given(book.keys, [&](const AnyRow& row, const Json& value) {
    if (book.format.number < row.first_format().number)
      diagnostics.absorb(
          needs_format(phrase("spec.the_key", {{"key", as_key(row.key.name)}}), row.first_format(), book.format),
          value.key_place());
  });
}

/// After the key `before`, where reading the keys again would put it.
void insert_key(Book& book, const Member& member, Json value, const Member& before) {
  value.key = Book::name_of(member);
  std::vector<Json>& keys = book.keys.items;
  keys.insert(std::next(std::ranges::find(keys, Book::name_of(before), &Json::key)), std::move(value));
}

/// The keys say that it does, since manifests and caches go by them.
void let_page_decide_sizes(Book& book) {
  if (!book.written(&Section::aspect).place.source) book.keys.erase(Section::name_of(&Section::aspect));
  if (book.has(&Book::made_for)) return;
  book.made_for = book.trim;
  insert_key(book, &Book::made_for, book.written(&Book::trim).text, &Book::trim);
}

/// The keys that a section takes from the top of the spec, under its own.
Json with_defaults(const Json& section, const Json& top) {
  Json keys = section;
  keys.kind = Json::Kind::object;
  for (const AnyRow& row : Section::table().rows()) {
    const std::string& name = row.key.name;
    if (row.is(kInherited) && top.has(name) && !keys.has(name)) keys.set(name, top[name]);
  }
  return keys;
}

/// With the fonts of the book's language and scripts after its own, and that language's signs.
Template suited_to(const Book& book, Template look) {
  look.times = book.labels.sign("times", look.times);
  look.divided_by = book.labels.sign("divided_by", look.divided_by);
  if (!book.show_levels) look.level = LevelMark::none;
  std::vector<std::string> names = book.scripts;
  if (const Script* script = script_of_language(book.language)) names.emplace(names.begin(), script->name);
  for (const std::string& name : names) {
    look.heading_font.emplace_back(Asset{name}, kBoldWeight);
    look.body_font.emplace_back(Asset{name});
  }
  return look;
}

void read_reuse(Book& book, Section& section) {
  Reuse& reuse = *section.reuse;
  if (reuse.manifest.empty()) return;
  if (!book.kept.contains(reuse.manifest))
    book.kept[reuse.manifest] = to_compact_text(reusable_part(book.source->read_json(reuse.manifest), reuse.manifest));
  const Json manifest = parse_json(reuse.manifest, book.kept[reuse.manifest]);
  find_numbers(reuse, manifest);
  section.pages = (section.maze_count() + section.per_page - 1) / section.per_page;
}

void read_sections(Book& book, Diagnostics& diagnostics) {
  const bool divided = book.has(&Book::sections);
  std::vector<Json> sections = book.written(&Book::sections).items;
  if (!divided) sections.emplace_back().place = book.keys.place;
  Json top = book.keys;
  if (divided && book.has(&Section::rerolls)) {
    diagnostics.error(book.written(&Section::rerolls).key_place(), phrase("spec.reroll_outside_section"),
                      phrase("spec.move_reroll"));
    top.erase(Section::name_of(&Section::rerolls));
  }
  if (divided && book.has(&Section::alterations)) {
    diagnostics.error(book.written(&Section::alterations).key_place(), phrase("spec.changes_in_section"));
    top.erase(Section::name_of(&Section::alterations));
  }

  std::map<std::string, std::shared_ptr<const Template>> looks;
  const auto look_of = [&](const Json& name) {
    std::shared_ptr<const Template>& look = looks[name.text];
    if (!look)
      look = std::make_shared<const Template>(
          suited_to(book, load_template(name, *book.source, book.format, diagnostics)));
    return look;
  };
  book.look = look_of(book.written(&Section::look));
  SizeBudget budget;
  for (const Json& own : sections) {
    if (own.is_null() && divided) continue;
    const Json keys = with_defaults(own, top);
    budget.add(keys);
    Section& section = book.sections.emplace_back(read_section(keys, diagnostics));
    section.look = look_of(section.written(&Section::look));
    if (section.reuse)
      diagnostics.attempt(section.reuse->place_of(&Reuse::manifest), [&] { read_reuse(book, section); });
  }
  // Worksheets are photocopied.
  const auto is_themed = [](const Section& section) {
    return section.has(&Section::theme) && section.written(&Section::theme).text != "none";
  };
  if (book.format.light_worksheets && book.look->name_line && !book.has(&Book::line_art))
    book.line_art = std::ranges::any_of(book.sections, is_themed);
  apply_themes(book, look_of, diagnostics);
}

/// The keys say in which language, unless it is English, since manifests and caches go by them.
void choose_secret_words(Book& book) {
  const bool is_given = book.has(&Book::word_language);
  const Language* language = find_language(is_given ? book.word_language : book.language);
  if (language == nullptr || language == &english()) return;
  std::vector<Json> words;
  for (std::string& word : split(language->words, ' ')) words.emplace_back(std::move(word));
  bool used = false;
  const auto fill = [&](Section& variant) {
    const std::string& kind = variant.common.kind;
    if ((kind != "word" && kind != "spelling") || variant.keys[kind].has("words")) return;
    Json settings = variant.keys.has(kind) ? variant.keys[kind] : Json::object();
    settings.set("words", Json::list(words));
    variant.keys.set(kind, std::move(settings));
    used = true;
  };
  for (Section& section : book.sections) {
    if (section.mix.empty()) fill(section);
    std::ranges::for_each(section.mix, fill);
  }
  if (used && !is_given) insert_key(book, &Book::word_language, language->code, &Book::language);
}

/// A route that would print grey is black, between grey walls. Grey between black walls merges with them
/// once the cells are small.
std::shared_ptr<const Template> answer_look_of(const Book& book, const Section& section) {
  if (!book.format.black_answers || !(book.draws_line_art() || section.look->answer.colour.is_grey()))
    return section.look;
  Template look = *section.look;
  look.walls.colour = Colour::grey(0.52);
  look.walls.fill = Colour::grey(std::max(look.walls.fill.luma(), 0.85));
  look.answer.colour = kBlack;
  look.answer.thickness *= 0.85;
  return std::make_shared<const Template>(std::move(look));
}

void number_titles(Book& book) {
  book.in_series = book.cover.numbered.value_or(book.volume > 1 ||
                                                (book.title + book.subtitle).find("{volume}") != std::string::npos ||
                                                book.place_of(&Book::volume).source);
  const auto number = [&](std::string& text) { text = replaced(text, "{volume}", std::to_string(book.volume)); };
  for (std::string* text : {&book.title, &book.subtitle, &book.cover.blurb}) number(*text);
  for (std::string& badge : book.cover.badges) number(badge);
  for (Section& section : book.sections) number(section.title);
}

/// Gives the standard words to each page that is asked for with `true`.
void complete_front_matter(Book& book) {
  FrontMatter& front = book.front;
  // Only a label that is printed is asked for, since those are the ones that must not be left in English.
  const auto is_standard = [&](std::string FrontMatter::*page) { return front.written(page).flag; };
  if (!front.has(&FrontMatter::title_page)) front.title_page = book.look->title_page;
  const bool copyright_by_default = book.format.full_copyright_page && book.rules().press;
  if (front.has(&FrontMatter::copyright) ? is_standard(&FrontMatter::copyright) : copyright_by_default) {
    const std::string year = book.year ? fmt::format("{} ", *book.year) : "";
    front.copyright = book.labels("copyright", {{"author", year + (book.author.empty() ? book.title : book.author)}});
  }
  if (!front.isbn.empty())
    front.copyright = trimmed(front.copyright + "\n\n" + book.labels("isbn", {{"isbn", front.isbn}}));
  if (is_standard(&FrontMatter::belongs_to)) front.belongs_to = book.labels("belongs_to");
  const bool has_bridges = std::any_of(book.sections.begin(), book.sections.end(), [](const Section& section) {
    const auto variants = section.variants();
    return std::any_of(variants.begin(), variants.end(), [](const Section& one) { return one.common.weave > 0; });
  });
  if (is_standard(&FrontMatter::how_to_play))
    front.how_to_play = book.labels("instructions") + (has_bridges ? "\n\n" + book.labels("bridges") : "");
}

/// A journey of some length opens with its map, and ends with the certificate.
void complete_journey(Book& book) {
  constexpr int kShortestJourney = 10;
  const bool has_chapters = std::ranges::all_of(
      book.sections, [](const Section& section) { return section.is_journey() && !section.theme->chapters.empty(); });
  const bool by_default = has_chapters && book.front.title_page && book.maze_count() >= kShortestJourney;
  if (!book.front.has(&FrontMatter::map)) book.front.map = by_default;
  const bool is_given = book.back.has(&BackMatter::certificate);
  if (is_given ? !book.back.written(&BackMatter::certificate).flag : !by_default) return;
  const bool themed = book.theme && !book.theme->award.empty();
  book.back.certificate = themed ? book.theme->award : book.labels("certificate_words");
}

void check_product(const Book& book, Diagnostics& diagnostics) {
  const std::optional<Refusal> refusal =
      book.written(&Book::trim).is_null() ? std::nullopt : find_refusal(book.product());
  if (!refusal) return;
  // The first release built Lulu's paperbacks in any trim.
  const bool is_new = book.printer == Printer::lulu && book.binding == Binding::paperback;
  const Place& place = book.keys[refusal->key].place;
  std::vector<Remedy> remedies;
  if (!refusal->nearest.empty()) remedies.push_back(setting({refusal->key}, refusal->nearest));
  diagnostics.add({is_new ? book.new_rule() : Severity::error, place.source ? place : book.place_of(&Book::binding),
                   refusal->message, refusal->hint, std::move(remedies)});
}

void check_cover_mazes(const Book& book, Diagnostics& diagnostics) {
  const int last = book.first_number + book.maze_count() - 1;
  for (const Json& number : book.cover.written(&CoverSpec::mazes).each()) {
    if (number.is_null() || (number.whole() >= book.first_number && number.whole() <= last)) continue;
    diagnostics.error(number.place, phrase("spec.no_such_maze", {{"number", number.whole()}}),
                      phrase("spec.mazes_numbered", {{"first", book.first_number}, {"last", last}}));
  }
}

void check_book(const Book& book, Diagnostics& diagnostics) {
  if (book.maze_count() > kMostMazesInBook) {
    diagnostics.error(book.sections.back().place_of(&Section::pages),
                      phrase("spec.too_many_mazes", {{"count", book.maze_count()}, {"limit", kMostMazesInBook}}),
                      phrase("spec.split_into_volumes"));
  }
  check_product(book, diagnostics);
  check_cover_mazes(book, diagnostics);
  if (book.author == "Your Name") {  // The presets of earlier releases had it.
    diagnostics.warn(book.place_of(&Book::author), phrase("spec.placeholder_author", {{"name", book.author}}),
                     phrase("spec.type_own_author"), {setting({Book::name_of(&Book::author)}, {})});
  }
  for (const Section& section : book.sections) {
    if (book.rules().press && !book.bleed && (section.look->background || section.look->frame)) {
      diagnostics.error(section.place_of(&Section::look),
                        phrase("spec.art_needs_bleed", {{"printer", book.rules().named()}}), {},
                        {setting({Book::name_of(&Book::bleed)}, true)});
    }
  }
}

}  // namespace

int Book::maze_count() const {
  int count = 0;
  for (const Section& section : sections) count += section.maze_count();
  return count;
}

std::vector<std::filesystem::path> Book::files() const {
  std::vector<std::filesystem::path> paths = look->files;
  for_each_path(keys, [&](const Json& path) { paths.emplace_back(path.text); });
  for (const Section& section : sections) {
    if (section.look != look) paths.insert(paths.end(), section.look->files.begin(), section.look->files.end());
  }
  return paths;
}

const std::string& Book::keep(const std::filesystem::path& file, std::size_t limit) {
  const auto found = kept.find(file);
  return found != kept.end() ? found->second : kept.emplace(file, source->read(file, limit)).first->second;
}

const FormatRules& format_of(const Json& typed) {
  const Key& key = Book::table().row_of(&Book::format).key;
  Diagnostics reported_later;
  for (const Json& member : typed.items) {
    if (folded_name(member.key) != key.name) continue;
    if (const FormatRules* format = find_format(key.form.read(member, {reported_later}).whole())) return *format;
  }
  return oldest_format();
}

Book read_book(const Json& typed, Files source, Diagnostics& diagnostics) {
  SizeBudget().add(typed);
  Json keys = spec_form().read(typed, {diagnostics, source->folder(), {}, format_of(typed)});
  if (keys.is_null()) diagnostics.stop_if_failed();
  keys.erase("$schema");
  auto book = plain_value<Book>(keys);
  book.source = std::move(source);
  if (book.place_of(&Book::seed).key.empty()) {  // It was filled in.
    diagnostics.warn({typed.place.source, typed.place.offset, 1, Book::name_of(&Book::seed)}, phrase("spec.no_seed"),
                     phrase("spec.add_seed"));
  }
  refuse_later_keys(book, diagnostics);
  if (book.format.page_decides_sizes) let_page_decide_sizes(book);
  for_each_path(book.keys,
                [&](const Json& path) { diagnostics.attempt(path.place, [&] { book.source->admit(path.text); }); });

  book.labels = Labels(book.written(&Book::labels), book.written(&Book::language), book.format);
  book.labels.check(diagnostics);
  read_sections(book, diagnostics);
  load_questions(book, diagnostics);
  choose_secret_words(book);
  prepare_spellings(book, diagnostics);
  number_titles(book);
  if (book.format.derived_words) derive_words(book);
  if (book.title.empty()) book.title = book.labels("untitled");
  if (!book.hero.name.empty() && book.written(&Book::title).text.empty())
    book.title =
        book.labels("owned_title", {{"title", book.title}, {"name", in_direction_of(book.title, book.hero.name)}});
  apply_alterations(book, diagnostics);
  complete_front_matter(book);
  complete_journey(book);
  for (Section& section : book.sections) section.answer_look = answer_look_of(book, section);
  check_book(book, diagnostics);
  if (!diagnostics.failed()) warn_of_idle_keys(book, diagnostics);
  return book;
}

}  // namespace mazebook::spec
