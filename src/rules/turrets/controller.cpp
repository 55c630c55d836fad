#include "enfilade/rules/turrets/controller.hpp"

namespace enfilade {

bool work_turret(AttitudeControl& attitude, Autoloader& autoloader, Rotor* rotor, const std::optional<GunLay>& lay,
                 float seconds) {
    attitude.steer(lay, seconds);
    autoloader.advance(seconds);
    if (rotor != nullptr) {
        rotor->advance(lay && autoloader.belt.chambered(), seconds);
    }
    return lay && attitude.is_aligned(lay->way) && autoloader.is_ready() && (rotor == nullptr || rotor->is_ready());
}

}  // namespace enfilade
