#include "fuzz/forgery.hpp"

#include <algorithm>

namespace enfilade::fuzz {
namespace {

struct Forger {
    const World& world;
    Random& random;

    [[nodiscard]] EntityId any_entity() const { return world.each<Transform>()[random.below(world.entity_count())].id; }

    [[nodiscard]] double extreme(const Field& field, double largest) const {
        const std::array<double, 8> numbers{-largest, largest, largest, 0, 0, 1e-30, 1, 100};
        return std::clamp(numbers.at(random.below(numbers.size())), from_bare(field.min, field.quantity),
                          from_bare(field.max, field.quantity));
    }

    void forge(const Type& type, const Field& field, void* value) const {
        const auto set_below = [&](std::size_t count) {
            type.set_integer(
                value, random.chance(0.8F) && count > 0 ? static_cast<std::int64_t>(random.below(count)) : no_index);
        };
        if (type.form == Form::boolean || type.form == Form::choice) {
            set_below(type.form == Form::choice ? type.choices.size() : 2);
        } else if (type.form == Form::reference) {
            set_below(world.content().all(type.name).size());
        } else if (type.form == Form::entity) {
            detail::as<EntityId>(value) = any_entity();
        } else if (type.form == Form::integer) {
            type.set_integer(value, std::llround(extreme(field, type.size == 8 ? 0x1p63 - 1024 : INT32_MAX)));
        } else if (type.form == Form::real && type.size == sizeof(double)) {
            detail::as<double>(value) = extreme(field, 1e308);
        } else if (type.form == Form::real || type.form == Form::vector) {
            for (float& number : std::span(static_cast<float*>(value), type.size / sizeof(float))) {
                number = static_cast<float>(extreme(field, 3e38));
            }
        } else if (type.form == Form::list || type.form == Form::optional) {
            type.reset(value, random.below(type.form == Form::list ? 4 : 2));
        } else if (type.reset != nullptr) {
            type.reset(value, type.form == Form::variant ? random.below(type.alternatives.size()) : 0);
        }
    }

    void descend(const Type& type, const Field& field, void* value) const {
        const std::size_t count = type.count != nullptr && random.chance(0.75F) ? type.count(value) : 0;
        if (!type.fields.empty()) {
            const Field& member = type.fields[random.below(type.fields.size())];
            descend(member.type(), member, member.in(value));
        } else if (type.form == Form::variant && random.chance(0.75F)) {
            descend(type.alternatives[type.count(value)](), field, type.item(value, 0));
        } else if (type.form == Form::map && count > 0) {
            std::vector<const void*> elements;
            type.each(value, [&](const void* /*key*/, const void* element) { elements.push_back(element); });
            descend(type.element(), field, const_cast<void*>(elements[random.below(count)]));
        } else if (type.element != nullptr && count > 0) {
            descend(type.element(), field, type.item(value, random.below(count)));
        } else {
            forge(type, field, value);
        }
    }

    /// One field, unless the component's own checks object.
    void forge_within(const Type& component, void* value) const {
        Value copy(component, value);
        descend(component, Field{}, copy.data());
        if (find_faults(component, copy.data()).empty()) {
            component.copy(value, copy.data());
        }
    }
};

}  // namespace

void forge_components(World& world, Random& random) {
    const Forger forger{world, random};
    for (std::uint64_t left = world.entity_count() > 0 ? 1 + random.below(40) : 0; left > 0; --left) {
        std::vector<std::pair<const Type*, const void*>> components;
        world.each_component(forger.any_entity(), [&](const Type& type, const void* value) {
            if (type.name != "origin") {
                components.emplace_back(&type, value);
            }
        });
        const auto [type, value] = components[random.below(components.size())];
        forger.forge_within(*type, const_cast<void*>(value));
    }
}

}  // namespace enfilade::fuzz
