#include <array>
#include <ctime>
#include <format>

#include "shell/tablet/pages.hpp"

namespace enfilade::ui {

std::string clock_text(Tick ticks) {
    const auto seconds = ticks / ticks_per_second;
    return seconds < 3600 ? std::format("{}:{:02}", seconds / 60, seconds % 60)
                          : std::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string date_text(std::int64_t unix_seconds) {
    const std::time_t time = unix_seconds;
    std::tm local{};
    if (localtime_r(&time, &local) == nullptr) {
        return "";
    }
    return std::format("{}-{:02}-{:02} {:02}:{:02}", std::int64_t{local.tm_year} + 1900, local.tm_mon + 1,
                       local.tm_mday, local.tm_hour, local.tm_min);
}

std::string accuracy_text(const Score& score) {
    return score.shots == 0 ? "–" : std::format("{}%", std::int64_t{100} * score.hits / score.shots);
}

std::string label_of(std::string_view name) {
    std::string label = capitals(name.substr(0, 1)).append(name.substr(name.empty() ? 0 : 1));
    std::ranges::replace(label, '_', ' ');
    return label;
}

std::string title_or_label(const std::string& title, const Definition& definition) {
    return title.empty() ? label_of(definition.name()) : title;
}

std::string_view ending_text(Ending ending) {
    switch (ending) {
        case Ending::won:
            return "Complete";
        case Ending::lost:
            return "Failed";
        case Ending::died:
            return "Killed in action";
        case Ending::aborted:
            return "Aborted";
    }
    return "";
}

}  // namespace enfilade::ui
