#include "enfilade/content/content.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {

void GameInfo::describe(Fields<GameInfo>& fields) {
    fields.call("game", "What the folder is.");
    fields
        .add("id", &GameInfo::id,
             "A name of its own, not inherited, which keeps its saves apart: small letters, digits, - and _.")
        .required();
    fields.add("title", &GameInfo::title, "What players see.").required();
    fields.add("version", &GameInfo::version, "Any text.");
    fields.add("first_level", &GameInfo::first_level, "What `sim` runs, and where a game with no hub begins.")
        .required();
    fields.add("base", &GameInfo::base,
               "A game to add to and override: a folder, relative to this one, or \"enfilade\" for the shipped game.");
    fields.add("boot", &GameInfo::boot, "The boot screen. A game with a first_level of its own does not inherit it.");
    fields.add("hub", &GameInfo::hub, "The level between operations, where `play` begins. It is inherited as boot is.");
    fields.add("tablet", &GameInfo::tablet, "The device that holds the menus. Unset: a plain one.");
    fields.add("difficulty", &GameInfo::difficulty, "Until the player chooses another.");
    fields.check([](const GameInfo& game, Faults& faults) {
        if (game.id.empty() || game.id.size() > 64 ||
            game.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
            faults.push_back({"id", "must be 1 to 64 small letters, digits, - and _, since it names a folder"});
        }
    });
}

std::span<const Definition> Definition::nested(std::string_view key) const {
    for (const auto& [name, definitions] : nested_) {
        if (name == key) {
            return definitions;
        }
    }
    return {};
}

const void* Definition::find(const Type& type) const {
    const auto found = std::ranges::find_if(parts_, [&](const Value& part) { return &part.type() == &type; });
    return found == parts_.end() ? nullptr : found->data();
}

const void* Definition::find_prepared(const void* key) const {
    const auto found = std::ranges::find_if(prepared_, [&](const auto& kept) { return kept.first == key; });
    return found == prepared_.end() ? nullptr : found->second.get();
}

const Content::Shelf* Content::shelf(std::string_view kind) const {
    // Most kinds differ in length or first letter, which spares comparing the rest.
    const auto found = std::ranges::find_if(shelves_, [&](const Shelf& each) {
        return each.kind.size() == kind.size() && !kind.empty() && each.kind[0] == kind[0] && each.kind == kind;
    });
    return found == shelves_.end() ? nullptr : &*found;
}

std::span<const Definition> Content::all(std::string_view kind) const {
    const Shelf* found = shelf(kind);
    return found == nullptr ? std::span<const Definition>() : found->definitions;
}

const Definition& Content::at(std::string_view kind, std::uint32_t index) const {
    const std::span<const Definition> definitions = all(kind);
    ensure(index < definitions.size(), "an empty or foreign reference is followed");
    return definitions[index];
}

std::string_view Content::name_of(std::string_view kind, std::uint32_t index) const {
    return at(kind, index).name();
}

std::optional<std::uint32_t> Content::index_of(std::string_view kind, std::string_view name) const {
    if (const Shelf* found = shelf(kind)) {
        if (const auto entry = found->indices.find(name); entry != found->indices.end()) {
            return entry->second;
        }
    }
    return std::nullopt;
}

std::span<const Type* const> Content::members_of(std::string_view family) const {
    const auto found = families_.find(family);
    return found == families_.end() ? std::span<const Type* const>() : found->second;
}

Error Content::unknown(std::string_view kind, std::string_view name) const {
    std::vector<std::string_view> known;
    for (const Definition& definition : all(kind)) {
        known.push_back(definition.name());
    }
    return {"unknown " + std::string(kind) + " " + in_quotes(name) + suggest(name, known)};
}

}  // namespace enfilade
