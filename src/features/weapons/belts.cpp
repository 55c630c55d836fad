#include "features/weapons/belts.hpp"

namespace enfilade {

AmmoId round_of(const Content& content, AmmoId calibre, int spent) {
    const auto* belt = content[calibre].find<Belt>();
    return belt != nullptr ? *belt->after(static_cast<std::size_t>(spent)) : calibre;
}

}  // namespace enfilade
