#include "study/enrolment.hpp"

#include <algorithm>
#include <chrono>
#include <format>

#include "campaign/user_files.hpp"
#include "content/documents.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "enfilade/core/version.hpp"
#include "enfilade/world/save.hpp"
#include "study/columns.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view sidecar_key = "enfilade";

std::string date_now() {
    return std::format("{:%FT%TZ}", std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

Result<> write_json(const fs::path& file, const Json& json) {
    const std::string text = json_text(json, 2) + "\n";
    return write_durably(file, std::as_bytes(std::span(text)));
}

bool is_taken(const fs::path& file) {
    std::error_code ignored;
    return exists(symlink_status(file, ignored));
}

/// The files of a folder, without those of the folders in it.
std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        files.push_back(at->path());
    }
    return files;
}

}  // namespace

std::vector<std::string> Enrolment::columns() const {
    std::vector<std::string> names(planned_columns.begin(), planned_columns.end());
    for (const auto& [factor, levels] : configuration.design.factors) {
        names.push_back(factor);
    }
    names.insert(names.end(), measured_columns.begin(), measured_columns.end());
    for (const auto& [field, value] : fields) {
        names.push_back(field);
    }
    return names;
}

fs::path trial_file_in(const fs::path& folder, std::string_view participant) {
    std::string plain(participant);
    std::erase_if(plain, [](char c) { return (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9'); });
    if (plain != participant) {
        plain += std::format("x{:012x}", Random{}.fork(participant).next() >> 16U);
    }
    return folder / "data" / ("subject-" + plain + "_data.csv");
}

fs::path sidecar_of(fs::path trial_file) {
    return trial_file.replace_extension(".json");
}

fs::path free_name_beside(const fs::path& file, std::string_view ending) {
    for (int number = 1;; ++number) {
        if (fs::path name = fs::path(file).replace_extension(std::format(".{}.{}", number, ending)); !is_taken(name)) {
            return name;
        }
    }
}

Result<Json> read_sidecar(const fs::path& file) {
    const Result<Bytes> bytes = read_file(file, std::size_t{1} << 26U);
    if (!bytes) {
        return Error{file.string() + ": " + bytes.error().message};
    }
    // Nothing of ours is nearly so deep, and what walks it calls itself.
    const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) { return depth < 16; };
    Json json = Json::parse(as_utf8(as_text(*bytes)), is_shallow, false);
    if (!json.is_object() || !json[sidecar_key].is_object() || !json[sidecar_key]["format"].is_number_integer()) {
        return Error{file.string() + ": it is damaged, or is not a participant's file"};
    }
    if (json[sidecar_key]["format"] > Enrolment::newest_format) {
        return Error{file.string() + ": it is from a newer release"};
    }
    return Json(std::move(json[sidecar_key]));
}

Result<Enrolment> read_enrolment(const Content& content, const fs::path& file) {
    const Result<Json> json = read_sidecar(file);
    const SourceFile source{file};
    Enrolment enrolment;
    const Result<> bound =
        json ? bind_document(node_of(*json, source), content, type_of<Enrolment>(), &enrolment) : json.error();
    return bound ? Result(std::move(enrolment)) : bound.error();
}

Result<int> next_number_in(const fs::path& folder, std::string_view participant, bool simulated) {
    const fs::path own = trial_file_in(folder, participant);
    const Error used{"the id " + in_quotes(participant) + " is used in " + folder.string() +
                     " already; choose another, or resume that run"};
    int last = 0;
    for (const fs::path& file : files_in(own.parent_path())) {
        if (lower_case(sidecar_of(file).string()) == lower_case(sidecar_of(own).string())) {
            return used;
        }
        if (Result<Json> other = file.string().ends_with("_data.json") ? read_sidecar(file) : Error{}) {
            Json& json = *other;
            if (json["participant"].is_string() &&
                lower_case(json["participant"].get<std::string>()) == lower_case(participant)) {
                return used;
            }
            if (json["simulated"] == simulated && json["number"].is_number_unsigned() && json["number"] < 1'000'000) {
                last = std::max(last, json["number"].get<int>());
            }
        }
    }
    return last + 1;
}

Result<> enrol(const Content& content, const fs::path& folder, Enrolment& enrolment) {
    const FolderLock lock(folder);
    const Result<int> number =
        lock.held() ? next_number_in(folder, enrolment.participant, enrolment.simulated) : lock.held().error();
    if (!number) {
        return number.error();
    }
    const StudyKeys& keys = enrolment.configuration.keys;
    const bool swapped = keys.alternate && *number % 2 == 0;
    enrolment.number = *number;
    enrolment.shoot_key = swapped ? keys.hold : keys.shoot;
    enrolment.hold_key = swapped ? keys.shoot : keys.hold;
    enrolment.date = date_now();
    enrolment.version = version();
    if (const fs::path file = folder / "dataset_description.json"; !is_taken(file)) {
        const Result<> described =
            write_json(file, {{"@context", "https://schema.org/"},
                              {"@type", "Dataset"},
                              {"name", "Shoot/don't-shoot study: " + enrolment.configuration_name},
                              {"description",
                               "One row for each trial of a first-person shooter task, run with Enfilade. Each "
                               "participant's configuration and plan are in the JSON file beside their rows."},
                              {"dateCreated", enrolment.date},
                              {"variableMeasured", enrolment.columns()}});
        if (!described) {
            return described;
        }
    }
    return write_json(sidecar_of(trial_file_in(folder, enrolment.participant)),
                      {{"variableMeasured", enrolment.columns()}, {sidecar_key, json_of(enrolment, &content)}});
}

Result<> note_resumption(const fs::path& trial_file, const Apparatus& apparatus, int trial) {
    return write_json(
        free_name_beside(trial_file, "resumed.json"),
        {{"date", date_now()}, {"version", version()}, {"trial", trial}, {"apparatus", json_of(apparatus, nullptr)}});
}

void Apparatus::describe(Fields<Apparatus>& fields) {
    fields.call("apparatus", "What a run was shown on.");
    fields.add("refresh_rate", &Apparatus::refresh_rate, "Of the screen, or 0 if it does not say.")
        .unit(Quantity::frequency);
    fields.add("resolution", &Apparatus::resolution, "Of the picture, in pixels.");
    fields.add("graphics", &Apparatus::graphics, "The graphics card, and the preset.");
}

void Enrolment::describe(Fields<Enrolment>& fields) {
    fields.call("enrolment", "All that was fixed as a participant began.");
    fields.add("format", &Enrolment::format, "Of this file and the rows.").range(1, newest_format);
    fields.add("participant", &Enrolment::participant, "Their id.").required();
    fields.add("number", &Enrolment::number, "In the order of enrolment.");
    fields.add("simulated", &Enrolment::simulated, "Whether they are a model.");
    fields.add("date", &Enrolment::date, "In UTC.");
    fields.add("version", &Enrolment::version, "Of Enfilade.");
    fields.add("shoot_key", &Enrolment::shoot_key, "Theirs.").required();
    fields.add("hold_key", &Enrolment::hold_key, "Theirs.").required();
    fields.add("fields", &Enrolment::fields, "What the proctor entered.");
    fields.add("apparatus", &Enrolment::apparatus, "What it was shown on.");
    fields.add("configuration_name", &Enrolment::configuration_name, "As the proctor gave it.");
    fields.add("configuration", &Enrolment::configuration, "With every setting.").required();
    fields.add("stimuli", &Enrolment::stimuli, "As they were listed.").required();
    fields.add("plan", &Enrolment::plan, "Every trial, in order.").required();
    fields.check([](const Enrolment& enrolment, Faults& faults) {
        const auto is_sound = [&](const PlannedTrial& trial) {
            const auto stimulus = std::ranges::find(enrolment.stimuli, trial.stimulus, &Stimulus::id);
            return stimulus != enrolment.stimuli.end() && trial.hall_width >= TargetGrid::least_width &&
                   trial.look < std::ssize(trial.armed ? stimulus->armed : stimulus->unarmed) &&
                   trial.factors.size() == enrolment.configuration.design.factors.size();
        };
        if (enrolment.plan.empty() || !std::ranges::all_of(enrolment.plan, is_sound)) {
            faults.push_back({"plan", "must list trials that fit the stimuli and the factors"});
        }
    });
}

}  // namespace enfilade
