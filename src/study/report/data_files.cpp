#include <algorithm>
#include <charconv>
#include <format>

#include "study/report/report.hpp"

namespace enfilade {
namespace {

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

Json group_json(const LevelGroup& group) {
    Json json{{"participants", group.participants.size()}, {"trials", group.trials}, {"timeouts", group.timeouts}};
    Json intervals;
    for (std::size_t i = 0; i < measures.size(); ++i) {
        json[measures.at(i).key] = or_null(group.estimates.at(i).mean);
        intervals[measures.at(i).key] = or_null(group.estimates.at(i).interval);
    }
    json["ci95"] = std::move(intervals);
    return json;
}

Json test_json(const Estimate& estimate) {
    return {{"mean", or_null(estimate.mean)},
            {"ci95", or_null(estimate.interval)},
            {"pairs", estimate.count},
            {"t", or_null(estimate.t)},
            {"p", or_null(estimate.p)}};
}

/// A number stays one, though it begins with a minus. A column that is not ours holds text, such as 007.
std::string merged_cell(const std::string& column, const std::string& cell) {
    double number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    const bool is_a_number = error == std::errc() && end == cell.data() + cell.size() && std::isfinite(number);
    return cell.empty() || (is_a_number && is_fixed_column(column) && column != "stimulus") ? cell : csv_text(cell);
}

std::string exact_text(std::optional<double> number) {
    return number ? std::format("{}", *number) : "";
}

}  // namespace

Json report_json(const TrialData& data, const Analysis& analysis) {
    Json groups = Json::object();
    for (const auto& [level, group] : analysis.groups) {
        groups[level] = group_json(group);
    }
    Json differences = Json::array();
    for (const PairedDifference& difference : analysis.differences) {
        Json json{{"first", difference.first}, {"second", difference.second}};
        for (std::size_t i = 0; i < measures.size(); ++i) {
            json[measures.at(i).key] = test_json(difference.estimates.at(i));
        }
        json["rt_interaction_ms"] = test_json(difference.rt_interaction);
        differences.push_back(std::move(json));
    }
    Json files = Json::array();
    for (const TrialData::Used& used : data.used) {
        files.push_back({{"file", used.file}, {"trials", used.rows}});
    }
    Json skipped = Json::array();
    for (const TrialData::Skipped& each : data.skipped) {
        skipped.push_back({{"file", each.file}, {"reason", each.reason}});
    }
    return {{"by", analysis.rules.by.empty() ? Json() : Json(analysis.rules.by)},
            {"timeout_rule", analysis.rules.timeouts_hold ? "hold" : "exclude"},
            {"groups", groups},
            {"overall", group_json(analysis.overall)},
            {"differences", differences},
            {"excluded",
             {{"practice_trials", data.practice_rows},
              {"quick_trials", analysis.quick_trials},
              {"participants", analysis.inaccurate}}},
            {"files", files},
            {"skipped", skipped},
            {"warnings", data.warnings}};
}

std::string merged_trials_csv(const TrialData& data, const Analysis& analysis) {
    std::vector<std::string> columns = data.columns;
    std::erase_if(columns, [](const std::string& name) {
        return std::ranges::find(merged_columns, name) != merged_columns.end();
    });
    std::string text = "participant,trial,armed,response,rt_ms,";
    for (const std::string& column : columns) {
        text += csv_text(column) + ",";
    }
    text += std::format("{},{}\n", merged_columns[0], merged_columns[1]);
    for (const TrialRow& row : data.rows) {
        text += std::format("{},{},{:d},{},{},", csv_text(row.participant), row.trial, row.armed, word_for(row.answer),
                            exact_text(row.rt_ms));
        for (const std::string& column : columns) {
            text += (row.cells.contains(column) ? merged_cell(column, row.cells.at(column)) : "") + ",";
        }
        text += std::format("{:d},{}\n", analysis.is_quick(row) || analysis.inaccurate.contains(row.participant),
                            csv_text(data.used[row.file].file));
    }
    return text;
}

std::string participants_csv(const Analysis& analysis) {
    std::string text = "participant," + csv_text(analysis.rules.by.empty() ? "level" : analysis.rules.by) +
                       ",trials,timeouts,hits,misses,false_alarms,correct_rejections";
    for (const Measure& measure : measures) {
        text += "," + std::string(measure.key);
    }
    for (const auto& [participant, all] : analysis.overall.participants) {
        for (const auto& [level, group] : analysis.groups) {
            const auto found = group.participants.find(participant);
            if (found == group.participants.end()) {
                continue;
            }
            const Performance& own = found->second;
            text += std::format("\n{},{},{},{},{},{},{},{}", csv_text(participant), csv_text(level), own.trials,
                                own.timeouts, own.hits, own.misses, own.false_alarms, own.correct_rejections);
            for (const std::optional<double> value : own.values) {
                text += "," + exact_text(value);
            }
        }
    }
    return text + "\n";
}

}  // namespace enfilade
