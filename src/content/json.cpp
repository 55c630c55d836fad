#include "content/json.hpp"

#include <array>
#include <charconv>
#include <format>

#include "content/merge.hpp"

namespace enfilade {

using detail::as;

namespace {

/// With no more digits than a float has: 0.1, not 0.10000000149.
Json float_json(float value, Quantity quantity) {
    std::array<char, 32> digits{};
    const auto bare = static_cast<float>(to_bare(value, quantity));
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), bare).ptr;
    double number = 0;
    std::from_chars(digits.data(), end, number);
    return number + 0.0;
}

Json floats_json(std::span<const float> values, Quantity quantity) {
    Json list = Json::array();
    for (const float value : values) {
        list.push_back(float_json(value, quantity));
    }
    return list;
}

Json rotation_json(const Quat& rotation) {
    const float yaw = yaw_of(forward(rotation));
    const float pitch = pitch_of(forward(rotation));
    const Vec3 right = glm::conjugate(facing(yaw, pitch)) * rotation * Vec3(1, 0, 0);
    return floats_json(std::array{pitch, yaw, std::atan2(right.y, right.x)}, Quantity::angle);
}

Json color_json(const Color& color) {
    const auto hex = [](float channel) { return std::format("{:02x}", std::lround(channel * 255)); };
    return "#" + hex(color.r) + hex(color.g) + hex(color.b) + (color.a < 1 ? hex(color.a) : "");
}

struct Writer {
    const Names* names;
    WithState state;

    void add_fields(const Type& type, std::string_view tag_key, const void* value, Json& object) const {
        if (type.form == Form::optional && type.count(value) > 0) {
            add_fields(type.element(), tag_key, type.at(value, 0), object);
        }
        if (type.form == Form::variant) {
            const Type& held = type.alternatives[type.count(value)]();
            object[tag_key] = held.name;
            add_fields(held, "", type.at(value, 0), object);
        }
        for (const Field& field : type.fields) {
            if (field.is_inline && field.type().form != Form::map) {
                add_fields(field.type(), field.name, field.in(value), object);
            } else if (Json json = write(field.type(), field, field.in(value));
                       state == WithState::yes || (!field.is_state && !json.is_null())) {
                object[field.name] = std::move(json);
            }
        }
    }

    Json reference(const Type& type, const void* value) const {
        const auto index = static_cast<std::uint32_t>(type.integer(value));
        if (index == no_index) {
            return nullptr;
        }
        return names != nullptr ? Json(names->name_of(type.name, index)) : Json(std::to_string(index));
    }

    Json write(const Type& type, const Field& field, const void* value) const {
        Json json = type.form == Form::list ? Json::array() : Json::object();
        switch (type.form) {
            case Form::boolean:
                return as<bool>(value);
            case Form::integer:
                return type.is_signed ? Json(type.integer(value))
                                      : Json(static_cast<std::uint64_t>(type.integer(value)));
            case Form::entity:
                return as<EntityId>(value) == EntityId::none ? Json() : Json(type.integer(value));
            case Form::real:
                return type.size == sizeof(float) ? float_json(as<float>(value), field.quantity)
                                                  : Json(to_bare(as<double>(value), field.quantity));
            case Form::text:
                return as<std::string>(value);
            case Form::bytes:
                return std::format("{} bytes", as<Bytes>(value).size());
            case Form::choice:
                return type.choices.at(type.integer(value)).name;
            case Form::vector:
                return floats_json({static_cast<const float*>(value), type.size / sizeof(float)}, field.quantity);
            case Form::rotation:
                return rotation_json(as<Quat>(value));
            case Form::color:
                return color_json(as<Color>(value));
            case Form::reference:
                return reference(type, value);
            case Form::optional:
                return type.count(value) > 0 ? write(type.element(), field, type.at(value, 0)) : Json();
            case Form::list:
                for (std::size_t i = 0; i < type.count(value); ++i) {
                    json.push_back(write(type.element(), field, type.at(value, i)));
                }
                break;
            case Form::map:
                type.each(value, [&](const void* key, const void* element) {
                    json[write(type.key(), field, key).get<std::string>()] = write(type.element(), field, element);
                });
                break;
            case Form::open: {
                const Value* held = as<Held>(value).value.get();
                return held != nullptr ? Json{{held->type().name, write(held->type(), field, held->data())}} : Json();
            }
            case Form::record:
            case Form::variant:
                add_fields(type, variant_tag, value, json);
                break;
        }
        return json;
    }
};

}  // namespace

Json to_json(const Type& type, const Field& field, const void* value, const Names* names, WithState state) {
    return Writer{names, state}.write(type, field, value);
}

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace enfilade
