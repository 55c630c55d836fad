#include "shell/study/proctor.hpp"

#include <algorithm>
#include <ranges>

#include "core/text.hpp"
#include "shell/study/study.hpp"
#include "study/report/report.hpp"
#include "world/durable.hpp"

namespace enfilade {

using ui::button_height;
using ui::row_height;
using ui::spacing;

namespace {

/// Without the excerpts and columns that a terminal shows.
std::string in_plain_words(std::string_view message) {
    std::string plain;
    for (const auto piece : std::views::split(message, '\n')) {
        const std::string_view line(piece.begin(), piece.end());
        if (!line.starts_with(' ')) {
            plain.append(plain.empty() ? "" : " ")
                .append(line.substr(line.starts_with("setting:") ? line.find(' ') + 1 : 0));
        }
    }
    return plain;
}

/// One that is not absolute starts at the home folder, and never at wherever the program was started.
std::string whole_path(std::string_view typed) {
    const char* home = std::getenv("HOME");
    typed.remove_prefix(typed.starts_with("~/") ? 2 : 0);
    std::error_code ignored;
    return typed.empty() ? "" : absolute(std::filesystem::path(home != nullptr ? home : "") / typed, ignored).string();
}

}  // namespace

ProctorScreen::ProctorScreen(const Content& content, const Result<UserFolders>& folders, std::string data_folder)
    : content_(content), shelf_(content, folders), folder_(std::move(data_folder)) {
    choose(std::string(StudyShelf::standard));
}

void ProctorScreen::tell(std::string_view news, bool bad) {
    news_ = in_plain_words(news);
    news_is_bad_ = bad;
}

void ProctorScreen::conclude(const StudyRun& held, const Result<>& result) {
    tell(result ? progress_of(held) : result.error().message, !result || held.next() != nullptr);
    fields_.clear();
    if (held.next() == nullptr) {
        participant_.clear();
    }
}

void ProctorScreen::choose(const std::string& name) {
    entries_ = shelf_.list();
    const auto entry = std::ranges::find(entries_, name, &StudyShelf::Entry::name);
    chosen_ = entry != entries_.end() ? *entry : StudyShelf::Entry{name};
    pending_.clear();
    read_draft();
}

void ProctorScreen::read_draft() {
    Result<StudyDraft> draft = shelf_.draft(chosen_.name, pending_);
    study_ = draft ? draft->finish() : draft.error();
    draft_ = draft ? std::optional(std::move(*draft)) : std::nullopt;
    tell(study_.error().message, true);
}

Result<> ProctorScreen::change(const std::string& setting) {
    std::vector<std::string> settings = pending_;
    settings.push_back(setting);
    if (const Result<StudyDraft> draft = shelf_.draft(chosen_.name, settings); !draft) {
        return draft.error();
    }
    if (chosen_.file.empty()) {
        ask_for_a_copy(setting);
        return {};
    }
    const Result<> stored = shelf_.change(chosen_.name, settings);
    pending_ = stored ? std::vector<std::string>() : settings;
    read_draft();
    tell(stored ? "Saved." : "Not saved yet: " + in_plain_words(stored.error().message), !stored);
    return {};
}

void ProctorScreen::ask_for_a_copy(const std::optional<std::string>& then_setting) {
    const auto copy = [this, then_setting](const std::string& name) {
        if (Result<> made = shelf_.create(trimmed(name), chosen_.name); !made) {
            return made;
        }
        choose(std::string(trimmed(name)));
        return then_setting ? change(*then_setting) : Result<>();
    };
    question_ = {"Name your copy of " + in_quotes(chosen_.name),
                 then_setting ? "The shipped configuration stays as it is, so your change goes into a copy." : "", "",
                 copy};
}

void ProctorScreen::ask_for_a_setting(const std::string& title, std::string help, const std::string& value,
                                      const std::function<std::string(const std::string&)>& as_setting) {
    question_ = {title, std::move(help), value,
                 [this, as_setting](const std::string& typed) { return change(as_setting(typed)); }};
}

void ProctorScreen::start(bool resume) {
    RunRequest request{.participant = participant_, .folder = folder_};
    for (const std::string& name : study_ && !resume ? study_->fields : std::vector<std::string>()) {
        request.fields[name] = fields_[name];
    }
    Result<StudyRun> ready =
        resume ? StudyRun::resume(content_, request) : StudyRun::prepare(content_, *study_, chosen_.name, request);
    if (ready) {
        run = std::move(*ready);
    }
    tell(ready.error().message, true);
}

void ProctorScreen::write_report() {
    const Result<TrialData> data = read_trials(std::span(&folder_, 1), false);
    const Result<Analysis> first = data ? analyse(*data, {}) : data.error();
    if (!first) {
        tell(first.error().message, true);
        return;
    }
    std::vector<std::string> factors = first->other_factors;
    factors.insert(factors.begin(), first->rules.by);
    std::string names;
    for (const std::string& factor : factors) {
        const Result<Analysis> analysis = analyse(*data, {factor});
        const std::string page = analysis ? report_html(*data, *analysis) : "";
        const std::filesystem::path file = free_name_beside(std::filesystem::path(folder_) / "report", "html");
        if (const Result<> written = analysis ? write_durably(file, std::as_bytes(std::span(page))) : analysis.error();
            !written) {
            tell(written.error().message, true);
            return;
        }
        names += " " + file.filename().string() + (factor.empty() ? "." : " is by " + factor + ".");
    }
    tell("The report is in " + folder_ + ", to open in a web browser." + names, false);
}

bool ProctorScreen::draw_value(const Area& area, const std::string& label, std::string_view value,
                               std::string_view help) {
    const ui::Sensor::Reply reply = widgets.row(label, area);
    Area room = ui::inset(area, {12, 0});
    const ui::Pen pen{20, widgets.colors.text};
    widgets.canvas.write(ui::cut_left(room, std::min(widgets.canvas.width(label, pen), room.size.x * 0.6F), 16), label,
                         pen);
    widgets.canvas.write(room, value.empty() ? "—" : value.substr(0, value.find('\n')),
                         {20, widgets.colors.accent, Font::plain, Align::right});
    if (reply.focused) {
        widgets.help = help;
    }
    return reply.pressed;
}

void ProctorScreen::draw_shelf(Area area) {
    widgets.heading(area, "Configurations");
    const Area leave = ui::cut_bottom(area, button_height, 2 * spacing);
    const Area buttons = ui::cut_bottom(area, button_height, spacing);
    const std::string unsaved = pending_.empty() ? "" : "Mend or discard the changes first.";
    widgets.list("configurations", area, [&](Area& rows) {
        for (const auto& [name, file] : std::vector(entries_)) {
            const Area row = ui::cut_top(rows, row_height, 4);
            if (widgets.row("configuration " + name, row, name == chosen_.name).pressed) {
                unsaved.empty() ? choose(name) : tell(unsaved, true);
            }
            widgets.canvas.write(ui::inset(row, {12, 0}), name + (file.empty() ? " (shipped)" : ""),
                                 {20, widgets.colors.text});
        }
    });
    using enum ui::Widgets::Weight;
    if (widgets.button(ui::column(buttons, 0, 2, spacing), "Copy", plain, unsaved)) {
        ask_for_a_copy(std::nullopt);
    }
    if (widgets.button(ui::column(buttons, 1, 2, spacing), "Delete", grave,
                       chosen_.file.empty() ? "A shipped configuration cannot be deleted." : "")) {
        question_ = {"Delete " + in_quotes(chosen_.name) + "?", "Data that were gathered with it keep their own copy.",
                     std::nullopt, [this](const std::string& /*typed*/) {
                         Result<> removed = shelf_.remove(chosen_.name);
                         choose(removed ? std::string(StudyShelf::standard) : std::string(chosen_.name));
                         return removed;
                     }};
    }
    leaves = widgets.button(leave, "Leave", plain, unsaved) || leaves;
}

void ProctorScreen::draw_participant(Area area) {
    widgets.heading(area, "Participant");
    const Area others = ui::cut_bottom(area, button_height, spacing);
    const Area go = ui::cut_bottom(area, button_height, spacing);
    const std::vector<std::string> fields = study_ ? study_->fields : std::vector<std::string>();
    widgets.list("participant", area, [&](Area& rows) {
        const auto offer = [&](const std::string& label, std::string& value, const std::string& help) {
            if (draw_value(ui::cut_top(rows, row_height, 4), label, value, help)) {
                question_ = {label, help, value, [this, &value](const std::string& typed) {
                                 value = &value == &folder_ ? whole_path(trimmed(typed)) : trimmed(typed);
                                 return Result<>();
                             }};
            }
        };
        offer("Id", participant_, "Any text. An id that the folder has already is refused.");
        for (const std::string& name : fields) {
            offer(name + ":", fields_[name], "It is kept with each of the participant's rows.");
        }
        offer("Folder", folder_, "The data go to " + folder_ + ". Keep one folder for each study.");
    });
    using enum ui::Widgets::Weight;
    const std::string nameless = participant_.empty() ? "Enter the participant's id first." : "";
    const auto empty = std::ranges::find_if(fields, [&](const std::string& name) { return fields_[name].empty(); });
    const std::string lacking = empty != fields.end() ? "Enter " + in_quotes(*empty) + " first." : nameless;
    if (widgets.button(go, "Start", primary, study_ && pending_.empty() ? lacking : "Mend the configuration first.")) {
        start(false);
    }
    if (widgets.button(ui::column(others, 0, 2, spacing), "Resume", plain, nameless)) {
        start(true);
    }
    if (widgets.button(ui::column(others, 1, 2, spacing), "Report")) {
        write_report();
    }
}

void ProctorScreen::Question::edit(ui::Sensor& sensor) {
    using enum ui::Touch::Kind;
    const std::string whole = text.value_or("");
    const std::string before = whole.substr(0, whole.size() - tail);
    const std::string after = whole.substr(before.size());
    const ui::Touch& touch = sensor.touch();
    if (sensor.take(type)) {
        text = (selected ? "" : before) + touch.text + after;
    } else if (sensor.take(erase)) {
        text = before.substr(0, before.size() - last_letter(before).size()) + after;
    } else if (!sensor.take(step)) {
        return;
    } else if (touch.at.x != 0) {
        tail = touch.at.x < 0 ? tail + last_letter(before).size() : tail - first_letter(after).size();
    } else {
        tail = touch.at.y < 0 ? whole.size() : 0;
    }
    selected = false;
}

void ProctorScreen::draw_question(const Area& page) {
    using enum ui::Touch::Kind;
    Question question = *std::exchange(question_, std::nullopt);
    ui::Canvas& canvas = widgets.canvas;
    const ui::Pen pen{22, widgets.colors.text};
    std::string shown = question.text.value_or("");
    const std::size_t caret = shown.size() - question.tail;
    std::vector<std::string> lines = canvas.wrap(shown.insert(caret, "|"), 780, pen);
    constexpr std::ptrdiff_t most_lines = 14;
    const std::ptrdiff_t up_to_the_caret = std::ssize(canvas.wrap(shown.substr(0, caret + 1), 780, pen));
    lines.erase(lines.begin(),
                lines.begin() + std::clamp<std::ptrdiff_t>(up_to_the_caret - most_lines, 0, std::ssize(lines)));
    lines.resize(std::min<std::size_t>(lines.size(), most_lines));
    const float height = question.text ? (static_cast<float>(lines.size()) * 26) + 20 : 0;
    canvas.fill(page, {0, 0, 0, 0.7F});
    const Area plate = ui::centred(page, {840, height + 240});
    canvas.fill(plate, widgets.colors.ground);
    Area room = widgets.plate(plate);
    canvas.write(ui::cut_top(room, 40, spacing), question.title, {26, widgets.colors.text, Font::bold});
    Area buttons = ui::cut_bottom(room, button_height, spacing);
    if (question.text) {
        Area box = ui::cut_top(room, height, spacing);
        canvas.fill(box, widgets.shade(question.selected && !question.text->empty() ? 0.35F : 0.12F));
        box = ui::inset(box, {8, 10});
        for (const std::string& line : lines) {
            canvas.write(ui::cut_top(box, 26), line, pen);
        }
        question.edit(widgets.sensor);
    }
    canvas.paragraph(room, question.fault.empty() ? question.help : question.fault,
                     {19, question.fault.empty() ? widgets.dim() : widgets.colors.fault});
    const bool entered = question.text && widgets.sensor.take(accept);
    const Area yes = ui::cut_right(buttons, 180, spacing);
    const bool dropped = widgets.button(ui::cut_right(buttons, 180), "Cancel") || widgets.sensor.take(back);
    if (widgets.button(yes, "OK", ui::Widgets::Weight::primary) || entered) {
        // The answer may put another question.
        question.fault = in_plain_words(question.answer(question.text.value_or("")).error().message);
        if (question.fault.empty()) {
            return;
        }
    }
    if (!dropped) {
        question_ = std::move(question);
    }
}

void ProctorScreen::pass(const ui::Touch& touch, const Area& page) {
    if (question_ && !beneath_) {
        beneath_ = widgets.sensor.focused();
        widgets.sensor.focus(is_typing() ? "OK" : "Cancel");
    } else if (!question_ && beneath_) {
        widgets.sensor.focus(*std::exchange(beneath_, std::nullopt));
    }
    widgets.help.clear();
    widgets.sensor.begin(touch);
    widgets.sensor.inert = beneath_.has_value();
    widgets.canvas.fill(page, widgets.colors.ground);
    Area room = ui::inset(page, Vec2(16));
    const Area head = ui::cut_top(room, 40, spacing);
    widgets.canvas.write(head, "When a run is paused or over, Ctrl+Enter brings this screen back",
                         {19, widgets.dim(), Font::plain, Align::right});
    widgets.canvas.write(head, "Shoot/don't-shoot study", {30, widgets.colors.text, Font::bold});
    Area foot = ui::cut_bottom(room, 76, spacing);
    draw_shelf(widgets.plate(ui::cut_left(room, 280, spacing)));
    Area right = ui::cut_right(room, 380, spacing);
    Area middle = widgets.plate(room);
    widgets.heading(middle, "Settings", chosen_.name);
    if (!pending_.empty() && widgets.button(ui::cut_bottom(middle, button_height, spacing), "Discard the changes")) {
        choose(std::string(chosen_.name));
    }
    widgets.list("settings", middle, [&](Area& rows) { draw_settings(type_of<Study>(), {}, rows); });
    draw_grid(widgets.plate(ui::cut_top(right, 216, spacing)));
    draw_participant(widgets.plate(right));

    widgets.canvas.write(ui::cut_top(foot, 26, 2), widgets.help, {19, widgets.dim()});
    widgets.canvas.paragraph(foot, news_, {18, news_is_bad_ ? widgets.colors.fault : widgets.colors.good});
    if (beneath_) {
        widgets.sensor.inert = false;
        draw_question(page);
    }
    widgets.sensor.end();
}

}  // namespace enfilade
