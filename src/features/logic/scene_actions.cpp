#include "core/text.hpp"
#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"
#include "features/machinery/machinery.hpp"
#include "features/presentation/controls.hpp"
#include "features/presentation/sounds.hpp"
#include "features/spawners/planning.hpp"

namespace enfilade {
namespace {

struct SpawnAction {
    PrefabId prefab;
    std::string at;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, at, incident)) {
            const auto& place = world.get<Transform>(entity);
            world.spawn(prefab, {place.position, place.rotation, world.content()[prefab].get<Transform>().scale});
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        check_spawnable(preparation, path + ".prefab", prefab);
    }

    static void describe(Fields<SpawnAction>& fields) {
        fields.call("spawn", "Makes one of a prefab.");
        fields.add("prefab", &SpawnAction::prefab, "Which.").required();
        fields.add("at", &SpawnAction::at, "It takes this object's position and rotation.").names("object").required();
    }
};

struct MoveAction {
    std::string object;
    std::string onto;
    std::optional<Vec3> to;
    Vec3 by{0};
    Vec3 turn{0};
    float time = 1;
    bool eased = true;

    void act(World& world, Incident& incident) const {
        const std::vector<EntityId> goals = entities_meant(world, onto, incident);
        for (const EntityId entity : entities_meant(world, object, incident)) {
            const auto& from = world.get<Transform>(entity);
            const Transform& goal = goals.empty() ? from : world.get<Transform>(goals.front());
            const Vec3 end = glm::clamp(to.value_or(goal.position) + by, -1e8F, 1e8F);
            world.set(entity, Mover{from, end, goal.rotation, turn, std::max<Tick>(to_ticks(time), 1), eased});
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        const Definition* moved = find_object(preparation.definition(), object);
        if (moved == nullptr) {
            return;
        }
        if (moved->find<Shuttle>() != nullptr || moved->find<Door>() != nullptr) {
            preparation.refuse(path + ".object", "the object " + in_quotes(object) + " moves by itself already");
        } else if ((moved->find<Collider>() != nullptr || moved->find<Block>() != nullptr) &&
                   moved->get<Body>().motion == Motion::loose) {
            preparation.refuse(path + ".object",
                               "to move, the solid " + in_quotes(object) + R"( needs body = "driven")");
        }
    }

    static void describe(Fields<MoveAction>& fields) {
        using enum Quantity;
        fields.call("move", "Moves and turns an object over a time, in place of any earlier move. The rule goes on.");
        fields.add("object", &MoveAction::object, "Which.").names("object").required();
        fields.add("onto", &MoveAction::onto, "An object whose position and rotation it comes to.").names("object");
        fields.add("to", &MoveAction::to, "A position that it comes to.").unit(length).range(-1e8, 1e8);
        fields.add("by", &MoveAction::by, "How far it goes, along the level's axes.").unit(length).range(-1e5, 1e5);
        fields.add("turn", &MoveAction::turn, "Pitch, yaw and roll about its own axes.").unit(angle).range(-1e6, 1e6);
        fields.add("time", &MoveAction::time, "How long it takes.").unit(Quantity::time).range(0, 1e5);
        fields.add("eased", &MoveAction::eased, "Whether it starts and stops gently.");
    }
};

struct Explode {
    ExplosionId explosion;
    std::string at;

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, at, incident)) {
            explode(world, {explosion, centre_of(world, entity)});
        }
    }

    static void describe(Fields<Explode>& fields) {
        fields.call("explode", "Sets off an explosion.");
        fields.add("explosion", &Explode::explosion, "Which.").required();
        fields.add("at", &Explode::at, "At this object's middle.").names("object").required();
    }
};

/// Calls `play(position, by)` for each place. With no name, that is in the player's own ears.
void play_at(const World& world, const std::string& at, const Incident& incident, auto play) {
    if (const EntityId player = find_player(world); at.empty() && player != EntityId::none) {
        play(eye_of(world, player).position, player);
    }
    for (const EntityId entity : entities_meant(world, at, incident)) {
        play(centre_of(world, entity), EntityId::none);
    }
}

struct PlayEffect {
    EffectId name;
    std::string at;

    void act(World& world, Incident& incident) const {
        play_at(world, at, incident,
                [&](Vec3 position, EntityId by) { cue(world, {.effect = name, .position = position, .by = by}); });
    }

    static void describe(Fields<PlayEffect>& fields) {
        fields.call("effect", "Sets off an effect.");
        fields.add("name", &PlayEffect::name, "Which.").required().shorthand();
        fields.add("at", &PlayEffect::at, "At this object's middle. Unset: at the player.").names("object");
    }
};

struct PlaySound {
    SoundId name;
    std::string at;
    float volume = 1;

    void act(World& world, Incident& incident) const {
        play_at(world, at, incident,
                [&](Vec3 position, EntityId by) { world.emit(SoundCue{name, position, volume, by}); });
    }

    static void describe(Fields<PlaySound>& fields) {
        fields.call("sound", "Plays a sound once.");
        fields.add("name", &PlaySound::name, "Which.").required().shorthand();
        fields.add("at", &PlaySound::at, "At this object's middle. Unset: in the player's ears.").names("object");
        fields.add("volume", &PlaySound::volume, "Multiplies its own.").range(0, 10);
    }
};

struct ShowHint {
    std::string text;

    void act(World& world, Incident& /*incident*/) const { world.emit(Announcement{text}); }

    static void describe(Fields<ShowHint>& fields) {
        fields.call("hint", "Shows the player a line of text.");
        fields.add("text", &ShowHint::text, "What it says. A control's name in braces stands for its key or button.")
            .required()
            .shorthand();
        fields.check([](const ShowHint& hint, Faults& faults) { check_prompts(hint.text, "text", faults); });
    }
};

struct SwitchLight {
    std::string object;
    bool on = true;
    std::optional<float> intensity;
    std::optional<Color> color;

    /// As it was placed or spawned, unless that was dark.
    static float usual_intensity(const World& world, EntityId entity) {
        const Definition* source = find_object(world.level(), world.name_of(entity));
        if (const PrefabId prefab = world.prefab_of(entity); source == nullptr && prefab) {
            source = &world.content()[prefab];
        }
        return source != nullptr && source->get<Light>().intensity > 0 ? source->get<Light>().intensity : 1;
    }

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, object, incident)) {
            if (auto* light = world.find<Light>(entity)) {
                light->intensity = on ? intensity.value_or(usual_intensity(world, entity)) : 0;
                light->color = color.value_or(light->color);
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".object", object, {&type_of<Light>()});
    }

    static void describe(Fields<SwitchLight>& fields) {
        fields.call("light", "Switches a light.");
        fields.add("object", &SwitchLight::object, "Which.").names("object").required().shorthand();
        fields.add("on", &SwitchLight::on, "On, or off.");
        fields.add("intensity", &SwitchLight::intensity, "Unset: as it was placed, or 1 if that was 0.").range(0, 1000);
        fields.add("color", &SwitchLight::color, "A new colour.");
    }
};

}  // namespace

void add_scene_actions(Registry& registry) {
    add_level_action<SpawnAction>(registry);
    add_level_action<MoveAction>(registry);
    add_level_action<Explode>(registry);
    add_level_action<PlayEffect>(registry);
    add_level_action<PlaySound>(registry);
    add_level_action<ShowHint>(registry);
    add_level_action<SwitchLight>(registry);
}

}  // namespace enfilade
