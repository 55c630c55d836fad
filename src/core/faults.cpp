#include "core/faults.hpp"

#include <cmath>
#include <span>

#include "core/text.hpp"
#include "enfilade/core/describe.hpp"

namespace enfilade {

using detail::as;

namespace {

std::string number_fault(const Field& field, double number) {
    return field.allows(number) ? "" : out_of_range(field, number);
}

std::string floats_fault(const Type& type, const Field& field, const void* value) {
    for (const float number : std::span(static_cast<const float*>(value), type.size / sizeof(float))) {
        if (!field.allows(number)) {
            return out_of_range(field, number);
        }
    }
    return "";
}

/// The way to a value. It is spelled out only if there is a fault.
struct Path {
    const Path* above = nullptr;
    std::string_view name;
    std::optional<std::int64_t> number;

    [[nodiscard]] std::string text() const {
        return above == nullptr ? "" : join_path(above->text(), number ? std::to_string(*number) : std::string(name));
    }
};

void collect(const Type& type, const Field& field, const void* value, const Path& path, Faults& faults);

void collect_record(const Type& type, const void* value, const Path& path, Faults& faults) {
    const std::size_t before = faults.size();
    for (const Field& member : type.fields) {
        collect(member.type(), member, member.in(value), member.is_inline ? path : Path{&path, member.name}, faults);
    }
    if (type.check && faults.size() == before) {
        type.check(value, faults);
        for (Fault& fault : std::span(faults).subspan(before)) {
            fault.path = join_path(path.text(), fault.path);
        }
    }
}

void collect(const Type& type, const Field& field, const void* value, const Path& path, Faults& faults) {
    switch (type.form) {
        case Form::record:
            collect_record(type, value, path, faults);
            break;
        case Form::list:
        case Form::optional:
            for (std::size_t i = 0; i < type.count(value); ++i) {
                collect(type.element(), field, type.at(value, i),
                        type.form == Form::list ? Path{&path, {}, static_cast<std::int64_t>(i)} : path, faults);
            }
            break;
        case Form::map: {
            const auto visit = [&](const void* key, const void* element) {
                const Type& key_type = type.key();
                collect(type.element(), field, element,
                        key_type.form == Form::text ? Path{&path, as<std::string>(key)}
                                                    : Path{&path, {}, key_type.integer(key)},
                        faults);
            };
            type.each(value, std::cref(visit));
            break;
        }
        case Form::variant:
            collect_record(type.alternatives[type.count(value)](), type.at(value, 0), path, faults);
            break;
        case Form::open:
            if (const Value* held = as<Held>(value).value.get()) {
                collect_record(held->type(), held->data(), Path{&path, held->type().name}, faults);
            }
            break;
        default:
            if (std::string message = plain_fault(type, field, value); !message.empty()) {
                faults.push_back({path.text(), std::move(message)});
            }
    }
}

}  // namespace

std::string plain_fault(const Type& type, const Field& field, const void* value) {
    switch (type.form) {
        case Form::integer: {
            const std::int64_t bits = type.integer(value);
            return number_fault(field, type.is_signed ? static_cast<double>(bits)
                                                      : static_cast<double>(static_cast<std::uint64_t>(bits)));
        }
        case Form::real:
            return number_fault(field, type.size == sizeof(float) ? as<float>(value) : as<double>(value));
        case Form::vector:
            return floats_fault(type, field, value);
        case Form::color:
            return floats_fault(type, Field{.min = 0, .max = 1}, value);
        case Form::rotation:
            return std::abs(glm::length(as<Quat>(value)) - 1) < 1e-3F ? "" : "is not a rotation";
        case Form::reference:
            return field.is_required && type.integer(value) == no_index ? "must name a " + std::string(type.name) : "";
        case Form::choice:
            return static_cast<std::size_t>(type.integer(value)) < type.choices.size() ? "" : "is not a known choice";
        default:
            return "";
    }
}

Faults find_faults(const Type& type, const void* value) {
    Faults faults;
    collect(type, Field{}, value, {}, faults);
    return faults;
}

void detail::require_complete(const Type& type, std::size_t members) {
    const std::string subject = "the description of " + in_quotes(type.name);
    ensure(!type.name.empty() && !type.doc.empty(), subject + " needs a name and a doc, from Fields::call");
    ensure(type.fields.size() == members, subject + " lists " + std::to_string(type.fields.size()) + " of its " +
                                              std::to_string(members) + " members");
    for (const Field& field : type.fields) {
        ensure(!field.doc.empty(), subject + " has no doc for " + in_quotes(field.name));
        for (const Field& earlier : std::span(type.fields.data(), &field)) {
            ensure(earlier.offset != field.offset && !earlier.is_called(field.name),
                   subject + " repeats a member or a name at " + in_quotes(field.name));
        }
    }
}

}  // namespace enfilade
