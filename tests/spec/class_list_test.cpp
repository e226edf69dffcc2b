#include "spec/class_list.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "spec/question_file.hpp"
#include "spec/roster.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

Roster roster_in(const std::string& csv, const ListOptions& options = {}, const std::string& title = "{name}") {
  Diagnostics diagnostics;
  return roster_of(read_class_list("class.csv", csv, options), Json::object({{"title", title}}), diagnostics);
}

/// The printed names, or the first error with its hint and the value of its remedy.
std::string names_or_error(const std::string& csv, const ListOptions& options = {}) {
  try {
    std::vector<std::string> names;
    for (const Roster::Pupil& pupil : roster_in(csv, options).pupils) names.push_back(pupil.owner);
    return joined(names, "|");
  } catch (const InputError& error) {
    const Diagnostic& fault = *std::ranges::find(error.diagnostics(), Severity::error, &Diagnostic::severity);
    return fault.message.english() + (fault.remedies.empty() ? "" : " > " + fault.remedies[0].value);
  }
}

std::string stored_text(const Roster& roster) {
  Json manifest = Json::object();
  store_roster(roster, manifest);
  return to_compact_text(manifest);
}

}  // namespace

TEST_CASE("A class list gives first names, however its columns are headed", "[list]") {
  for (const char* header :
       {"Name;Vorname", "Last;First", "Nom de famille*;Premier prénom*", "Nom;Prénom", "Apellidos;Nombre",
        "Student Last Name;Student First Name", "Surname;Child’s name", "SOYADI;ADI", "Nazwisko;Imię", "姓;名",
        "Прізвище;Ім’я", "Parent's name;Pupil", "班;氏名"}) {
    CAPTURE(header);
    CHECK(names_or_error(std::string(header) + "\nAbara;Ida\nMoss;Teo\n") == "Ida|Teo");
  }
  for (const char* csv : {
           "Student,ID\n\"Abara, Ida R.\",1\n\"Moss, Jr., Teo\",2\n",
           "Name\nAbara, Ida\nMoss, Teo\n",
           "Student,Name\nS104,Ida\nS105,Teo\n",
           "Name,Nickname\nIda,Dee\nTeo,\n",
           "1,Ida\n2,Teo\n",
           "Ida,ida@example.org\nTeo,teo@example.org\n",
           "Students\nName,Class\nIda,3B\nTeo,3B\n",
           "Adı\nIda\nTeo\n",
       }) {
    CAPTURE(csv);
    CHECK(names_or_error(csv) == "Ida|Teo");
  }
  CHECK(names_or_error("Name,First name\nIda Abara,Ida\nTeo Moss, Jr.,Teo\n").starts_with("row 3 has 3 cells"));
  CHECK(names_or_error("Name;First name\nIda Abara;Ida\nTeo Moss, Jr.;Teo\n") == "Ida Abara|Teo Moss, Jr.");
}

TEST_CASE("No pupil is taken for anything else, wherever they stand", "[list]") {
  std::vector<std::string> names = split("Adi ADI Ad Given First Max Sum Page Christian Mia Jack", ' ');
  names.emplace_back("Ida (Year 2)");
  Random random("order", "names");
  for (int round = 0; round < 40; ++round) {
    random.shuffle(names);
    CHECK(names_or_error(joined(names, "\n")) == joined(names, "|"));
    CHECK(names_or_error("Name\n" + joined(names, "\n")) == joined(names, "|"));
  }
  CHECK(names_or_error("Class 1\nClass 2\n") == "Class 1|Class 2");
  CHECK(names_or_error("Ida\n\nTeo\n\nUma\n") == "Ida|Teo|Uma");
}

