#include "cli/event_log.hpp"

#include <ostream>

#include "content/json.hpp"

namespace enfilade {
namespace {

void add_names(const std::map<EntityId, std::string>& names, const Type& type, const void* event, Json& line) {
    for (const Field& field : type.fields) {
        if (field.is_inline) {
            add_names(names, field.type(), field.in(event), line);
        } else if (field.type().form == Form::entity) {
            if (const auto found = names.find(*static_cast<const EntityId*>(field.in(event))); found != names.end()) {
                line[std::string(field.name) + "_name"] = found->second;
            }
        }
    }
}

}  // namespace

void EventLog::learn_names(const World& world) {
    if (std::exchange(level_, &world.level()) == &world.level()) {
        return;
    }
    for (const auto [entity, transform] : world.each<Transform>()) {
        if (const std::string_view name = world.name_of(entity); !name.empty()) {
            names_[entity] = name;
        }
    }
}

void EventLog::write(const World& world, std::ostream& out) {
    learn_names(world);
    world.each_event([&](const Type& type, const void* event) {
        Json line{{"tick", world.tick()}, {"type", type.name}};
        const Json fields = to_json(type, {}, event, &world.content(), WithState::yes);
        for (const auto& [key, value] : fields.items()) {
            line[line.contains(key) ? "event_" + key : key] = value;
        }
        add_names(names_, type, event, line);
        out << json_text(line) << '\n';
    });
}

}  // namespace enfilade
