// How a long export says how far it has got, and learns that it is no longer wanted.
#pragma once

#include <functional>

namespace tempter {

// Called often, with a share from 0 to 1. The export gives up if it returns false.
using Proceed = std::function<bool(double share)>;

} // namespace tempter
