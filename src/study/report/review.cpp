#include <algorithm>
#include <format>

#include "core/text.hpp"
#include "study/enrolment.hpp"
#include "study/report/trial_data.hpp"

namespace enfilade {
namespace {

/// The settings in which two differ.
std::string differences(const Json& one, const Json& other) {
    std::string keys;
    for (const auto& [key, value] : one.items()) {
        if (key != "simulation" && (!other.contains(key) || other[key] != value)) {
            keys += (keys.empty() ? "" : ", ") + key;
        }
    }
    for (const auto& [key, value] : other.items()) {
        keys += one.contains(key) ? "" : (keys.empty() ? "" : ", ") + key;
    }
    return keys;
}

/// Returns how many trials each participant with a sidecar was to have.
std::map<std::string, int> compare_sidecars(TrialData& data) {
    std::map<std::string, int> planned;
    std::optional<std::pair<std::string, Json>> first;
    for (const TrialData::Used& used : data.used) {
        if (std::error_code ignored; !exists(sidecar_of(used.file), ignored)) {
            continue;
        }
        Result<Json> sidecar = read_sidecar(sidecar_of(used.file));
        if (!sidecar || !(*sidecar)["configuration"].is_object()) {
            data.warnings.push_back(sidecar ? sidecar_of(used.file).string() + ": it has no configuration"
                                            : sidecar.error().message);
            continue;
        }
        Json& configuration = (*sidecar)["configuration"];
        if (const Json& id = (*sidecar)["participant"]; id.is_string() && configuration["trials"].is_number_integer()) {
            planned[id.get<std::string>()] = configuration["trials"].get<int>();
        }
        // A list of the same name may have been edited.
        configuration["stimuli"] = (*sidecar)["stimuli"];
        if (!first) {
            first = {used.file, configuration};
        } else if (const std::string keys = differences(first->second, configuration); !keys.empty()) {
            data.warnings.push_back(
                std::format("{}: its configuration differs from that of {} in {}", used.file, first->first, keys));
        }
    }
    return planned;
}

}  // namespace

void review_runs(TrialData& data) {
    const std::map<std::string, int> planned = compare_sidecars(data);
    std::map<std::string, int> counts;
    int most = 0;
    for (const TrialRow& row : data.rows) {
        most = std::max(most, ++counts[row.participant]);
    }
    for (const auto& [participant, count] : counts) {
        const bool is_known = planned.contains(participant);
        if (const int wanted = is_known ? planned.at(participant) : most; count < wanted) {
            data.warnings.push_back(std::format("participant {} {} incomplete: {} of {} trials", in_quotes(participant),
                                                is_known ? "is" : "may be", count, wanted));
        }
    }
    for (const auto& [column, words] : {std::pair("focus_lost", "the window lost the focus"),
                                        {"dropped_frames", "the target came late"},
                                        {"resumed", "the run had been resumed"}}) {
        const auto flagged = std::ranges::count_if(data.rows, [&](const TrialRow& row) {
            const auto cell = row.cells.find(column);
            return cell != row.cells.end() && !cell->second.empty() && cell->second != "0";
        });
        if (flagged > 0) {
            data.warnings.push_back(std::format("in {} of the trials {}; they are kept, and the column {} marks them",
                                                flagged, words, column));
        }
    }
    if (data.simulated_rows > 0) {
        data.warnings.push_back(
            std::format("{} of the trials are simulated, and say nothing about people", data.simulated_rows));
    }
}

}  // namespace enfilade
