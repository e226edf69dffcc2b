#pragma once

#include <span>
#include <string>
#include <string_view>

#include "art/drawing.hpp"
#include "base/embedded.hpp"
#include "base/format_rules.hpp"
#include "base/message.hpp"

namespace mazebook::art {

/// A picture that is compiled in: one of Microsoft's Fluent Emoji, one of our own drawings, or one of format 1's.
struct GalleryPicture {
  std::string name;                    ///< As in "t-rex" and "classic/cat".
  std::string_view emoji;              ///< Empty for our own.
  std::string_view group;              ///< As in "Animals & Nature".
  const EmbeddedFile* file = nullptr;  ///< A group's pictures share one.
  std::size_t start = 0;
  std::size_t length = std::string_view::npos;

  [[nodiscard]] std::string_view svg() const { return file->bytes().substr(start, length); }
  /// Whether a book that shows it must print `kPictureCredit`.
  [[nodiscard]] bool needs_credit() const { return !emoji.empty(); }
  /// Not if it may have letters or numbers on it.
  [[nodiscard]] bool may_be_mirrored() const;
  /// The others face left or straight ahead.
  [[nodiscard]] bool faces_right() const;
};

constexpr std::string_view kPictureCredit =
    "Pictures: Fluent Emoji, © Microsoft Corporation, used under the MIT License "
    "(github.com/microsoft/fluentui-emoji/blob/main/LICENSE).";

/// Every picture, in order of name.
std::span<const GalleryPicture> gallery();

/// By name or emoji, as people type them: "t-rex", "T Rex" or "🦖". Null if there is none.
const GalleryPicture* find_picture(std::string_view typed);

/// As a spec of that format means it: one of its classic names finds the classic picture.
const GalleryPicture* find_picture(std::string_view typed, const FormatRules& format);

bool is_classic_name(std::string_view typed, const FormatRules& format);

/// What to tell someone whose picture was not found: the nearest names.
Message suggest_pictures(std::string_view typed);

/// Each picture is read once, by whichever thread asks first, and stays for good.
const Drawing& drawing_of(const GalleryPicture& picture);

}  // namespace mazebook::art
