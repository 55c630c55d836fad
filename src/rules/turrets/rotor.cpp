#include "enfilade/rules/turrets/rotor.hpp"

namespace enfilade {

void Rotor::advance(bool driven, float seconds) {
    spin = approach(spin, driven ? 1 : 0, seconds / (driven ? time : coast));
    angle = wrap_angle(angle + (spin * rate * seconds));
}

void Rotor::describe(Fields<Rotor>& fields) {
    fields.call("rotor", "Barrels that must spin at full speed before the gun fires.");
    fields.add("time", &Rotor::time, "From rest to full speed.").unit(Quantity::time).range(0.01, 60);
    fields.add("coast", &Rotor::coast, "From full speed to rest.").unit(Quantity::time).range(0.01, 60);
    fields.add("rate", &Rotor::rate, "Its full speed.").unit(Quantity::angular_speed).range(0, 10000);
    fields.add("spin", &Rotor::spin, "How much of that it has.").range(0, 1).state();
    fields.add("angle", &Rotor::angle, "How far round it is.").unit(Quantity::angle).range(-181, 181).state();
}

}  // namespace enfilade
