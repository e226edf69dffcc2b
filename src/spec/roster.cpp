#include "spec/roster.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <numeric>

#include "art/lettering/alphabet.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "spec/class_list/name_headings.hpp"
#include "spec/overrides.hpp"

namespace mazebook::spec {
namespace {

constexpr int kLongestCell = 500;

/// A manifest has each only where it differs from the printed name.
constexpr std::array<std::pair<std::string_view, std::string Roster::Pupil::*>, 3> kOtherNames{
    {{"seed", &Roster::Pupil::seed}, {"owner", &Roster::Pupil::owner}, {"in_maze", &Roster::Pupil::in_maze}}};

bool is_one_of(const std::string& key, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return folded_name(key) == folded_name(name); });
}

/// Where a value lies in the spec.
struct Surroundings {
  bool is_text = false;
  bool in_maze = false;
  bool in_labels = false;
  std::string label;

  [[nodiscard]] Surroundings of(const Json& item) const {
    if (item.key.empty()) return *this;
    if (in_labels) return {true, false, false, item.key};
    return {is_one_of(item.key, {"title", "subtitle", "author", "captions", "copyright", "dedication", "belongs_to",
                                 "how_to_play", "certificate", "blurb", "badges", "text", "words", "story", "name"}),
            in_maze || is_one_of(item.key, {"mask", "reveal", "word", "spelling"}), is_one_of(item.key, {"labels"})};
  }

  /// A label's own fields win inside it.
  [[nodiscard]] bool keeps(const std::string& field) const {
    if (label.empty()) return field == "volume";
    const auto* name = std::ranges::find_if(kLabelNames, [&](std::string_view one) { return is_one_of(label, {one}); });
    return name != kLabelNames.end() && !unknown_field(*name, '{' + field + '}');
  }
};

/// Calls `visit(value, field, surroundings)` for each field that a row fills.
template <typename Value, typename Visit>
void for_each_field(Value& value, const Visit& visit, const Surroundings& where = {}) {
  for (auto& item : value.items) for_each_field(item, visit, where.of(item));
  if (!where.is_text || !value.is(Json::Kind::text)) return;
  for (const std::string& field : fields_in(value.text)) {
    if (!where.keeps(field)) visit(value, field, where);
  }
}

/// A value that is one whole field, as in "difficulty": "{level}". Its column gives the key's value.
struct WholeField {
  std::string path;  ///< As in "sections.2.difficulty".
  std::string key;
  std::string field;
  Json value;
};

void find_whole_fields(const Json& owner, const std::string& path, const Surroundings& around,
                       std::vector<WholeField>& found) {
  for (std::size_t i = 0; i < owner.items.size(); ++i) {
    const Json& item = owner.items[i];
    // A seed is any text, and the rest would make one book unlike another in what they must share.
    if (is_one_of(item.key, {"$schema", "format", "seed", "avoid", "pdf", "questions", "reuse", "changes"})) continue;
    const Surroundings where = around.of(item);
    const std::string inner = path + (item.key.empty() ? std::to_string(i + 1) : item.key);
    find_whole_fields(item, inner + '.', where, found);
    const std::vector<std::string> fields = fields_in(item.text);
    if (item.key.empty() || fields.size() != 1 || item.text != '{' + fields[0] + '}') continue;
    const bool is_list = is_one_of(item.key, {"words"}) && !same_heading(fields[0], "name");
    if (is_list || !where.is_text) found.push_back({inner, item.key, fields[0], item});
  }
}

std::vector<WholeField> whole_fields_of(const Json& typed) {
  std::vector<WholeField> found;
  find_whole_fields(typed, "", {}, found);
  return found;
}

const Json& cell_for(const std::string& field, const Roster::Pupil& pupil) {
  static const Json none;
  const auto cell =
      std::ranges::find_if(pupil.cells.items, [&](const Json& one) { return same_heading(one.key, field); });
  return cell == pupil.cells.items.end() ? none : *cell;
}

/// Null for an empty cell, which leaves the key out.
Json value_of_cell(const WholeField& whole, const std::string& cell) {
  if (cell.empty()) return {};
  if (is_one_of(whole.key, {"words"})) {
    Json words = Json::list();
    for (const std::string& word : split(replaced(replaced(cell, ";", ","), "、", ","), ',')) {
      if (!trimmed(word).empty()) words.items.emplace_back(trimmed(word));
    }
    return words;
  }
  const std::string ending = ascii_lowercase(cell.substr(std::min(cell.rfind('.'), cell.size())));
  if (ending.size() > 3 && ending.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) == std::string::npos)
    throw InputError(phrase("list.cell_names_file", {{"text", cell}}), {}, whole.value.place);
  return cell;
}

