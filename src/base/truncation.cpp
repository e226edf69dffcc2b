#include "base/truncation.hpp"

namespace mazebook::base {
namespace {

using namespace std::string_view_literals;

/// Bytes past the end count for nothing.
std::size_t big_endian(std::string_view bytes, std::size_t at, std::size_t count) {
  std::size_t number = 0;
  for (std::size_t i = at; i < at + count && i < bytes.size(); ++i)
    number = number << 8 | static_cast<unsigned char>(bytes[i]);
  return number;
}

/// After a header of 12 bytes, each table has a record of 16 that ends in its offset and its length.
bool font_is_cut_short(std::string_view bytes) {
  const std::size_t end_of_records = 12 + 16 * big_endian(bytes, 4, 2);
  for (std::size_t record = 12; record < end_of_records; record += 16) {
    if (big_endian(bytes, record + 8, 4) + big_endian(bytes, record + 12, 4) > bytes.size()) return true;
  }
  return end_of_records > bytes.size();
}

}  // namespace

bool is_cut_short(std::string_view bytes) {
  const std::string_view version = bytes.substr(0, 4);
  return (version == "\0\1\0\0"sv || version == "OTTO" || version == "true") && font_is_cut_short(bytes);
}

}  // namespace mazebook::base
