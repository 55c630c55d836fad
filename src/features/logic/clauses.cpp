#include <unordered_map>

#include "core/text.hpp"
#include "enfilade/features/logic/objectives.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

struct Clauses {
    std::unordered_map<const Type*, detail::Clause> by_type;
    bool checked = false;
};

/// What a level keeps cannot change, but each step of its preparation adds to this.
using KeptClauses = std::shared_ptr<Clauses>;

Clauses& clauses_of(Preparation& preparation) {
    if (preparation.definition().prepared<KeptClauses>() == nullptr) {
        preparation.keep(std::make_shared<Clauses>());
    }
    return **preparation.definition().prepared<KeptClauses>();
}

/// Runs the checks of the clauses of one type, or of every type that is known.
void check_uses(Preparation& preparation, const Type* only) {
    const auto& known = clauses_of(preparation).by_type;
    const auto check = [&](const Type& type, const Field& /*field*/, const void* value, const std::string& path) {
        const auto found = known.find(&type);
        if (found != known.end() && found->second.check != nullptr && (only == nullptr || only == &type)) {
            found->second.check(value, preparation, path);
        }
    };
    // Any part of a level may hold them, as the autopilot's hints do.
    for (const Value& part : preparation.definition().parts()) {
        each_value(part.type(), part.data(), check, std::string(part.type().name));
    }
}

}  // namespace

void detail::keep_clause(Preparation& preparation, const Type& type, const Clause& clause) {
    Clauses& clauses = clauses_of(preparation);
    Clause& kept = clauses.by_type[&type];
    // One struct may be a member of several families.
    kept = {clause.check, clause.watch != nullptr ? clause.watch : kept.watch,
            clause.holds != nullptr ? clause.holds : kept.holds, clause.act != nullptr ? clause.act : kept.act};
    if (clauses.checked && clause.check != nullptr) {
        check_uses(preparation, &type);
    }
}

const detail::Clause& clause_of(const Definition& level, const Type& type) {
    const auto& known = (*level.prepared<KeptClauses>())->by_type;
    const auto found = known.find(&type);
    ensure(found != known.end(), "a level's event, condition or action was not added by an add_level_ function");
    return found->second;
}

// All in one step, since a level with a problem gets no further steps.
void check_rules(Preparation& preparation) {
    for (const auto& [name, rule] : preparation.definition().get<Rules>().all) {
        for (const Field& field : type_of<Rule>().fields) {
            check_names(preparation, join_path("rules." + name, field.name), field.type(), field.in(&rule),
                        field.name != "when");
        }
    }
    check_names(preparation, "objectives", type_of<Objectives>(), &preparation.definition().get<Objectives>());
    check_uses(preparation, nullptr);
    clauses_of(preparation).checked = true;
}

}  // namespace enfilade