/// Takes out each member that `override_key` set to null at `place`.
void erase_nulls_at(const Place& place, Json& value) {
  std::erase_if(value.items, [&](const Json& item) {
    return item.is_null() && item.place.source == place.source && item.place.offset == place.offset;
  });
  for (Json& item : value.items) erase_nulls_at(place, item);
}

using PrintedColumns = std::map<std::string, std::size_t>;

/// By heading, for each field but the name.
PrintedColumns printed_columns(const ClassList& list, const Json& typed, Diagnostics& diagnostics) {
  const Table& table = list.table;
  PrintedColumns columns;
  const auto add = [&](const Json& value, const std::string& field, const Surroundings& /*where*/) {
    if (same_heading(field, "name")) return;
    if (const std::optional<std::size_t> column = table.column(field)) {
      columns[table.headings[*column]] = *column;
    } else {
      diagnostics.error(value.place, phrase("list.no_field", {{"file", as_file(list.file)}, {"column", field}}),
                        table.headings.empty() ? phrase("list.names_alone") : suggest(field, table.headings));
    }
  };
  for_each_field(typed, add);
  for (const WholeField& whole : whole_fields_of(typed)) add(whole.value, whole.field, {});
  return columns;
}

/// Whether the spec prints that column's cells under some heading.
bool prints(const ClassList& list, const PrintedColumns& columns, std::optional<std::size_t> column) {
  return column && std::ranges::any_of(columns, [&](const auto& printed) {
           return std::ranges::all_of(list.entries, [&](const ClassList::Entry& entry) {
             const TableCells& cells = list.table.rows[entry.row].cells;
             return as_it_looks(cells[printed.second]) == as_it_looks(cells[*column]);
           });
         });
}

/// In "{Vorname} {Name}", the second field is the column so headed.
bool name_field_is_surname(const ClassList& list, const PrintedColumns& columns) {
  return list.surname_column && list.surname_column == list.table.column("name") &&
         prints(list, columns, list.name_column);
}

/// Without a nickname in brackets or quotes, or the signs with which a teacher marks a name.
std::string spelt_in_maze(const std::string& name) {
  std::string letters;
  bool aside = false;
  for (const char32_t character : characters_of(name)) {
    const auto is_among = [&](std::u32string_view signs) { return signs.find(character) != std::u32string_view::npos; };
    const bool is_sign = is_among(U"()[]（）\"“”„«»");
    aside = aside != is_sign;
    if (!aside) letters += is_sign || is_among(U"*†#_/~^") ? " " : utf8(character);
  }
  return has_letter(letters) ? as_it_looks(letters) : name;
}

/// A heart stands in for a name in letters that no maze can be made of. The page still prints the name itself.
std::string drawn_as_maze(const std::string& name) {
  Diagnostics lacking;
  lacking.attempt({}, [&] { spell(name); });
  return lacking.failed() ? "♥" : name;
}

std::string numbered_name(const std::string& name, int rank) {
  return rank == 1 ? name : fmt::format("{} ({})", name, rank);
}

/// Rows of one name are ranked by their other cells, so that sorting the list changes nobody's mazes.
void rank_namesakes(const ClassList& list, std::vector<Roster::Pupil>& pupils) {
  std::vector<std::size_t> order(pupils.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return list.table.rows[list.entries[i].row].cells; });
  std::map<std::string, int> seeds;
  std::map<std::string, int> owners;
  for (const std::size_t i : order) {
    pupils[i].rank = ++seeds[pupils[i].seed];
    pupils[i].owner = numbered_name(pupils[i].owner, ++owners[pupils[i].owner]);
  }
}

Form cell_form() { return text_form(kLongestCell); }

void restore_fields(Json& keys, const std::map<std::pair<const Source*, std::size_t>, std::string>& texts) {
  for (Json& item : keys.items) restore_fields(item, texts);
  const auto found = texts.find({keys.place.source.get(), keys.place.offset});
  if (found != texts.end() && keys.is(Json::Kind::text)) keys.text = found->second;
}

}  // namespace

Roster::Pupil Roster::Pupil::plain(Json cells, int rank, Place place) {
  const std::string name = cells["name"].text;
  return {std::move(cells), rank, std::move(place), name, numbered_name(name, rank), name};
}

