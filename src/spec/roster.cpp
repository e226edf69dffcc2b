#include "spec/roster.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <numeric>

#include "base/text.hpp"
#include "base/words.hpp"
#include "spec/class_list/name_headings.hpp"

namespace mazebook::spec {
namespace {

constexpr int kLongestCell = 200;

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
            in_maze || is_one_of(item.key, {"mask", "reveal", "word"}), is_one_of(item.key, {"labels"})};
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

using PrintedColumns = std::map<std::string, std::size_t>;

/// By heading, for each field but the name.
PrintedColumns printed_columns(const ClassList& list, const Json& typed, Diagnostics& diagnostics) {
  const Table& table = list.table;
  PrintedColumns columns;
  for_each_field(typed, [&](const Json& value, const std::string& field, const Surroundings& /*where*/) {
    if (same_heading(field, "name")) return;
    if (const std::optional<std::size_t> column = table.column(field)) {
      columns[table.headings[*column]] = *column;
    } else {
      diagnostics.error(value.place, phrase("list.no_field", {{"file", as_file(list.file)}, {"column", field}}),
                        table.headings.empty() ? phrase("list.names_alone") : suggest(field, table.headings));
    }
  });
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
  std::vector<Json*> texts;
  for_each_field(typed, [&](Json& value, const std::string& field, const Surroundings& where) {
    const auto cell =
        std::ranges::find_if(pupil.cells.items, [&](const Json& one) { return same_heading(one.key, field); });
    if (cell == pupil.cells.items.end()) return;
    const std::string& text = where.in_maze && cell->key == "name" ? pupil.in_maze : cell->text;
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
  return keys;
}

bool fields_shape_mazes(const Json& typed) {
  bool found = false;
  for_each_field(typed, [&](const Json& /*value*/, const std::string& /*field*/, const Surroundings& where) {
    found = found || where.in_maze;
  });
  return found;
}

void give_to(const Roster::Pupil& pupil, Book& book) {
  book.owner = pupil.owner;
  // Frozen, in both formats.
  book.seed = fmt::format("{}\n{}\n{}", book.seed, pupil.seed, pupil.rank);
}

}  // namespace mazebook::spec
