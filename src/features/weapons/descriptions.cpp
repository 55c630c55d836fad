#include "enfilade/features/weapons/intent.hpp"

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
    fields.add("calibres", &WeaponInfo::calibres, "The ammo that it takes, from the first. A melee weapon takes none.");
    fields.add("crosshair", &WeaponInfo::crosshair, "Shown when firing from the hip.");
    fields.add("twist", &WeaponInfo::twist, "The length of one turn of the rifling: negative to the left, 0 for none.")
        .unit(Quantity::length)
        .range(-10, 10);
    fields.add("costs", &WeaponInfo::costs, "What each shot or swing takes from these stats, of someone who has them.")
        .range(0, 1e9);
    fields.add("natural", &WeaponInfo::natural, "It is part of the body, so being disarmed does not take it away.");
}

void HeldModel::describe(Fields<HeldModel>& fields) {
    fields.call("held", "How it looks in the hands of anyone but the player.");
    fields.add("model", &HeldModel::model, R"(Unset: the view's. It may have the markers "grip" and "muzzle".)");
    fields.add("bone", &HeldModel::bone, "Of the holder's model.");
    fields.add("place", &HeldModel::place, "Of the grip, in the bone's frame.").inlined();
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
    fields.add("wind_up", &WeaponCues::wind_up, "A swing, a draw or a charge begins.");
    fields.add("hit", &WeaponCues::hit, "Where a blow meets what can be hurt.");
    fields.add("glance", &WeaponCues::glance, "Where a blow meets anything else.");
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
    fields.call("arsenal", "The weapons that someone carries.");
    fields.add("weapons", &Arsenal::weapons, "In the order of the number keys.").shorthand();
    fields.add("chosen", &Arsenal::chosen, "The one to hold, from 1.").range(1, 99);
    fields.add("held", &Arsenal::held, "The one in hand, from 1; 0 for none.").range(0, 99).state();
    fields.add("holstered", &Arsenal::holstered, "Whether the hands are to be empty.");
    fields.add("raised", &Arsenal::raised, "How far the weapon is out.").range(0, 1).state();
    fields.add("aim", &Arsenal::aim, "How far its sights are up.").range(0, 1).state();
    fields.add("recoil", &Arsenal::recoil, "From recent shots.").state();
    fields.add("melee", &Arsenal::melee, "A melee weapon that is swung whatever is in hand, and with empty hands.");
    fields.add("swinging", &Arsenal::swinging, "The weapon that is being swung.").state();
    fields.add("swing", &Arsenal::swing, "How far that has got.").state();
    fields.add("shown", &Arsenal::shown, "The weapon whose model is on its bone.").state();
    fields.check([](const Arsenal& arsenal, Faults& faults) {
        if (arsenal.weapons.size() > 99) {
            faults.push_back({"weapons", "must list at most 99"});
        }
    });
}

void Intent::describe(Fields<Intent>& fields) {
    fields.call("intent", "What anyone but the player does with their arsenal.");
    fields.add("weapon", &Intent::weapon, "The carried weapon to take out. Unset: the chosen one.");
    fields.add("trigger", &Intent::trigger, "It attacks again and again, and loads when it must.");
    fields.add("reload", &Intent::reload, "It loads, though not empty.");
    fields.add("target", &Intent::target, "The entity to aim at.").state();
    fields.add("object", &Intent::object, "The name of an object of the level to aim at.").names("object");
    fields.add("point", &Intent::point, "A place to aim at. With no aim it attacks straight ahead.")
        .unit(Quantity::length)
        .range(-1e6, 1e6);
    fields.add("turn_rate", &Intent::turn_rate, "How fast it turns to face its aim. At 0 it attacks as it stands.")
        .unit(Quantity::angular_speed)
        .range(0, 36000);
}

void Struck::describe(Fields<Struck>& fields) {
    fields.call("struck", "A blow meets something.");
    fields.add("by", &Struck::by, "Who swung.");
    fields.add("weapon", &Struck::weapon, "With what.");
    fields.add("entity", &Struck::entity, "What it met.");
    fields.add("point", &Struck::point, "Where.").unit(Quantity::length);
    fields.add("part", &Struck::part, "Which hit shape of a body, from 1; 0 for a plain solid.");
}

void WeaponUse::describe(Fields<WeaponUse>& fields) {
    fields.call("weapon_use", "Who uses which weapon.");
    fields.add("by", &WeaponUse::by, "Who.");
    fields.add("weapon", &WeaponUse::weapon, "The weapon.");
    fields.add("calibre", &WeaponUse::calibre, "What it is loaded with from now on.");
}

}  // namespace enfilade
