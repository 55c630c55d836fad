#include "core/text.hpp"

#include <algorithm>
#include <format>

#include "study/report/report.hpp"

namespace enfilade {
namespace {

using TextRow = std::vector<std::string>;

std::string estimate_text(const Estimate& estimate, int decimals) {
    if (!estimate.mean) {
        return "–";
    }
    const std::string mean = std::format("{:.{}f}", *estimate.mean, decimals);
    return !estimate.interval ? mean
                              : std::format("{} [{:.{}f}, {:.{}f}]", mean, (*estimate.interval)[0], decimals,
                                            (*estimate.interval)[1], decimals);
}

ReportSection levels_section(const Analysis& analysis) {
    ReportSection section{analysis.rules.by.empty() ? "All trials" : "By " + analysis.rules.by,
                          {{""}, {"Participants"}, {"Trials"}, {"Time-outs"}}};
    for (const Measure& measure : measures) {
        section.table.push_back({std::string(measure.title)});
    }
    for (const auto& [level, group] : analysis.groups) {
        TextRow column{level, std::to_string(group.participants.size()), std::to_string(group.trials),
                       std::to_string(group.timeouts)};
        for (std::size_t i = 0; i < measures.size(); ++i) {
            column.push_back(estimate_text(group.estimates.at(i), measures.at(i).decimals));
        }
        for (std::size_t row = 0; row < column.size(); ++row) {
            section.table[row].push_back(column[row]);
        }
    }
    return section;
}

TextRow difference_row(std::string_view title, const Estimate& estimate, int decimals) {
    const std::string p = !estimate.p ? "–" : *estimate.p < 0.001 ? "< 0.001" : std::format("{:.3f}", *estimate.p);
    return {std::string(title), estimate_text(estimate, decimals), std::to_string(estimate.count),
            estimate.t ? std::format("{:.2f}", *estimate.t) : "–", p};
}

ReportSection difference_section(const PairedDifference& difference) {
    ReportSection section{difference.first + " − " + difference.second + ", within participants",
                          {{"", "Difference", "Pairs", "t", "p"}}};
    for (std::size_t i = 0; i < measures.size(); ++i) {
        section.table.push_back(
            difference_row(measures.at(i).title, difference.estimates.at(i), measures.at(i).decimals));
    }
    section.table.push_back(difference_row("RT interaction (ms)", difference.rt_interaction, 1));
    return section;
}

ReportSection method_section(const TrialData& data, const Analysis& analysis) {
    const AnalysisRules& rules = analysis.rules;
    ReportSection section{"Method"};
    section.lines = {
        "Each figure is worked out for each participant, and then averaged. Brackets are 95% confidence intervals.",
        rules.timeouts_hold ? "Time-outs count as not shooting, in both rates."
                            : "Time-outs are counted, and then left out of both rates.",
        "d′ and the criterion use the log-linear correction; the rates shown do not.",
        "A lower criterion is readier to shoot.",
        "Reaction times are of correct answers.",
        "Their interaction is the difference in correct rejections less that in hits.",
        "p is of a two-sided paired t test, uncorrected for the number of tests.",
        std::format("{} practice trials are left out.", data.practice_rows)};
    if (rules.least_rt_ms > 0) {
        section.lines.push_back(std::format("{} trials are excluded for being quicker than {} ms.",
                                            analysis.quick_trials, number_text(rules.least_rt_ms)));
    }
    if (rules.least_accuracy > 0) {
        std::string ids;
        for (const std::string& participant : analysis.inaccurate) {
            ids += (ids.empty() ? ": " : ", ") + in_quotes(participant);
        }
        section.lines.push_back(std::format("{} participants are excluded for an accuracy under {}%{}.",
                                            analysis.inaccurate.size(), number_text(100 * rules.least_accuracy), ids));
    }
    if (const std::vector<std::string_view> others(analysis.other_factors.begin(), analysis.other_factors.end());
        !others.empty()) {
        section.lines.push_back("The trials can also be grouped by " + one_of(others) + ".");
    }
    return section;
}

std::size_t letters_in(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
}

/// A cell must not be able to steer the terminal.
std::string printable(std::string text) {
    std::ranges::replace_if(text, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return text;
}

std::string table_text(const std::vector<TextRow>& table) {
    std::vector<std::size_t> widths(table.empty() ? 0 : table.front().size());
    for (const TextRow& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], letters_in(row[i]));
        }
    }
    std::string text;
    for (const TextRow& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string room(widths[i] - letters_in(row[i]), ' ');
            text += i == 0 ? "  " + printable(row[i]) + room : "   " + room + printable(row[i]);
        }
        text += '\n';
    }
    return text;
}

}  // namespace

std::vector<ReportSection> report_sections(const TrialData& data, const Analysis& analysis) {
    std::vector<ReportSection> sections;
    if (!data.warnings.empty()) {
        sections.push_back({"Warnings", {}, data.warnings});
    }
    sections.push_back(levels_section(analysis));
    std::ranges::transform(analysis.differences, std::back_inserter(sections), difference_section);
    sections.push_back(method_section(data, analysis));
    ReportSection& files = sections.emplace_back(ReportSection{"Files"});
    for (const TrialData::Used& used : data.used) {
        files.lines.push_back(std::format("{}: {} trials", used.file, used.rows));
    }
    for (const TrialData::Skipped& skipped : data.skipped) {
        files.lines.push_back(skipped.file + ": skipped, since " + skipped.reason);
    }
    return sections;
}

std::string report_text(const TrialData& data, const Analysis& analysis) {
    std::string text;
    for (const ReportSection& section : report_sections(data, analysis)) {
        text += (text.empty() ? "" : "\n") + printable(section.title) + "\n" + table_text(section.table);
        for (const std::string& line : section.lines) {
            text += "  " + printable(line) + "\n";
        }
    }
    return text;
}

}  // namespace enfilade
