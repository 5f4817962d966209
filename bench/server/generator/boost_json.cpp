// Compiles Boost.JSON, so that the generator needs only Boost's headers.
#include <boost/json/src.hpp>
