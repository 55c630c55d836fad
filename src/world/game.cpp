#include "enfilade/world/game.hpp"

#include <algorithm>

#include "content/models/model_kind.hpp"
#include "core/text.hpp"
#include "world/colliders.hpp"
#include "world/drafts.hpp"
#include "world/logged_events.hpp"
#include "world/world_state.hpp"

namespace enfilade {

void LevelInfo::describe(Fields<LevelInfo>& fields) {
    fields.call("level_info", "What a level is called.");
    fields.add("title", &LevelInfo::title, "What players see.");
}

Registry::Registry() {
    add_models(*this);
    kind("surface", "What something is made of.");
    kind("prefab", "A set of components that levels place and systems spawn.");
    kind("level", "A place to play.");
    part<LevelInfo>("level").inlined();
    nest("level", {"objects", "prefab", "What the level starts with. Saves know each object by its name."});

    state<Origin>();
    component<Transform>().inlined();
    component<Appearance>();
    component<Block>();
    component<Collider>();
    component<Body>();
    event<PhysicsOverloaded>();
    event<Arrived>();
    prepare("prefab", check_solid);
    prepare("level", check_bodies_are_solid);
}

void Registry::add_once(std::vector<const Type*>& types, const Type& type) {
    const auto namesake = std::ranges::find_if(types, [&](const Type* other) { return other->is_called(type.name); });
    if (namesake != types.end()) {
        ensure(*namesake == &type, "two different structs are both called " + in_quotes(type.name));
        return;
    }
    types.push_back(&type);
}

Registry make_registry(std::span<const Feature> features) {
    Registry registry;
    for (const Feature feature : features) {
        feature(registry);
    }
    return registry;
}

std::span<const Type* const> logged_events_of(const Registry& registry) {
    return WorldState::logged_events(registry);
}

LoadedGame load_drafts(std::span<const Feature> features, const std::filesystem::path& folder, const Drafts& drafts,
                       LoadCache* cache) {
    auto game = std::make_shared<Game>(make_registry(features));
    LoadedContent loaded = load_drafted_content(game->registry, folder, drafts, cache);
    game->content = std::move(loaded.content);
    return {game->content ? std::move(game) : nullptr, std::move(loaded.problems)};
}

LoadedGame load_game(std::span<const Feature> features, const std::filesystem::path& folder,
                     std::span<const std::string> overrides) {
    auto game = std::make_shared<Game>(make_registry(features));
    LoadedContent loaded = load_content(game->registry, folder, overrides);
    game->content = std::move(loaded.content);
    game->overrides.assign(overrides.begin(), overrides.end());
    return {game->content ? std::move(game) : nullptr, std::move(loaded.problems)};
}

}  // namespace enfilade
