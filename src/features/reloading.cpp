#include "features/reloading.hpp"

#include "navigation/bake.hpp"

namespace enfilade {

void keep_baked_ground(const Content& earlier, const Content& later) {
    for (const Definition& level : later.all(LevelId::kind)) {
        const std::optional<std::uint32_t> index = earlier.index_of(LevelId::kind, level.name());
        const auto* from = index ? earlier[LevelId{*index}].prepared<std::shared_ptr<Bakery>>() : nullptr;
        const auto* to = level.prepared<std::shared_ptr<Bakery>>();
        if (from != nullptr && to != nullptr) {
            (*to)->take_over_from(**from);
        }
    }
}

}  // namespace enfilade
