#include "enfilade/world/objects.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/core/transform.hpp"

namespace enfilade {

const Definition* find_object(const Definition& level, std::string_view name) {
    const std::span<const Definition> objects = level.nested("objects");
    const auto named = std::ranges::lower_bound(objects, name, std::less<>(), &Definition::name);
    if (named != objects.end() && named->name() == name) {
        return &*named;
    }
    for (const Definition& object : name.empty() ? objects.first(0) : objects) {
        if (std::ranges::find(object.former_names(), name) != object.former_names().end()) {
            return &object;
        }
    }
    return nullptr;
}

void require_object(Preparation& preparation, const std::string& path, std::string_view name, const Type& component) {
    const Definition* object = find_object(preparation.definition(), name);
    if (object == nullptr) {
        std::vector<std::string_view> known;
        for (const Definition& other : preparation.definition().nested("objects")) {
            known.push_back(other.name());
        }
        preparation.refuse(path, "the level has no object " + in_quotes(name) + suggest(name, known));
    } else if (&component != &type_of<Transform>() && object->find(component) == nullptr) {
        preparation.refuse(path, "the object " + in_quotes(name) + " needs the component " + in_quotes(component.name));
    }
}

void require_objects(Preparation& preparation, const std::string& path, const Type& type, const void* value) {
    const auto check = [&](const Type& part, const Field& field, const void* within, const std::string& at) {
        if (part.form == Form::text && field.named == "object" && !static_cast<const std::string*>(within)->empty()) {
            require_object(preparation, at, *static_cast<const std::string*>(within), type_of<Transform>());
        }
    };
    each_value(type, value, check, path);
}

}  // namespace enfilade
