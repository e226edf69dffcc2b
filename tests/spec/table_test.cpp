#include "input/table.hpp"

#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

using Cells = std::vector<std::vector<std::string>>;

Table table_of(const std::string& csv, const std::string& encoding = {}) {
  return parse_table("list.csv", decoded("list.csv", csv, encoding, {}), first_row_with({"name"}));
}

Cells cells_of(const std::string& csv) {
  Cells cells;
  for (const TableRow& row : table_of(csv).rows) cells.push_back(row.cells);
  return cells;
}

std::string table_refusal(const std::string& csv) {
  try {
    cells_of(csv);
  } catch (const InputError& error) {
    return to_text(error.diagnostics().front());
  }
  return "accepted";
}

}  // namespace

TEST_CASE("A table reads the same however a spreadsheet saved it", "[table]") {
  for (const char* csv : {
           "name,class\n\"Lee, Zoë\",3B\nBo,\n",
           "\xEF\xBB\xBFName;Class\r\nLee, Zoë;3B\r\nBo;\r\n",
           "NAME\tclass\rLee, Zoe\u0308\t3B\rBo",
           "sep=;\nname;class\nLee, Zoë;3B\nBo\n",
           "Our class, autumn;;\n;;\nname;class;\n\n Lee, Zoë ; 3B ;\n;;\nBo;;\n\n",
           "\"name\",\"class\"\n\"Lee, Zoë\",\"3B\"\nname,class\n\"Bo\",\"\"\n",
       }) {
    CAPTURE(csv);
    CHECK(cells_of(csv) == Cells{{"Lee, Zoë", "3B"}, {"Bo", ""}});
    CHECK(table_of(csv).column("CLASS") == 1);
  }
}

TEST_CASE("A table may be a bare column, or have no header", "[table]") {
  const Cells names{{"Ann"}, {"Lee, Zoë"}, {"Jo \"JJ\" Day"}};
  CHECK(cells_of("Ann\nLee, Zoë\nJo \"JJ\" Day\n") == names);
  CHECK(cells_of("Name\nAnn\n\"Lee, Zoë\"\n\"Jo \"\"JJ\"\" Day\"") == names);
  CHECK(cells_of("Ann;;\nBo;;\n") == Cells{{"Ann"}, {"Bo"}});
  CHECK(cells_of("1,5 + 1;2,5\n\"two\r\nlines\";4\n") == Cells{{"1,5 + 1", "2,5"}, {"two\nlines", "4"}});
  CHECK(cells_of("").empty());
}

TEST_CASE("A table that cannot be trusted is refused, at its line", "[table]") {
  CHECK(table_refusal("name,class\r\nAnn,1\r\nLee, Zoë,2\r\n").starts_with("list.csv:3:1: error: row 3 has 3"));
  CHECK(table_refusal("name\nAnn\n\"Bo\nCy\n").starts_with("list.csv:3:1: error: a quote"));
  CHECK(table_refusal("name\nZo\xEB\n").starts_with("list.csv:2:3: error: the file is not UTF-8"));
  CHECK(table_refusal("PK\x03\x04").find("workbook") != std::string::npos);
  CHECK(table_refusal("```csv\nname\nAnn\n```\n").starts_with("list.csv:1:1: error: a line of backticks"));
  std::string many;
  for (std::size_t i = 0; i <= kMostTableRows; ++i) many += "a\n";
  CHECK(table_refusal(many).find("limit of 10000 rows") != std::string::npos);
}

}  // namespace mazebook::testing