TEST_CASE("Rows that are not pupils get no book, and are named", "[list]") {
  const auto [csv, left_out] = GENERATE(table<std::string, std::string>({
      {"Student,Quiz\n    Points Possible,10\nIda,9\nTeo,7\n\"Student, Test\",\nTotal,16\n", "2 5 6"},
      {"Last,First,Mark\nAbara,Ida,9\nMoss,Teo,7\nClass average,,8\n", "4"},
      {"Name,Email\r\nTeachers,\r\nPat Reed,p@example.org\r\n,\r\nStudents,\r\nIda,i@example.org\r\nTeo,\r\n", "2 3 5"},
      {"Name\nIda\nTeo\n\nStaff\nPat Reed\nJo Hale\n", "5 6 7"},
      {"Name,Role\nPat Reed,Teacher\nIda,Student\nTeo,Student\n", "2"},
      {"Class 3b\nTeacher: Pat Reed\nIda\nTeo\n2 pupils\nPage 1 of 1\n", "1 2 5 6"},
      {"Mrs Reed's class\nIda\nTeo\n", "1"},
      {"Owls\n\nName\nIda\nTeo\n", "1"},
  }));
  CAPTURE(csv);
  CHECK(names_or_error(csv) == "Ida|Teo");
  const ClassList list = read_class_list("class.csv", csv);
  std::vector<std::string> rows;
  rows.reserve(list.left_out.size());
  for (const ClassList::LeftOut& row : list.left_out) rows.push_back(std::to_string(row.row));
  CHECK(joined(rows, " ") == left_out);
  CHECK(list.diagnostics.size() == rows.size());
}

TEST_CASE("A list that could be read two ways stops, and the column that it offers works", "[list]") {
  const std::string unclear = "it is not clear which column has the pupils' names > ";
  CHECK(names_or_error("Name,Child's name\nPat,Ida\n") == unclear + "Name");
  CHECK(names_or_error("Name,Child's name\nPat,Ida\n", {"child's NAME"}) == "Ida");
  CHECK(names_or_error("Ida,Abara\nTeo,Moss\n") == unclear + "1");
  CHECK(names_or_error("Ida,Abara\nTeo,Moss\n", {"1"}) == "Ida|Teo");
  CHECK(names_or_error("Ida,Student\nTeo,Student\n") == unclear + "1");
  CHECK(names_or_error("Tamaiti,Ruma\nIda,4\n", {"Tamaiti"}) == "Ida");
  CHECK(names_or_error("Name\nIda\n", {"Nane"}) == R"(the list has no column "Nane" > Name)");
  CHECK(names_or_error("Name\nIda\n", {"0"}) == R"(the list has no column "0" > Name)");
  CHECK(names_or_error("Ida\nMia\nName\nTeo\n") == R"(row 1, "Ida", could be a title or a pupil)");
  CHECK(names_or_error("Owls\n\nIda\nTeo\n") == R"(row 1, "Owls", could be a title or a pupil)");
  CHECK(names_or_error("Ida\nTeacher\nTeo\n").starts_with("it is not clear which of the rows after row 2"));
  for (const char* cell : {"#REF!", "#DIV/0!", "#N/A", "#NAME?", "#¡VALOR!", "#NV", "Err:502", "####"})
    CHECK(names_or_error(std::string("Name\r\nIda\r\n\r\n") + cell).starts_with("row 4 has \"" + std::string(cell)));
}

TEST_CASE("Namesakes get as much of their surnames as tells them apart", "[list]") {
  CHECK(names_or_error("First,Last\nIda,Abara\nIda,Moss\nTeo,Moss\n") == "Ida A.|Ida M.|Teo");
  CHECK(names_or_error("Name\nMoss, Ida\nMay, Ida\nLi, Ida\nLind, Ida\n") == "Ida Mo.|Ida Ma.|Ida Li|Ida Lin.");
  CHECK(names_or_error("First,Last\nIda,Moss\nIda,Moss\n") == "Ida|Ida (2)");
  const Roster two = roster_in("First,Last\nIda,Moss\nIda,Abara\n");
  CHECK(two.pupils[0].name() == "Ida M.");
  CHECK(two.pupils[0].in_maze == "Ida");
  CHECK(std::pair(two.pupils[0].seed, two.pupils[0].rank) == std::pair(std::string("Ida"), 2));
  CHECK(roster_in("First,Last\nIda,Moss\nIda,Abara\n", {}, "{name} {last}").pupils[0].name() == "Ida");
  CHECK(roster_in("Name;Vorname\nMoss;Ida\n", {}, "{Vorname} {Name}").pupils[0].name() == "Moss");
}

