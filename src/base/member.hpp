#pragma once

#include <any>

#include "base/layers.hpp"

namespace mazebook::base {

/// Names a member of any struct, as `&Book::trim` does. Unlike a string, a misspelt one does not compile.
class Member {
 public:
  template <typename Value, typename Owner>
  Member(Value Owner::*pointer)
      : pointer_(pointer), equals_([](const std::any& own, const std::any& other) {
          const auto* same_type = std::any_cast<Value Owner::*>(&other);
          return same_type != nullptr && *same_type == std::any_cast<Value Owner::*>(own);
        }) {}

  bool operator==(const Member& other) const { return equals_(pointer_, other.pointer_); }

 private:
  std::any pointer_;
  bool (*equals_)(const std::any&, const std::any&);
};

}  // namespace mazebook::base
