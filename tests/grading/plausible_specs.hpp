#pragma once

#include <string>

namespace mazebook::testing {

/// A spec such as a parent, a teacher or a publisher might write without reading what each kind can give. Its page, its
/// looks and its levels are drawn apart from each other, so some cannot be had.
std::string plausible_spec(const std::string& seed, int format);

}  // namespace mazebook::testing
