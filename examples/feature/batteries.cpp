// All of `enfilade`, with one more feature: lamps that run on batteries.
#include <algorithm>

#include <enfilade/cli/run.hpp>
#include <enfilade/features/logic/logic.hpp>
#include <enfilade/features/minds/tasks.hpp>
#include <enfilade/features/presentation/presentation.hpp>
#include <enfilade/world/world.hpp>

using namespace enfilade;

namespace {

// A component: `battery = { life = "2 min" }`. Checking, the schema, the inspector and saves come from `describe`.
struct Battery {
    float life = 60;
    float brightness = 2;
    float charge = 1;

    static void describe(Fields<Battery>& fields) {
        fields.call("battery", "Runs down, and dims its owner's light as it does.");
        fields.add("life", &Battery::life, "How long a full charge lasts.").unit(Quantity::time).range(1, 3600);
        fields.add("brightness", &Battery::brightness, "Of the light, at full charge.").range(0, 10);
        fields.add("charge", &Battery::charge, "What is left.").unit(Quantity::share).range(0, 1);
    }
};

// A system, which runs once a tick.
void run_down(World& world) {
    for (auto [entity, battery] : world.each<Battery>()) {
        battery.charge = std::max(battery.charge - (tick_seconds / battery.life), 0.0F);
        if (auto* light = world.find<Light>(entity)) {
            light->intensity = battery.brightness * battery.charge;
        }
    }
}

// An event, for other systems to read. `sim --events` logs it.
struct Recharged {
    EntityId entity = EntityId::none;

    static void describe(Fields<Recharged>& fields) {
        fields.call("recharged", "A battery is full again.");
        fields.add("entity", &Recharged::entity, "Whose.");
    }
};

// A behaviour task: `{ recharge = "3 s" }` in a tree.
struct Recharge {
    float time = 2;

    static void describe(Fields<Recharge>& fields) {
        fields.call("recharge", "Stands until its battery is full. Fails without one.");
        fields.add("time", &Recharge::time, "From flat to full.").unit(Quantity::time).range(0.1, 60).shorthand();
    }

    Progress work(Thinker& self, std::int32_t& full_at) const {
        auto* battery = self.world.find<Battery>(self.entity);
        if (battery == nullptr) {
            return Progress::failure;
        }
        if (full_at == 0) {  // a task's memory starts at 0, and is saved
            full_at = self.deadline(time * (1 - battery->charge));
        }
        if (!self.has_passed(full_at)) {
            return Progress::running;
        }
        battery->charge = 1;
        self.world.emit(Recharged{self.entity});
        return Progress::success;
    }
};

// A level action: `{ flatten = "watchman" }` in a rule.
struct Flatten {
    std::string object;

    static void describe(Fields<Flatten>& fields) {
        fields.call("flatten", "Empties a battery.");
        fields.add("object", &Flatten::object, "Whose.").names("object").required().shorthand();
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, object, {&type_of<Battery>()});
    }

    void act(World& world, Incident& incident) const {
        for (const EntityId entity : entities_meant(world, object, incident)) {
            if (auto* battery = world.find<Battery>(entity)) {
                battery->charge = 0;
            }
        }
    }
};

void batteries(Registry& registry) {
    registry.component<Battery>();
    registry.system(Phase::move, "run down", run_down);
    registry.event<Recharged>();
    add_task<Recharge>(registry);
    add_level_action<Flatten>(registry);
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<Feature> features = standard_features();
    features.push_back(batteries);
    return run(argc, argv, features);
}
