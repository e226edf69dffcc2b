#pragma once

#include <utility>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

/// Disjoint sets, by size and with path halving.
class Regions {
 public:
  explicit Regions(int count) : parent_(count, -1) {}

  int root(int member) {
    while (parent_[member] >= 0) {
      const int parent = parent_[member];
      if (parent_[parent] >= 0) parent_[member] = parent_[parent];
      member = parent_[member];
    }
    return member;
  }

  int size_of(int member) { return -parent_[root(member)]; }

  /// False if they were in one region already.
  bool join(int a, int b) {
    a = root(a);
    b = root(b);
    if (a == b) return false;
    if (parent_[a] > parent_[b]) std::swap(a, b);
    parent_[a] += parent_[b];
    parent_[b] = a;
    return true;
  }

 private:
  std::vector<int> parent_;  // A root holds minus its size.
};

}  // namespace mazebook::base
