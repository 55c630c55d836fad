#include "enfilade/features/factions/factions.hpp"

#include "core/text.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

struct Titled {
    std::string title;

    static void describe(Fields<Titled>& fields) {
        fields.call("titled", "A name that content can pick things by.");
        fields.add("title", &Titled::title, "What players see.");
    }
};

struct KnownTable {
    std::optional<FactionTable> table;
};

void check_parts(Preparation& preparation) {
    const Definition& level = preparation.definition();
    for (const Definition& object : level.nested("objects")) {
        if (const auto* part = object.find<PartOf>()) {
            const std::string path = "objects." + object.name() + ".part_of";
            require_object(preparation, path, part->object, type_of<Transform>());
            const Definition* owner = find_object(level, part->object);
            if (owner != nullptr && owner->find<PartOf>() != nullptr) {
                preparation.refuse(path, in_quotes(part->object) + " is a part itself; name the whole");
            }
        }
    }
}

}  // namespace

void Allegiance::describe(Fields<Allegiance>& fields) {
    fields.call("faction", "Puts it on a side.");
    fields.add("name", &Allegiance::faction, "The faction.").required().shorthand();
    fields.add("role", &Allegiance::role, "What it is to that side.");
}

void Tags::describe(Fields<Tags>& fields) {
    fields.call("tags", "What others may pick it by.");
    fields.add("all", &Tags::all, "Any number of tags.").shorthand();
    fields.add("layer", &Tags::layer, "The one layer that it is on.");
}

void PartOf::describe(Fields<PartOf>& fields) {
    fields.call("part_of", "Whoever sees it sees its owner, and it is on its owner's side.");
    fields.add("owner", &PartOf::owner, "Its owner, in place of the object.").state();
    fields.add("object", &PartOf::object, "The object of the level that owns it.").names("object").shorthand();
}

void FriendlyFire::describe(Fields<FriendlyFire>& fields) {
    fields.call("friendly_fire", "What friends can do to each other.");
    fields.add("share", &FriendlyFire::share, "Of the damage. At 0 they start no status effects either.")
        .unit(Quantity::share)
        .range(0, 1)
        .shorthand();
}

const FactionTable& faction_table(const World& world) {
    std::optional<FactionTable>& table = world.cache<KnownTable>().table;
    if (!table) {
        std::vector<Faction> rows;
        for (const Definition& faction : world.content().all(FactionId::kind)) {
            rows.push_back(faction.get<Faction>());
        }
        table.emplace(rows);
    }
    return *table;
}

EntityId owner_of(const World& world, EntityId entity) {
    const auto* part = world.find<PartOf>(entity);
    if (part == nullptr) {
        return entity;
    }
    if (part->owner == EntityId::none) {
        return world.placed(part->object);
    }
    return world.exists(part->owner) ? part->owner : EntityId::none;
}

Allegiance allegiance_of(const World& world, EntityId entity) {
    const auto* allegiance = world.find<Allegiance>(owner_of(world, entity));
    return allegiance != nullptr ? *allegiance : Allegiance{};
}

Attitude attitude_of(const World& world, EntityId entity, EntityId toward) {
    return faction_table(world).attitude(allegiance_of(world, entity).faction, allegiance_of(world, toward).faction);
}

float share_of_harm(const World& world, EntityId source, EntityId victim) {
    const float share = world.resource<FriendlyFire>().share;
    const bool is_friendly = share < 1 && owner_of(world, source) != owner_of(world, victim) &&
                             attitude_of(world, source, victim) == Attitude::befriend;
    return is_friendly ? share : 1;
}

void factions_feature(Registry& registry) {
    registry.kind(FactionId::kind, "A side in a fight.");
    registry.part<Faction>(FactionId::kind).inlined();
    for (const auto& [kind, doc] : {std::pair(RoleId::kind, "What a member is to its faction."),
                                    std::pair(TagId::kind, "A mark that things may have any number of."),
                                    std::pair(LayerId::kind, "A class of things. Each is on one at most.")}) {
        registry.kind(kind, doc);
        registry.part<Titled>(kind).inlined();
    }
    registry.component<Allegiance>();
    registry.component<Tags>();
    registry.component<PartOf>();
    registry.part<FriendlyFire>("level");
    registry.resource<FriendlyFire>();
    registry.prepare("level", check_parts);
}

}  // namespace enfilade
