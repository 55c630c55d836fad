#include "features/trials/trials.hpp"

#include "enfilade/content/model.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

void check_stimuli(Preparation& preparation) {
    const std::vector<Stimulus>& figures = preparation.definition().get<Stimuli>().figures;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const auto check = [&](std::string_view key, const std::string& name) {
            if (const Result<ModelId> model = preparation.content().find<ModelId>(name); !model) {
                preparation.refuse("figures." + std::to_string(i) + "." + std::string(key), model.error().message);
            }
        };
        if (!figures[i].figure.empty()) {
            check("figure", figures[i].figure);
        }
        for (const std::string& look : figures[i].armed) {
            check("armed", look);
        }
        for (const std::string& look : figures[i].unarmed) {
            check("unarmed", look);
        }
    }
}

void check_study(Preparation& preparation) {
    const Result<StimuliId> stimuli =
        preparation.content().find<StimuliId>(preparation.definition().get<Study>().stimuli);
    if (!stimuli) {
        preparation.refuse("stimuli", stimuli.error().message);
    }
}

}  // namespace

void trials_feature(Registry& registry) {
    registry.kind(StimuliId::kind, "The figures of a shoot/don't-shoot study.");
    registry.part<Stimuli>(StimuliId::kind).inlined();
    registry.prepare(StimuliId::kind, check_stimuli);
    registry.kind(StudyId::kind, "A configuration of a shoot/don't-shoot study, for proctors to run or to copy.");
    registry.part<Study>(StudyId::kind).inlined();
    registry.prepare(StudyId::kind, check_study);
}

}  // namespace enfilade