Roster roster_of(const ClassList& list, const Json& typed, Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : list.diagnostics) diagnostics.add(diagnostic);
  const PrintedColumns columns = printed_columns(list, typed, diagnostics);
  const bool is_surname = name_field_is_surname(list, columns);
  const bool has_surname = prints(list, columns, list.surname_column);

  Roster roster;
  for (const ClassList::Entry& entry : list.entries) {
    const TableRow& row = list.table.rows[entry.row];
    const std::string surname = is_surname ? as_it_looks(row.cells[*list.surname_column]) : "";
    Roster::Pupil pupil{Json::object(), 1, row.place, surname.empty() ? entry.listed : surname, entry.printed()};
    const auto fill = [&](const std::string& heading, Json cell) {
      cell.place = row.place;
      if (is_error_value(cell.text)) {
        diagnostics.error(row.place, phrase("table.error_value", {{"row", row.number}, {"text", cell.text}}),
                          phrase("table.error_value_hint"));
      }
      pupil.cells.set(heading, cell_form().read(cell, {diagnostics}));
    };
    fill("name", !surname.empty() ? surname : (has_surname ? entry.name : entry.printed()));
    for (const auto& [heading, column] : columns) fill(heading, replaced(row.cells[column], "\n", " "));
    pupil.in_maze = spelt_in_maze(surname.empty() ? entry.name : surname);
    roster.pupils.push_back(std::move(pupil));
  }
  diagnostics.stop_if_failed();
  rank_namesakes(list, roster.pupils);
  if (list.table.column_count() > 1) roster.name_column = list.choice_of(*list.name_column);
  return roster;
}

std::string to_csv(const Roster& roster) {
  const std::vector<Roster::Pupil>& pupils = roster.pupils;
  if (pupils.empty()) return {};
  std::vector<TableCells> rows(pupils.size() + 1);
  const auto add_column = [&](std::string_view heading, auto cell_of) {
    rows[0].emplace_back(heading);
    for (std::size_t i = 0; i < pupils.size(); ++i) rows[i + 1].push_back(cell_of(pupils[i]));
  };
  // The rank comes first, since namesakes are ranked by their cells from the left.
  if (std::ranges::max(pupils, {}, &Roster::Pupil::rank).rank > 1)
    add_column("#", [](const Roster::Pupil& pupil) { return fmt::format("{:04}", pupil.rank); });
  const bool is_surname = !pupils[0].owner.starts_with(called_name(pupils[0].seed));
  const bool has_rival = !is_surname && std::ranges::any_of(pupils[0].cells.items, [](const Json& cell) {
    return cell.key != "name" && name_part_of(cell.key) < NamePart::family;
  });
  add_column(has_rival ? kPrintedName : "name", [](const Roster::Pupil& pupil) { return pupil.seed; });
  for (const Json& cell : pupils[0].cells.items) {
    if (cell.key != "name")
      add_column(cell.key, [&](const Roster::Pupil& pupil) { return pupil.cells[cell.key].text; });
  }
  const auto initial_of = [](const Roster::Pupil& pupil) {
    const bool has_initial = pupil.name().starts_with(pupil.seed + ' ');
    return has_initial ? pupil.name().substr(pupil.seed.size() + 1) : "";
  };
  if (!std::ranges::all_of(pupils, &std::string::empty, initial_of)) add_column("surname", initial_of);
  return csv_of(rows);
}

void store_roster(const Roster& roster, Json& manifest) {
  Json rows = Json::list();
  for (const Roster::Pupil& pupil : roster.pupils) {
    Json& row = rows.items.emplace_back(Json::object({{"cells", pupil.cells}, {"rank", pupil.rank}}));
    const auto plain = Roster::Pupil::plain(pupil.cells, pupil.rank);
    for (const auto& [key, member] : kOtherNames) {
      if (pupil.*member != plain.*member) row.set(key, pupil.*member);
    }
  }
  manifest.set("rows", std::move(rows));
  manifest.set("merged", roster.merged);
}

Roster restore_roster(const Json& manifest) {
  Roster roster{{}, manifest["merged"].flag};
  Diagnostics diagnostics;
  for (const Json& row : manifest["rows"].items) {
    Json cells = Json::object();
    for (const Json& cell : row["cells"].items) cells.set(cell.key, cell_form().read(cell, {diagnostics}));
    auto pupil =
        Roster::Pupil::plain(cells, whole_form(1, kMostPupils).read(row["rank"], {diagnostics}).whole(), row.place);
    if (pupil.name().empty()) diagnostics.error(row.place, phrase("list.no_name", {{"row", roster.pupils.size() + 1}}));
    for (const auto& [key, member] : kOtherNames) {
      if (row.has(key)) pupil.*member = text_form().read(row[key], {diagnostics}).text;
    }
    roster.pupils.push_back(std::move(pupil));
  }
  if (roster.pupils.size() > (roster.merged ? kMostPupils : 1) || (roster.merged && roster.pupils.empty()))
    diagnostics.error(manifest.place, phrase("list.manifest_rows"));
  diagnostics.stop_if_failed();
  return roster;
}

