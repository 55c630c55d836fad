#include "enfilade/features/weapons/weapons.hpp"

namespace enfilade {
namespace {

template <class T>
void require_some(const std::vector<T>& list, std::string key, Faults& faults) {
    if (list.empty()) {
        faults.push_back({std::move(key), "must list at least one"});
    }
}

}  // namespace

std::vector<Choice> choices_of(Crosshair /*crosshair*/) {
    return {{"none", "Nothing."},
            {"dot", "A dot."},
            {"cross", "Four lines that open with the spread."},
            {"circle", "A ring as wide as the spread."}};
}

void WeaponInfo::describe(Fields<WeaponInfo>& fields) {
    fields.call("weapon_info", "What a weapon is.");
    fields.add("title", &WeaponInfo::title, "What players see.");
    fields.add("calibres", &WeaponInfo::calibres, "The ammo that it takes, from the first.").required();
    fields.add("crosshair", &WeaponInfo::crosshair, "Shown when firing from the hip.");
    fields.add("twist", &WeaponInfo::twist, "The length of one turn of the rifling: negative to the left, 0 for none.")
        .unit(Quantity::length)
        .range(-10, 10);
    fields.check([](const WeaponInfo& info, Faults& faults) { require_some(info.calibres, "calibres", faults); });
}

void Sight::describe(Fields<Sight>& fields) {
    fields.call("sight", "What a weapon is aimed through.");
    fields.add("height", &Sight::height, "Above the bore.").unit(Quantity::length).range(0, 0.12);
    fields.add("zeros", &Sight::zeros, "The distances at which the player can have the bullet meet the line of sight.")
        .unit(Quantity::length)
        .range(1, 1e4);
    fields.add("zooms", &Sight::zooms, "The magnifications to step through.").range(1, 100);
    fields.add("scope", &Sight::scope, "Aiming looks through a scope, with a mil reticle.");
    fields.check([](const Sight& sight, Faults& faults) {
        require_some(sight.zeros, "zeros", faults);
        require_some(sight.zooms, "zooms", faults);
    });
}

void WeaponCues::describe(Fields<WeaponCues>& fields) {
    fields.call("cues", "The effects of using a weapon.");
    fields.add("fire", &WeaponCues::fire, "A shot.");
    fields.add("cycle", &WeaponCues::cycle, "A bolt or pump, between one shot and the next.");
    fields.add("dry", &WeaponCues::dry, "The trigger of an empty gun.");
    fields.add("reload_start", &WeaponCues::reload_start, "Loading begins.");
    fields.add("round_in", &WeaponCues::round_in, "Each round that goes in singly.");
    fields.add("reload_end", &WeaponCues::reload_end, "Loading ends.");
    fields.add("equip", &WeaponCues::equip, "It is taken out.");
    fields.add("adjust", &WeaponCues::adjust, "A change of zoom, zero or fire mode.");
}

void Pellets::describe(Fields<Pellets>& fields) {
    fields.call("pellets", "Makes a round several bullets, each with the ammo's flight.");
    fields.add("count", &Pellets::count, "How many.").range(1, 1000).shorthand();
    fields.add("spread", &Pellets::spread, "The most that one strays from the rest.")
        .unit(Quantity::angle)
        .range(0, 90);
}

void Carried::describe(Fields<Carried>& fields) {
    fields.call("carried", "One weapon that someone has.");
    fields.add("weapon", &Carried::weapon, "Which.").required().shorthand();
    fields.add("calibre", &Carried::calibre, "What is loaded. Unset: its first calibre.");
    fields.add("zero", &Carried::zero, "One of its zeros. Unset: the first.").unit(Quantity::length).range(1, 1e4);
    fields.add("zoom", &Carried::zoom, "One of its zooms. Unset: the first.").range(1, 100);
    fields.add("gun", &Carried::gun, "Its state.").inlined();
    fields.add("serial", &Carried::serial, "Which item of its owner's it is; 0 for none.").range(0, 1e9).state();
}

void Arsenal::describe(Fields<Arsenal>& fields) {
    fields.call("arsenal", "The weapons that a player carries. Spare rounds never run out.");
    fields.add("weapons", &Arsenal::weapons, "In the order of the number keys.").shorthand();
    fields.add("chosen", &Arsenal::chosen, "The one to hold, from 1.").range(1, 99);
    fields.add("held", &Arsenal::held, "The one in hand, from 1; 0 for none.").range(0, 99).state();
    fields.add("holstered", &Arsenal::holstered, "Whether the hands are to be empty.");
    fields.add("raised", &Arsenal::raised, "How far the weapon is out.").range(0, 1).state();
    fields.add("aim", &Arsenal::aim, "How far its sights are up.").range(0, 1).state();
    fields.add("recoil", &Arsenal::recoil, "From recent shots.").state();
    fields.check([](const Arsenal& arsenal, Faults& faults) {
        if (arsenal.weapons.size() > 99) {
            faults.push_back({"weapons", "must list at most 99"});
        }
    });
}

void WeaponUse::describe(Fields<WeaponUse>& fields) {
    fields.call("weapon_use", "Who uses which weapon.");
    fields.add("by", &WeaponUse::by, "Who.");
    fields.add("weapon", &WeaponUse::weapon, "The weapon.");
    fields.add("calibre", &WeaponUse::calibre, "What it is loaded with from now on.");
}

}  // namespace enfilade
