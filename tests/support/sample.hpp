#pragma once

#include "enfilade/core/describe.hpp"

/// A struct with a field of every form, for the tests of each walker.
namespace enfilade::test {

enum class Temper { calm, angry };
inline std::vector<Choice> choices_of(Temper /*temper*/) {
    return {{"calm", "At rest."}, {"angry", "Not at rest."}};
}

struct Sword {
    float reach = 1;
    static void describe(Fields<Sword>& fields) {
        fields.call("sword", "Cuts.");
        fields.add("reach", &Sword::reach, "How far.").unit(Quantity::length).range(0, 3);
    }
};

struct Bow {
    int arrows = 0;
    static void describe(Fields<Bow>& fields) {
        fields.call("bow", "Shoots.");
        fields.add("arrows", &Bow::arrows, "How many.").range(0, 99).required();
    }
};

struct Gauge {
    float min = 0;
    float max = 100;
    static void describe(Fields<Gauge>& fields) {
        fields.call("gauge", "A bounded value.");
        fields.add("min", &Gauge::min, "The least.");
        fields.add("max", &Gauge::max, "The most.").shorthand();
        fields.check([](const Gauge& gauge, Faults& faults) {
            if (gauge.min > gauge.max) {
                faults.push_back({"min", "must not be above max"});
            }
        });
    }
};

struct Hero {
    std::string title;
    bool brave = false;
    int health = 100;
    std::uint64_t seed = 0;
    float mass = 80;
    double sight = 90 * degree;
    Temper temper = Temper::calm;
    Vec3 home{0};
    Quat turned = unrotated;
    Color cloak;
    Ref<"beast"> mount;
    EntityId foe = EntityId::none;
    std::optional<float> luck;
    std::variant<Sword, Bow> arm;
    std::map<std::string, Gauge> gauges;
    std::map<Ref<"beast">, float> fears;
    std::vector<Hero> heirs;

    static void describe(Fields<Hero>& fields) {
        fields.call("hero", "Has one of everything.");
        fields.add("title", &Hero::title, "Text.");
        fields.add("brave", &Hero::brave, "A bool.");
        fields.add("health", &Hero::health, "An integer.").range(-10, 1000).formerly("hit_points");
        fields.add("seed", &Hero::seed, "A wide integer.");
        fields.add("mass", &Hero::mass, "A float.").unit(Quantity::mass).range(0.001, 500);
        fields.add("sight", &Hero::sight, "A double.").unit(Quantity::angle).range(0, 180);
        fields.add("temper", &Hero::temper, "An enum.");
        fields.add("home", &Hero::home, "A vector.").unit(Quantity::length);
        fields.add("turned", &Hero::turned, "A rotation.");
        fields.add("cloak", &Hero::cloak, "A colour.");
        fields.add("mount", &Hero::mount, "A reference.");
        fields.add("foe", &Hero::foe, "An entity.").state();
        fields.add("luck", &Hero::luck, "An optional.").unit(Quantity::share).range(0, 1);
        fields.add("arm", &Hero::arm, "A variant.");
        fields.add("gauges", &Hero::gauges, "A map.");
        fields.add("fears", &Hero::fears, "A map keyed by reference.");
        fields.add("heirs", &Hero::heirs, "A list of its own type.");
    }
};

}  // namespace enfilade::test
