#include "study/stimuli.hpp"

#include <algorithm>

#include "campaign/user_files.hpp"
#include "content/documents.hpp"
#include "content/toml.hpp"
#include "core/csv.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "study/columns.hpp"

namespace enfilade {
namespace {

using Figures = Result<std::vector<Stimulus>>;

constexpr std::size_t most_stimulus_rows = 10'000;

Figures figures_in_toml(const Content& content, std::string_view text, const std::filesystem::path& path) {
    Report report;
    SourceFile file{path};
    const std::optional<Node> table = parse_toml(as_utf8(text), file, report);
    Stimuli stimuli;
    const Result<> bound =
        table ? bind_document(*table, content, type_of<Stimuli>(), &stimuli) : error_of(std::move(report));
    return bound ? Figures(std::move(stimuli.figures)) : bound.error();
}

struct StimulusColumns {
    const Csv& csv;
    const CsvRow& header;
    std::map<std::string, std::size_t> factors;
    /// Those that have been looked for, since a header may be wide.
    mutable std::map<std::string_view, std::optional<std::size_t>> sought;

    [[nodiscard]] std::optional<std::size_t> column(std::string_view name) const {
        const auto known = sought.find(name);
        return known != sought.end() ? known->second : sought[name] = header.column({&name, 1});
    }
    [[nodiscard]] std::string cell(const CsvRow& row, std::string_view name) const {
        return std::string(text_in_cell(row.cell(column(name).value_or(row.cells.size()))));
    }

