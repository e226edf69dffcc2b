#include "inspect/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace mazebook::inspect {
namespace {

namespace fs = std::filesystem;

// Common programs write files with these flaws, and nothing is lost by them.
constexpr std::array<std::string_view, 4> kHarmlessWarnings{"object has offset 0", "reported number of objects",
                                                            "duplicated key", "output may still be valid"};

void refuse_unless_pdf(const fs::path& path) {
  const auto unreadable = [&](const std::string& cause) {
    return InputError(fmt::format("cannot read {}: {}", path.string(), cause), "give the path of a PDF file.");
  };
  std::error_code error;
  if (!fs::is_regular_file(path, error)) throw unreadable(error ? error.message() : "it is not an ordinary file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw unreadable(std::generic_category().message(errno));

  std::string start(1024, '\0');  // Readers look this far for the header.
  file.read(start.data(), static_cast<std::streamsize>(start.size()));
  if (file.gcount() == 0) throw InputError(fmt::format("{} is empty", path.string()), "export the PDF again.");
  if (start.find("%PDF-") == std::string::npos) {
    throw InputError(fmt::format("{} is not a PDF", path.string()), "export the pages as a PDF, and give that file.");
  }
}

}  // namespace

Document::Document(const fs::path& path) : path_(path) {
  refuse_unless_pdf(path);
  pdf_.setSuppressWarnings(true);
  pdf_.processFile(path.c_str());
  const int pages = page_count();
  stop_if_damaged();
  if (pages == 0) throw InputError(fmt::format("{} has no pages", path.string()), "export the PDF again.");
}

void Document::stop_if_damaged() {
  if (!pdf_.anyWarnings()) return;
  for (const QPDFExc& warning : pdf_.getWarnings()) {
    const std::string& detail = warning.getMessageDetail();
    if (detail == "file is damaged") continue;  // The cause comes next.
    const auto matches = [&](std::string_view text) { return detail.find(text) != std::string::npos; };
    if (std::none_of(kHarmlessWarnings.begin(), kHarmlessWarnings.end(), matches)) throw QPDFExc(warning);
  }
}

InputError damaged(const fs::path& path, const std::string& cause) {
  return InputError(fmt::format("{} is damaged: {}", path.string(), cause),
                    "export it again, or try to repair it with `qpdf damaged.pdf repaired.pdf`.");
}

InputError explain(const fs::path& path, const QPDFExc& error) {
  if (error.getErrorCode() != qpdf_e_password) return damaged(path, error.getMessageDetail());
  return InputError(fmt::format("{} is protected by a password", path.string()), "export it again without one.");
}

Object entry(Object holder, const std::string& key) {
  if (holder.isStream()) holder = holder.getDict();
  return holder.isDictionary() ? holder.getKey(key) : Object::newNull();
}

std::vector<Object> items(Object array) { return array.isArray() ? array.getArrayAsVector() : std::vector<Object>{}; }

Object item(Object array, int index) {
  return array.isArray() && index < array.getArrayNItems() ? array.getArrayItem(index) : Object::newNull();
}

std::string name_of(Object name) { return name.isName() ? name.getName() : ""; }

double number_or(Object number, double otherwise) { return number.isNumber() ? number.getNumericValue() : otherwise; }

std::vector<double> numbers_in(const std::vector<Object>& objects) {
  std::vector<double> numbers;
  for (Object object : objects) {
    if (object.isNumber()) numbers.push_back(object.getNumericValue());
  }
  return numbers;
}

double user_unit(const Object& page) {
  const double unit = number_or(entry(page, "/UserUnit"), 1);
  return unit > 0 ? unit : 1;
}

}  // namespace mazebook::inspect
