#pragma once

#include <filesystem>

#include "content/json.hpp"
#include "features/trials/trials.hpp"

/// A folder of trial data, laid out as Psych-DS has it, and what is kept beside each participant's rows.
namespace enfilade {

/// What a run was shown on. All empty for a simulated one.
struct Apparatus {
    float refresh_rate = 0;
    Vec2 resolution{0};
    std::string graphics;

    static void describe(Fields<Apparatus>& fields);
};

struct Enrolment {
    static constexpr int newest_format = 1;

    int format = newest_format;
    std::string participant;
    /// From 1, in the order in which they came to this folder. Simulated participants are counted apart.
    int number = 0;
    bool simulated = false;
    std::string date;
    std::string version;
    std::string shoot_key;
    std::string hold_key;
    std::map<std::string, std::string> fields;
    Apparatus apparatus;
    std::string configuration_name;
    Study configuration;
    std::vector<Stimulus> stimuli;
    std::vector<PlannedTrial> plan;

    /// Of its trial file.
    [[nodiscard]] std::vector<std::string> columns() const;

    static void describe(Fields<Enrolment>& fields);
};

/// The trial file of a participant. No id leads out of the folder, and no two share a file.
[[nodiscard]] std::filesystem::path trial_file_in(const std::filesystem::path& folder, std::string_view participant);
[[nodiscard]] std::filesystem::path sidecar_of(std::filesystem::path trial_file);

/// The enrolment in a sidecar, unchecked. It needs no game.
Result<Json> read_sidecar(const std::filesystem::path& file);
Result<Enrolment> read_enrolment(const Content& content, const std::filesystem::path& file);

/// Refuses an id that the folder has, in any letter case, and else returns the number that is next.
Result<int> next_number_in(const std::filesystem::path& folder, std::string_view participant, bool simulated);
/// Gives it its number and keys, and writes its sidecar, and the folder's description if there is none.
Result<> enrol(const Content& content, const std::filesystem::path& folder, Enrolment& enrolment);
/// Keeps when, and on what, a run was taken up again.
Result<> note_resumption(const std::filesystem::path& trial_file, const Apparatus& apparatus, int trial);

/// Beside a file, with this ending and the first number that is free.
[[nodiscard]] std::filesystem::path free_name_beside(const std::filesystem::path& file, std::string_view ending);

}  // namespace enfilade