void warn_of_unfilled_name(const Json& typed, Diagnostics& diagnostics) {
  for_each_field(typed, [&](const Json& value, const std::string& field, const Surroundings& /*where*/) {
    if (same_heading(field, "name"))
      diagnostics.warn(value.place, phrase("list.unfilled", {{"field", '{' + field + '}'}}));
  });
}

void mark_fields(Json& typed) {
  for_each_field(typed, [](Json& value, const std::string& /*field*/, const Surroundings& /*where*/) {
    // Values from one option of the command line all share a place.
    const std::shared_ptr<const Source> source = value.place.source;
    if (!source || source->text.empty())
      value.place.source = std::make_shared<const Source>(source ? *source : Source());
  });
}

Json filled(Json typed, const Roster::Pupil& pupil) {
  // A cell's own braces are text, so they stand in as a byte that no text has until every field is filled.
  constexpr std::string_view kBrace = "\x01";
  const FormatRules& format = format_of(typed);
  for (const WholeField& whole : whole_fields_of(typed)) {
    const std::string& cell = same_heading(whole.field, "name") ? pupil.in_maze : cell_for(whole.field, pupil).text;
    override_key(typed, whole.path, value_of_cell(whole, cell), whole.value.place);
    erase_nulls_at(whole.value.place, typed);
    const std::string& shows = Book::name_of(&Book::show_levels);
    const auto is_shows = [&](const Json& item) { return is_one_of(item.key, {shows}); };
    if (is_one_of(whole.key, {"difficulty", "age", "from", "to", "size"}) &&
        std::ranges::none_of(typed.items, is_shows))
      typed.set(shows, false);
  }

  std::vector<Json*> texts;
  for_each_field(typed, [&](Json& value, const std::string& field, const Surroundings& where) {
    const Json& cell = cell_for(field, pupil);
    if (cell.is_null()) return;
    std::string text = where.in_maze && cell.key == "name" ? pupil.in_maze : cell.text;
    if (format.passes_over_poor_fits && where.in_maze && is_one_of(value.key, {"text"})) text = drawn_as_maze(text);
    if (format.binds_by_language && !where.in_maze) text = in_direction_of(value.text, text);
    value.text = replaced(value.text, '{' + field + '}', replaced(text, "{", kBrace));
    texts.push_back(&value);
  });
  // A word joiner prints as nothing, and keeps a label or a title from taking the brace for a field of its own.
  for (Json* text : texts) text->text = replaced(text->text, kBrace, "{\u2060");
  return typed;
}

Json unfilled(Json keys, const Json& typed) {
  std::map<std::pair<const Source*, std::size_t>, std::string> texts;
  for_each_field(typed, [&](const Json& value, const std::string& /*field*/, const Surroundings& /*where*/) {
    texts[{value.place.source.get(), value.place.offset}] = value.text;
  });
  restore_fields(keys, texts);
  for (const WholeField& whole : whole_fields_of(typed)) {
    override_key(keys, whole.path, whole.value, whole.value.place);
    // Another pupil's theme or age may choose these, where this one's did not.
    for (const std::string& name : {Section::name_of(&Section::look), Section::name_of(&Recipe::shape)}) {
      if (keys[name].place.key.empty()) keys.erase(name);
    }
  }
  return keys;
}

bool fields_shape_mazes(const Json& typed) {
  bool found = !whole_fields_of(typed).empty();
  for_each_field(typed, [&](const Json& /*value*/, const std::string& /*field*/, const Surroundings& where) {
    found = found || where.in_maze;
  });
  return found;
}

Json without_whole_fields(Json typed) {
  for (const WholeField& whole : whole_fields_of(typed)) {
    override_key(typed, whole.path, Json(), whole.value.place);
    erase_nulls_at(whole.value.place, typed);
  }
  return typed;
}

void give_to(const Roster::Pupil& pupil, Book& book) {
  book.owner = pupil.owner;
  // Frozen, in both formats.
  book.seed = fmt::format("{}\n{}\n{}", book.seed, pupil.seed, pupil.rank);
}

}  // namespace mazebook::spec