    /// A further row with the same id adds looks.
    Result<> read(const CsvRow& row, std::vector<Stimulus>& figures) const {
        if (Result<> fits = check_width(csv, header, row); !fits) {
            return fits;
        }
        Stimulus stimulus{cell(row, column("id") ? "id" : "stimulus"), {}, cell(row, "figure")};
        if (stimulus.id.empty()) {
            return csv.error(row, "the id is missing");
        }
        for (const auto& [factor, index] : factors) {
            stimulus.factors[factor] = text_in_cell(row.cell(index));
        }
        if (const auto index = column("height"); index && !row.cell(*index).empty()) {
            const Result<double> height = csv.number(row, *index, "the height");
            const Field& field = *type_of<Stimulus>().field("height");
            if (!height || !field.allows(*height)) {
                return height ? csv.error(row, "the height " + out_of_range(field, *height)) : height.error();
            }
            stimulus.height = static_cast<float>(*height);
        }
        auto known = std::ranges::find(figures, stimulus.id, &Stimulus::id);
        const bool is_new = known == figures.end();
        const auto level_of = [](const auto& factor) { return lower_case(factor.second); };
        if (!is_new && !std::ranges::equal(known->factors, stimulus.factors, {}, level_of, level_of)) {
            return csv.error(row, "the id " + in_quotes(stimulus.id) + " has other levels in an earlier row");
        }
        known = is_new ? figures.insert(known, std::move(stimulus)) : known;
        for (const auto& [name, looks] : {std::pair("armed", &known->armed), {"unarmed", &known->unarmed}}) {
            const std::string look = cell(row, name);
            if (look.empty() && is_new) {
                return csv.error(row, "the " + std::string(name) + " look is missing");
            }
            if (!look.empty() && std::ranges::find(*looks, look) == looks->end()) {
                looks->push_back(look);
            }
        }
        return {};
    }
};

Figures figures_in_csv(const Study& study, std::string_view bytes, const std::filesystem::path& path) {
    const Result<Csv> csv = parse_table(bytes, path.string());
    if (!csv) {
        return csv.error();
    }
    const auto header = std::ranges::find_if(csv->rows, [&](const CsvRow& row) {
        const StimulusColumns trial{*csv, row};
        return (trial.column("id") || trial.column("stimulus")) && trial.column("armed") && trial.column("unarmed");
    });
    if (header == csv->rows.end()) {
        return Error{csv->file + ": no row names the columns id, armed and unarmed"};
    }
    if (std::cmp_greater(csv->rows.end() - header - 1, most_stimulus_rows)) {
        return Error{csv->file + ": it has more rows of stimuli than the limit of 10,000"};
    }
    StimulusColumns columns{*csv, *header};
    for (const auto& [factor, levels] : study.design.factors) {
        const auto found = std::ranges::find(header->cells, lower_case(factor),
                                             [](const std::string& name) { return lower_case(text_in_cell(name)); });
        if (found == header->cells.end()) {
            return csv->error(*header, "there is no column for the factor " + in_quotes(factor));
        }
        columns.factors[factor] = found - header->cells.begin();
    }
    std::vector<Stimulus> figures;
    for (const CsvRow& row : std::span(header + 1, csv->rows.end())) {
        if (const Result<> read = columns.read(row, figures); !read) {
            return read.error();
        }
    }
    return figures;
}

/// No model's name has a dot.
void anchor(std::string& look, const std::filesystem::path& folder) {
    if (look.find('.') != std::string::npos) {
        std::ranges::replace(look, '\\', '/');
        look = (folder / look).lexically_normal();
    }
}

/// One whose level is not a declared one would silently never be shown, and that is usually a slip of the pen.
Result<> check_figure(const Study& study, const Stimulus& stimulus) {
    if (const Result<std::string> id = checked_name(stimulus.id); !id) {
        return Error{"an id: " + id.error().message};
    }
    for (const auto& [factor, levels] : study.design.factors) {
        std::vector<std::string_view> known;
        const auto given = stimulus.factors.find(factor);
        bool is_declared = false;
        for (const auto& [level, proportion] : levels) {
            known.emplace_back(level);
            is_declared =
                is_declared || (given != stimulus.factors.end() && lower_case(level) == lower_case(given->second));
        }
        if (!is_declared) {
            const std::string level = given != stimulus.factors.end() ? given->second : "";
            return Error{in_quotes(stimulus.id) + " has the " + factor + " " + in_quotes(level) +
                         ", which the configuration does not declare" + suggest(level, known)};
        }
    }
    return {};
}

}  // namespace

bool is_stimulus_list(std::string_view stimuli) {
    return stimuli.find_first_of("./\\") != std::string_view::npos;
}

Figures list_stimuli(const Content& content, const Study& study) {
    if (!is_stimulus_list(study.stimuli)) {
        const Result<StimuliId> id = content.find<StimuliId>(study.stimuli);
        return id ? Figures(content[*id].get<Stimuli>().figures) : id.error();
    }
    const std::filesystem::path path = study.stimuli;
    const Result<Bytes> bytes = read_file(path, std::size_t{1} << 24U);
    if (!bytes) {
        return Error{study.stimuli + ": " + bytes.error().message};
    }
    Figures figures = lower_case(path.extension().string()) == ".toml" ? figures_in_toml(content, as_text(*bytes), path)
                                                                       : figures_in_csv(study, as_text(*bytes), path);
    if (figures && figures->size() > most_stimulus_rows) {
        return Error{study.stimuli + ": it has more stimuli than the limit of 10,000"};
    }
    for (Stimulus& stimulus : figures ? std::span(*figures) : std::span<Stimulus>()) {
        if (const Result<> sound = check_figure(study, stimulus); !sound) {
            return Error{study.stimuli + ": " + sound.error().message};
        }
        anchor(stimulus.figure, path.parent_path());
        for (std::vector<std::string>* looks : {&stimulus.armed, &stimulus.unarmed}) {
            for (std::string& look : *looks) {
                anchor(look, path.parent_path());
            }
        }
    }
    return figures;
}

Result<std::vector<PlannedTrial>> plan_for(const Study& study, std::span<const Stimulus> stimuli,
                                           std::string_view participant) {
    std::vector<CastMember> cast;
    for (const Stimulus& stimulus : stimuli) {
        cast.push_back({stimulus.id,
                        stimulus.factors,
                        {static_cast<int>(stimulus.unarmed.size()), static_cast<int>(stimulus.armed.size())}});
    }
    return plan_trials(study.design, cast, study.widths, participant);
}

const std::string& look_of(std::span<const Stimulus> stimuli, const PlannedTrial& trial) {
    const Stimulus& stimulus = *std::ranges::find(stimuli, trial.stimulus, &Stimulus::id);
    return (trial.armed ? stimulus.armed : stimulus.unarmed).at(trial.look);
}

}  // namespace enfilade
