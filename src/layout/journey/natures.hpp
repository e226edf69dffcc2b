#pragma once

#include "spec/scenery.hpp"

namespace mazebook::layout {

/// What a scene must know of a picture, so that no tulip is as tall as a tree and no animal is there twice. Released
/// pages rest on templates/scenery/natures.json, so only new pictures may be added to it.
struct Nature {
  double stature = 0;   ///< In trees, as a picture book has it. 0 if it is not known.
  bool plenty = false;  ///< It comes in any number, as trees and houses do. A user's own pictures do too.
  bool alive = false;
};

Nature nature_of(const Prop& prop);

}  // namespace mazebook::layout
