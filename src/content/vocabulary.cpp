#include "enfilade/content/vocabulary.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade {

void Vocabulary::kind(std::string_view name, std::string_view doc) {
    ensure(find_kind(name) == nullptr && name != "game", "the kind " + in_quotes(name) + " is added twice");
    kinds_.push_back({name, doc});
}

const Vocabulary::Kind* Vocabulary::find_kind(std::string_view name) const {
    const auto found = std::ranges::find(kinds_, name, &Kind::name);
    return found == kinds_.end() ? nullptr : &*found;
}

Vocabulary::Kind& Vocabulary::known_kind(std::string_view name) {
    const auto found = std::ranges::find(kinds_, name, &Kind::name);
    ensure(found != kinds_.end(), "the kind " + in_quotes(name) + " is used before a feature has added it");
    return *found;
}

Field& Vocabulary::add_part(std::string_view kind, TypeOf type) {
    std::deque<Field>& parts = known_kind(kind).parts;
    const std::string_view name = type().name;
    ensure(type().form == Form::record, "a part is a described struct");
    ensure(std::ranges::none_of(parts, [&](const Field& part) { return part.is_called(name); }),
           "the part " + in_quotes(name) + " is added twice to " + in_quotes(kind));
    return parts.emplace_back(
        Field{.name = name, .doc = type().doc, .type = type, .former_names = type().former_names});
}

void Vocabulary::add_member(std::string_view family, const Type& type) {
    std::vector<const Type*>& members = families_[family];
    ensure(type.form == Form::record, "a member of a family is a described struct");
    ensure(std::ranges::none_of(members, [&](const Type* other) { return other->is_called(type.name); }),
           "the " + std::string(family) + " " + in_quotes(type.name) + " is added twice");
    members.push_back(&type);
}

void Vocabulary::nest(std::string_view kind, Nest nest) {
    known_kind(nest.kind);
    known_kind(kind).nests.push_back(nest);
}

void Vocabulary::prepare(std::string_view kind, void (*step)(Preparation&)) {
    steps_.push_back({known_kind(kind).name, step});
}

}  // namespace enfilade
