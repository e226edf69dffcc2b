#include "inspect/document.hpp"

#include <algorithm>
#include <array>
#include <system_error>

namespace mazebook::inspect {
namespace {

// Common programs write files with these flaws, and nothing is lost by them.
constexpr std::array<std::string_view, 6> kHarmlessWarnings{"object has offset 0",  "reported number of objects",
                                                            "duplicated key",       "output may still be valid",
                                                            "Resources is missing", "file is damaged"};
constexpr std::size_t kMostWarnings = 100'000;
constexpr std::size_t kHeaderReach = 1024;  // Readers look this far for the header.

/// qpdf would piece together what there is of such a file, and the rest of its pages would be blank.
bool ends_early(std::string_view bytes) {
  const std::size_t end = bytes.rfind("%%EOF");
  return end == std::string_view::npos || bytes.find("endobj", end) != std::string_view::npos;
}

}  // namespace

Document::Document(const PdfFile& file) : file_(file) {
  if (file.bytes.empty())
    throw InputError(phrase("inspect.empty", {{"file", as_file(name())}}), phrase("inspect.export_again"));
  if (file.bytes.substr(0, kHeaderReach).find("%PDF-") == std::string_view::npos)
    throw InputError(phrase("inspect.not_a_pdf", {{"file", as_file(name())}}), phrase("inspect.export_as_pdf"));
  pdf_.setSuppressWarnings(true);
  pdf_.processMemoryFile(name().c_str(), file.bytes.data(), file.bytes.size());
  if (pdf_.anyWarnings() && ends_early(file.bytes)) throw damaged(name(), phrase("inspect.cut_short"));
  if (page_count() == 0)
    throw InputError(phrase("inspect.no_pages", {{"file", as_file(name())}}), phrase("inspect.export_again"));
}

void Document::gather_warnings() {
  if (!pdf_.anyWarnings()) return;
  for (const QPDFExc& warning : pdf_.getWarnings()) {
    const std::string& detail = warning.getMessageDetail();
    if (++warning_count_ > kMostWarnings) throw damaged(name(), verbatim(detail));
    const auto matches = [&](std::string_view text) { return detail.find(text) != std::string::npos; };
    if (flaw_.empty() && std::none_of(kHarmlessWarnings.begin(), kHarmlessWarnings.end(), matches)) flaw_ = detail;
  }
}

std::string Document::flaw() {
  gather_warnings();
  return flaw_;
}

InputError damaged(const std::string& name, const Message& cause) {
  return InputError(phrase("inspect.damaged", {{"file", as_file(name)}, {"cause", cause}}),
                    phrase("inspect.export_or_repair"));
}

void with_document(const PdfFile& file, const std::function<void(Document&)>& read) {
  try {
    Document document(file);
    read(document);
  } catch (const QPDFExc& error) {
    if (error.getErrorCode() != qpdf_e_password) throw damaged(file.name, verbatim(error.getMessageDetail()));
    throw InputError(phrase("inspect.password", {{"file", as_file(file.name)}}),
                     phrase("inspect.export_without_password"));
  } catch (const InputError&) {
    throw;
  } catch (const std::system_error&) {
    throw;
  } catch (const std::runtime_error& error) {  // As for a number out of range, or a stream that will not inflate.
    throw damaged(file.name, verbatim(error.what()));
  }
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

std::vector<std::string> filters_of(const Object& stream) {
  Object filters = entry(stream, "/Filter");
  std::vector<std::string> names;
  for (const Object& filter : filters.isArray() ? items(filters) : std::vector{filters})
    names.push_back(name_of(filter));
  return names;
}

double user_unit(const Object& page) {
  const double unit = number_or(entry(page, "/UserUnit"), 1);
  return unit > 0 ? unit : 1;
}

}  // namespace mazebook::inspect
