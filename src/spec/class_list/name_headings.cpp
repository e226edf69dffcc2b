#include "spec/class_list/name_headings.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace mazebook::spec {
namespace {

bool heads_names(const TableCells& cells, std::size_t column) {
  // Each is also a child's name. Only the dotless letter, or surnames beside it, makes a heading of one.
  static const Vocabulary also_names("adi ad first given");
  const std::string& cell = cells[column];
  if (name_part_of(cell) == NamePart::none) return false;
  return !also_names.has(cell) || cell.find("ı") != std::string::npos ||
         std::ranges::count(cells, NamePart::family, name_part_of) > 0;
}

bool is_name_header(const TableRow& row, const std::vector<TableRow>& rows) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    // A word that recurs down its column is a value, as "Student" is among roles.
    const auto repeats = [&](const TableRow& other) {
      return other.cells.size() == row.cells.size() && other.cells != row.cells &&
             other.cells[column] == row.cells[column];
    };
    if (heads_names(row.cells, column) && std::ranges::none_of(rows, repeats)) return true;
  }
  return false;
}

}  // namespace

NamePart name_part_of(std::string_view heading) {
  static const Vocabulary given(
      "first firstname given givenname forename forenames fname vorname vornamen rufname prénom prénoms voornaam "
      "voornamen roepnaam förnamn tilltalsnamn fornavn etunimi imię imiona ім имя pila primeiro próprio 名");
  static const Vocabulary surname(
      "surname surnames lastname familyname lname nachname familienname zuname apellido apellidos cognome sobrenome "
      "apelido achternaam efternamn efternavn etternavn sukunimi nazwisko soyad soyadı прізвище фамилия 姓 名字 苗字");
  static const Vocabulary family("last family famille");
  static const Vocabulary name(
      "name names fullname studentname pupilname childname namen nom noms nombre nombres nome nomi nomes naam namn "
      "navn ad adı isim піб фио 名前 お名前 なまえ 氏名 姓名 児童名 生徒名 児童氏名 生徒氏名 이름 성명");
  static const Vocabulary pupil(
      "student students pupil pupils child childs children learner learners kid kids schüler schülerin schülers kind "
      "kinder kindes élève élèves enfant enfants alumno alumna alumnos estudiante estudiantes alunno alunni studente "
      "aluno aluna alunos leerling leerlingen elev elever uczeń ucznia öğrenci учень учня");
  static const Vocabulary nickname("nickname preferred spitzname surnom apodo");
  static const Vocabulary filler(
      "s я of the and full legal christian display des der und in de du l d et premier usage del la y primer "
      "completo e do da van i та");

  if (same_heading(heading, kPrintedName)) return NamePart::printed;
  if (is_error_value(heading)) return NamePart::none;  // As #NAME? is.
  std::vector<std::string> words = bare_words(heading);
  const auto take = [&](const Vocabulary& sort) {
    return std::erase_if(words, [&](const std::string& word) { return sort.has(word); }) > 0;
  };
  const bool has_given = take(given);
  const bool has_surname = take(surname);
  const bool has_family = take(family);
  const bool has_name = take(name);
  const bool has_pupil = take(pupil);
  const bool has_nickname = take(nickname);
  take(filler);
  if (!words.empty()) return NamePart::none;
  // "Last name" is one name, but "Name and surname" is two.
  if (has_surname || has_family) return has_given || (has_surname && has_name) ? NamePart::whole : NamePart::family;
  if (has_nickname) return NamePart::nickname;
  if (has_given) return NamePart::given;
  return has_name || has_pupil ? NamePart::whole : NamePart::none;
}

std::optional<std::size_t> find_name_header(const std::vector<TableRow>& rows) {
  std::optional<std::size_t> lone;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!is_name_header(rows[i], rows)) continue;
    if (rows[i].cells.size() > 1) return i;
    if (!lone) lone = i;  // It may be a title, such as "Students", above the real header.
  }
  return lone;
}

}  // namespace mazebook::spec
