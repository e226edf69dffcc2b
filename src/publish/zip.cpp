#include "publish/zip.hpp"

#include <zip.h>

#include <memory>
#include <new>
#include <set>
#include <stdexcept>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace mazebook::publish {
namespace {

using ZipBuffer = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipEntry = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

constexpr zip_uint16_t kFirstDosDate = 1 << 5 | 1;  // 1 January 1980.
constexpr zip_uint32_t kPlainFileMode = 0100644;

/// It does not copy the bytes.
ZipBuffer zip_buffer(std::string_view bytes) {
  ZipBuffer buffer(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
  if (!buffer) throw std::bad_alloc();
  return buffer;
}

/// Null if the buffer holds no sound zip.
ZipArchive zip_archive(const ZipBuffer& buffer, int flags) {
  ZipArchive archive(zip_open_from_source(buffer.get(), flags, nullptr), zip_discard);
  if (archive) zip_source_keep(buffer.get());  // The archive has taken one reference.
  return archive;
}

void require_zipped(bool done) {
  if (!done) throw std::runtime_error("cannot make the zip file");
}

bool is_compressed_already(const std::filesystem::path& file) {
  return std::set<std::string>{".png", ".jpg", ".jpeg", ".webp", ".pdf"}.contains(
      ascii_lowercase(file.extension().string()));
}

void add_to_zip(zip_t* archive, const OutputFile& file) {
  const ZipBuffer bytes = zip_buffer(file.bytes);
  const zip_int64_t index = zip_file_add(archive, file.path.generic_string().c_str(), bytes.get(), ZIP_FL_ENC_UTF_8);
  require_zipped(index >= 0);
  zip_source_keep(bytes.get());
  const zip_int32_t method = is_compressed_already(file.path) ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
  require_zipped(zip_set_file_compression(archive, index, method, 0) == 0 &&
                 zip_file_set_dostime(archive, index, 0, kFirstDosDate, 0) == 0 &&
                 zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kPlainFileMode << 16) == 0);
}

}  // namespace

std::string zipped(const std::vector<OutputFile>& files) {
  const ZipBuffer buffer = zip_buffer({});
  ZipArchive archive = zip_archive(buffer, ZIP_TRUNCATE);
  require_zipped(archive != nullptr);
  for (const OutputFile& file : files) add_to_zip(archive.get(), file);
  require_zipped(zip_close(archive.get()) == 0);
  static_cast<void>(archive.release());  // Closing it has freed it.

  zip_stat_t facts;
  require_zipped(zip_source_stat(buffer.get(), &facts) == 0 && zip_source_open(buffer.get()) == 0);
  std::string bytes(facts.size, '\0');
  require_zipped(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  zip_source_close(buffer.get());
  return bytes;
}

std::vector<OutputFile> unzipped(const std::string& name, std::string_view bytes, ZipLimits limits) {
  const auto require = [&](bool sound) {
    if (!sound)
      throw InputError(phrase("publish.damaged_zip", {{"file", as_file(name)}}), phrase("publish.use_another_copy"));
  };
  const ZipBuffer buffer = zip_buffer(bytes);
  const ZipArchive archive = zip_archive(buffer, ZIP_RDONLY);
  require(archive != nullptr);
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
  if (count > limits.files)
    throw InputError(phrase("publish.too_many_files", {{"file", as_file(name)}, {"limit", limits.files}}));

  std::vector<zip_stat_t> entries(count);
  zip_uint64_t room = limits.bytes;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    require(zip_stat_index(archive.get(), i, 0, &entries[i]) == 0);
    if (entries[i].size > room)
      throw InputError(
          phrase("publish.unpacks_too_large", {{"file", as_file(name)}, {"megabytes", limits.bytes / kMegabyte}}));
    room -= entries[i].size;
  }

  std::vector<OutputFile> files;
  for (const zip_stat_t& entry : entries) {
    if (std::string_view(entry.name).ends_with('/')) continue;
    const ZipEntry file(zip_fopen_index(archive.get(), entry.index, 0), zip_fclose);
    std::string content(entry.size, '\0');
    char beyond = 0;  // The checksum is compared on reading past the end.
    require(file && zip_fread(file.get(), content.data(), content.size()) == std::ssize(content) &&
            zip_fread(file.get(), &beyond, 1) == 0);
    files.push_back({entry.name, std::move(content)});
  }
  return files;
}

}  // namespace mazebook::publish
