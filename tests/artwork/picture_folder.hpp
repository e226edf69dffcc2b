#pragma once

#include <fmt/format.h>

#include <array>

#include "render/artwork.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {

using Rgba = std::array<int, 4>;

/// ImageMagick makes the pictures, with Ghostscript's profiles, so that no reader of ours is its own judge.
struct PictureFolder : Workspace {
  /// `@` stands for the folder of profiles. The last word is the file, whose bytes are returned.
  std::string convert(const std::string& words) const {
    std::string command = "convert ";
    for (const char letter : words)
      command += letter == '@' ? "/usr/share/color/icc/ghostscript/" : std::string(1, letter);
    ok(command);
    return read(words.substr(words.find_last_of(" :") + 1));
  }
};

inline Rgba colour_at(const Pixels& pixels, int x, int y) {
  const std::uint8_t* pixel = pixels.at(x, y);
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

inline int farthest_channel(const Rgba& a, const Rgba& b) {
  int most = 0;
  for (std::size_t i = 0; i < a.size(); ++i) most = std::max(most, std::abs(a[i] - b[i]));
  return most;
}

/// The error, with its hint, or "" if the picture is read whole.
inline std::string picture_refusal(const std::string& bytes, const std::string& name) {
  try {
    read_pixels(bytes, name, 50);
  } catch (const InputError& error) {
    return to_text(error.diagnostics().front());
  }
  return "";
}

/// With an Exif block that holds only an orientation.
inline std::string with_orientation(const std::string& jpeg, int orientation) {
  using namespace std::string_literals;
  return jpeg.substr(0, 2) +
         "\xFF\xE1\0\x22"
         "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s +
         static_cast<char>(orientation) + "\0\0\0\0\0\0"s + jpeg.substr(2);
}

}  // namespace mazebook::testing