TEST_CASE("What cannot be seen in a name changes nothing, and an aside is no part of its maze", "[list]") {
  for (const char* name : {"Ida\u00A0May", "Ida  May\u200B", "\u200EIda\u202FMay", "\"Ida\nMay\""})
    CHECK(stored_text(roster_in(std::string("Name\n") + name)) == stored_text(roster_in("Ida May")));
  for (const char* name : {"Teo (Bo)", "Teo “Bo”", "Teo*", "Teo [new]"}) {
    const Roster::Pupil pupil = roster_in(name).pupils[0];
    CHECK(pupil.name() == name);
    CHECK(pupil.in_maze == "Teo");
  }
}

TEST_CASE("A list is read in its byte-order mark's encoding, or the one that is named", "[list]") {
  using namespace std::string_literals;
  CHECK(names_or_error("\xFF\xFEZ\0o\0\xEB\0\r\0\n\0"s) == "Zoë");
  CHECK(names_or_error("\xFE\xFF\0Z\0o\0\xEB"s) == "Zoë");
  CHECK(names_or_error("Zo\xEB\n") == "the file is not UTF-8 text > windows-1252");
  CHECK(names_or_error("Zo\xEB\n", {"", "windows-1252"}) == "Zoë");
  CHECK(names_or_error("\xBF\xE2\xE0\n", {"", "windows-1251"}) == "їва");
  CHECK(names_or_error("\xEF\xBB\xBFZoë\n", {"", "windows-1252"}) == "Zoë");
  CHECK(names_or_error("Zoe\n", {"", "morse"}) == R"(class.csv cannot be read in the encoding "morse")");
}

TEST_CASE("The short form of a list, and a manifest's, give the same pupils and nothing private", "[list]") {
  const auto [csv, column, title] = GENERATE(table<std::string, std::string, std::string>({
      {"Note,First,Last\nasthma,Ida,Moss\n,Ida,Abara\n,Teo (Bo),Li\n,Ida,Mott\n", "", "{name}"},
      {"Student;Note;Team\nMoss, Ida;asthma;\"a \"\"b\"\", c\"\nAbara, Ida;;d\n", "", "{name} {team}"},
      {"Name;Vorname;Note\nMoss;Ida;asthma\nMoss;Teo;\n", "", "{Vorname} {Name}"},
      {"First name,Alias,Note\nIda,Dee,asthma\n", "Alias", "{name} {first name}"},
  }));
  const Roster roster = roster_in(csv, {column}, title);
  const std::string reduced = to_csv(roster);
  CAPTURE(csv, reduced);
  CHECK(reduced.find("asthma") == std::string::npos);
  CHECK(stored_text(roster_in(reduced, {}, title)) == stored_text(roster));
  Roster merged = roster;
  merged.merged = true;
  CHECK(to_csv(restore_roster(parse_json("m.json", stored_text(merged)))) == reduced);
}

TEST_CASE("Whatever a table holds, each of its rows is a pupil, is named as left out, or stops the list", "[list]") {
  const std::vector<std::string> cells = split(
      "||Ida|Teo|Name|First|Last|Total|Teachers|Students|\"Moss, Ida\"|\",\"|3|A|B|Class 3|question|answer|(", '|');
  Random random("tables", "cells");
  int read = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string csv;
    const int width = 1 + random.below(4);
    for (int cell = width * (1 + random.below(6)); cell-- > 0;)
      csv += random.pick(cells) + (cell % width > 0 ? ";" : "\n");
    CAPTURE(csv);
    Diagnostics refusals;
    refusals.attempt({}, [&] { parse_questions("q.csv", csv); });
    refusals.attempt({}, [&] {
      const ClassList list = read_class_list("class.csv", csv);
      if (std::ranges::count(list.diagnostics, Severity::error, &Diagnostic::severity) > 0) return;
      ++read;
      CHECK(list.entries.size() + list.left_out.size() == list.table.rows.size() + list.table.titles.size());
    });
  }
  CHECK(read > 200);
}

}  // namespace mazebook::testing
