#include <cmath>

#include "study/run.hpp"

namespace enfilade {
namespace {

double standard_normal(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - double{random.unit()}));
    return radius * std::cos(2 * std::numbers::pi * random.unit());
}

/// It shoots if the evidence, which is normal about half of d′ either way, is above its criterion.
TrialResult modelled_answer(const Study& study, const PlannedTrial& trial, Random random) {
    const ModelledParticipant& model = study.simulation;
    double criterion = model.criterion;
    for (const auto& [factor, level] : trial.factors) {
        if (const auto shifts = model.bias.find(factor); shifts != model.bias.end() && shifts->second.contains(level)) {
            criterion += shifts->second.at(level);
        }
    }
    const bool shoots = ((trial.armed ? 0.5 : -0.5) * model.d_prime) + standard_normal(random) > criterion;
    constexpr double spread = 0.17;
    const double seconds = model.reaction_time * std::exp(spread * standard_normal(random));
    return seconds > study.window ? TrialResult() : TrialResult{shoots ? Answer::shoot : Answer::hold, 1000 * seconds};
}

}  // namespace

Result<> simulate(StudyRun& run) {
    const Study& study = run.enrolment().configuration;
    const Random random = Random{study.design.seed}.fork(run.enrolment().participant).fork("answers");
    Result<> result = run.begin({});
    while (result && run.next() != nullptr) {
        result = run.record(modelled_answer(study, *run.next(), random.fork(run.done())));
    }
    return result;
}

}  // namespace enfilade
