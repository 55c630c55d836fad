#include "core/text.hpp"
#include "enfilade/core/describe.hpp"

namespace enfilade {
namespace {

using detail::as;

void walk(const Type& type, const Field& field, const void* value, const std::string& path, const ValueVisitor& visit) {
    visit(type, field, value, path);
    for (const Field& member : type.fields) {
        walk(member.type(), member, member.in(value), member.is_inline ? path : join_path(path, member.name), visit);
    }
    if (type.form == Form::list || type.form == Form::optional) {
        for (std::size_t i = 0; i < type.count(value); ++i) {
            walk(type.element(), field, type.at(value, i),
                 type.form == Form::list ? join_path(path, std::to_string(i)) : path, visit);
        }
    } else if (type.form == Form::map) {
        type.each(value, [&](const void* key, const void* element) {
            const std::string within = type.key().form == Form::text ? join_path(path, as<std::string>(key)) : path;
            walk(type.key(), field, key, within, visit);
            walk(type.element(), field, element, within, visit);
        });
    } else if (type.form == Form::variant) {
        walk(type.alternatives[type.count(value)](), field, type.at(value, 0), path, visit);
    } else if (const Value* held = type.form == Form::open ? as<Held>(value).value.get() : nullptr) {
        walk(held->type(), field, held->data(), join_path(path, held->type().name), visit);
    }
}

}  // namespace

void each_value(const Type& type, const void* value, const ValueVisitor& visit, const std::string& path) {
    walk(type, Field{}, value, path, visit);
}

}  // namespace enfilade
